//! Batches, beside the lone games that they must equal.

use juegos::batch::{Batch, Buffers, End};
use juegos::match3::{
    self, Bot, Ground, Level, Move, Objective, Piece, PoolOptions, Reward, World,
};
use juegos::minesweeper::{self, Cell, StartRule};
use juegos::{Language, State, WinRate, Work, game_seed, mastermind};

use crate::assert_refused;
use crate::plain::random::Random;

#[derive(Clone, Debug, Default, PartialEq)]
struct Seen {
    observations: Vec<u8>,
    counters: Vec<i64>,
    masks: Vec<u8>,
    rewards: Vec<f64>,
    ends: Vec<End>,
}

impl Seen {
    /// It starts from rubbish, so that a byte left unwritten shows.
    fn of(batch: &Batch) -> Self {
        let shape = batch.shape();
        let mut seen = Self {
            observations: vec![99; shape.games * shape.observation_len()],
            counters: vec![99; shape.games * shape.counters],
            masks: vec![99; shape.games * shape.mask],
            rewards: vec![99.0; shape.games],
            ends: vec![End::Lost; shape.games],
        };
        batch.observe(seen.buffers()).unwrap();
        seen
    }

    fn buffers(&mut self) -> Buffers<'_> {
        let Self { observations, counters, masks, rewards, ends } = self;
        Buffers { observations, counters, masks, rewards, ends }
    }

    /// Mostly legal ones.
    fn random_actions(&self, batch: &Batch, random: &mut Random) -> Vec<i64> {
        let shape = batch.shape();
        let choose = |number| {
            let mask = &self.masks[number / shape.action * shape.mask..][..shape.mask];
            let legal: Vec<_> = (0..mask.len()).filter(|&action| mask[action] == 1).collect();
            match legal.is_empty() || random.index(5) == 0 {
                true => random.index(shape.choices) as i64,
                false => legal[random.index(legal.len())] as i64,
            }
        };
        (0..shape.games * shape.action).map(choose).collect()
    }
}

/// A lone game, played and drawn through the public API.
trait Lone {
    fn act(&mut self, action: &[i64]) -> (f64, End);
    fn draw(&self, seen: &mut Seen);
}

impl Lone for mastermind::Game {
    fn act(&mut self, digits: &[i64]) -> (f64, End) {
        let text: String = digits.iter().map(i64::to_string).collect();
        self.guess(text.parse().unwrap()).ok();
        let left = self.rules().max_attempts().unwrap() - self.attempts().len() as u32;
        (if self.state() == State::Won { f64::from(left + 1) } else { 0.0 }, self.state().into())
    }

    fn draw(&self, seen: &mut Seen) {
        for index in 0..self.rules().max_attempts().unwrap() as usize {
            seen.observations.extend(match self.attempts().get(index) {
                Some(attempt) => (self.rules().format_code(attempt.guess).bytes())
                    .map(|digit| digit - b'0')
                    .chain([attempt.feedback.present, attempt.feedback.exact, 1])
                    .collect(),
                None => vec![0; self.rules().digits() as usize + 3],
            });
        }
    }
}

impl Lone for minesweeper::Game {
    fn act(&mut self, action: &[i64]) -> (f64, End) {
        let (cell, width) = (action[0] as u32, self.rules().width());
        (self.reveal(cell % width, cell / width).unwrap().opened.into(), self.state().into())
    }

    fn draw(&self, seen: &mut Seen) {
        let mut cells = vec![0; self.rules().area()];
        self.view(&mut cells).unwrap();
        let legal = |&cell| u8::from(cell == Cell::Hidden.to_byte() && !self.state().is_over());
        seen.masks.extend(cells.iter().map(legal));
        seen.observations.extend(cells);
    }
}

fn swaps(level: &Level) -> Vec<Move> {
    let cells = (0..level.rows()).flat_map(|y| (0..level.columns()).map(move |x| (x, y)));
    let towards =
        |(dx, dy)| cells.clone().map(move |(x, y)| Move { from: (x, y), to: (x + dx, y + dy) });
    let tap = level.definition().rules.contains(&match3::Rule::Tap).then_some((0, 0));
    [(1, 0), (0, 1)].into_iter().chain(tap).flat_map(towards).collect()
}

fn properties(level: &Level, kind: u8) -> [u8; 3] {
    use match3::{Cause::*, Motion, Place};
    let kind = &level.obstacle_kinds()[usize::from(kind)];
    let bits = |flags: &[bool]| (0..).zip(flags).map(|(bit, &has)| u8::from(has) << bit).sum();
    let (place, motion) = (kind.place, kind.motion);
    let moving = [
        place == Place::Under,
        place == Place::Over,
        motion != Motion::Fixed,
        motion == Motion::Swaps,
    ];
    [
        kind.color.map_or(0, |color| color as u8 + 1),
        bits(&[Line, Beside, Blast, Bomb, Spill].map(|cause| kind.hit_by.contains(&cause))),
        bits(&[moving, [kind.exits, kind.spreads, kind.source, kind.size != [1, 1]]].concat()),
    ]
}

fn obstacle_of(level: &Level, objective: &Objective) -> Option<u8> {
    level.obstacle_kind(objective.obstacle()?)
}

fn obstacle_planes(game: &match3::Game, it: match3::Obstacle) -> [u8; 5] {
    let mut goals = game.level().objectives().iter().zip(game.objective_progress());
    let is_wanted = goals.any(|(goal, (done, asked))| {
        done < asked && obstacle_of(game.level(), goal) == Some(it.kind)
    });
    let [color, causes, nature] = properties(game.level(), it.kind);
    [it.layers, is_wanted.into(), color, causes, nature]
}

fn description(level: &Level, objective: &Objective) -> [u8; 4] {
    match (obstacle_of(level, objective), objective.special(), objective.color()) {
        (Some(kind), ..) => [&[4], &properties(level, kind)[..]].concat().try_into().unwrap(),
        (_, Some(special), _) => [3, special as u8 + 1, 0, 0],
        (.., color) => [objective.kind() as u8 + 1, color.unwrap() as u8 + 1, 0, 0],
    }
}

impl Lone for match3::Game {
    fn act(&mut self, action: &[i64]) -> (f64, End) {
        let outcome = self.swap(swaps(self.level())[action[0] as usize]);
        (outcome.map_or(0.0, |outcome| outcome.points as f64), self.state().into())
    }

    fn draw(&self, seen: &mut Seen) {
        let (board, terrain) = (self.board(), self.terrain());
        let color = |piece: &Option<Piece>| piece.and_then(Piece::color).map_or(0, |c| c as u8 + 1);
        let kind = |piece: &Option<Piece>| {
            let mark = piece.and_then(|piece| piece.to_string().pop());
            mark.map_or(0, |mark| "-!+*^".find(mark).map_or(1, |rank| rank as u8 + 2))
        };
        let ground = |ground: &Ground| match *ground {
            Ground::Hole => (1, 0),
            Ground::Jelly(layers) => (2, layers),
            Ground::Crate(layers) => (3, layers),
            _ => (0, 0),
        };
        seen.observations.extend(board.pieces().iter().map(color));
        seen.observations.extend(board.pieces().iter().map(kind));
        seen.observations.extend(terrain.cells().iter().map(|cell| ground(cell).0));
        seen.observations.extend(terrain.cells().iter().map(|cell| ground(cell).1));
        let slots = if self.level().definition().obstacles.is_empty() { 0 } else { 2 };
        for (slot, plane) in (0..slots).flat_map(|slot| (0..5).map(move |plane| (slot, plane))) {
            let shown = |cell: match3::Obstacles| {
                [cell.under, cell.top][slot].map_or(0, |it| obstacle_planes(self, it)[plane])
            };
            seen.observations.extend(self.obstacles().into_iter().map(shown));
        }
        let lacking = (i64::from(self.level().min_score()) - self.score() as i64).max(0);
        seen.counters.extend([self.moves_left().into(), lacking]);
        seen.counters
            .extend(self.objective_progress().map(|(done, asked)| i64::from(asked - done)));
        let objectives = self.level().objectives().iter();
        seen.counters
            .extend(objectives.flat_map(|it| description(self.level(), it)).map(i64::from));
        seen.masks.extend(swaps(self.level()).iter().map(|&m| u8::from(self.oriented(m).is_ok())));
    }
}

/// `batch` must have the seed 7.
fn assert_equals_lone_games<G: Lone>(mut batch: Batch, new: impl Fn(u64) -> G) {
    let shape = batch.shape();
    let dealt = |number: u64| (new(game_seed(7, number)), number, (0.0, End::NotYet));
    let mut games: Vec<_> = (0..shape.games as u64).map(dealt).collect();
    let (mut seen, random) = (Seen::of(&batch), &mut Random::new(1));
    for _ in 0..150 {
        let mut expected = Seen::default();
        for (game, _, (reward, end)) in &games {
            game.draw(&mut expected);
            expected.rewards.push(*reward);
            expected.ends.push(*end);
        }
        assert_eq!(seen, expected);
        assert!(seen.observations.iter().all(|&byte| byte <= shape.highest));

        let actions = seen.random_actions(&batch, random);
        batch.step(&actions, 1, seen.buffers()).unwrap();
        for (lone, action) in games.iter_mut().zip(actions.chunks(shape.action)) {
            match lone.2.1 {
                End::NotYet => lone.2 = lone.0.act(action),
                _ => *lone = dealt(lone.1 + shape.games as u64),
            }
        }
    }
    assert!(games.iter().all(|&(_, number, _)| number >= shape.games as u64));
}

fn beginner() -> minesweeper::Rules {
    minesweeper::Rules::new(9, 9, 10, StartRule::Safe).unwrap()
}

#[test]
fn a_mastermind_batch_equals_lone_games() {
    let small = mastermind::Rules::new(2).unwrap().with_symbols(3).unwrap();
    for rules in [small, mastermind::Rules::BULLS_AND_COWS, mastermind::Rules::new(19).unwrap()] {
        let rules = rules.with_max_attempts(Some(5)).unwrap();
        let batch = Batch::mastermind(rules, 5, 7).unwrap();
        assert_equals_lone_games(batch, |seed| mastermind::Game::new(rules, seed));
    }
}

#[test]
fn a_minesweeper_batch_equals_lone_games() {
    use StartRule::*;
    for (width, height, mines, start) in
        [(1, 1, 0, Safe), (5, 4, 2, Safe), (9, 9, 10, NoGuess), (130, 70, 400, Opening)]
    {
        let rules = minesweeper::Rules::new(width, height, mines, start).unwrap();
        let batch = Batch::minesweeper(rules, 5, 7).unwrap();
        assert_equals_lone_games(batch, |seed| minesweeper::Game::new(rules, seed));
    }
}

#[test]
fn a_match3_batch_equals_lone_games() {
    let mut levels = World::built_in("turron").unwrap().levels().to_vec();
    levels.extend((0..12).map(crate::match3_random_levels::any_level));
    for (rows, columns, colors) in [(3, 4, 3), (9, 9, 8), (17, 12, 5), (32, 32, 6)] {
        let mut level = Level::new("l", rows, columns, 3000, 20).unwrap();
        level.set_colors(colors).unwrap();
        level.set_specials(rows > 9);
        levels.push(level);
    }
    for level in &levels {
        let like = Some(Batch::match3(level, 1, 0).unwrap().shape());
        let options = PoolOptions { reward: Reward::Points, like };
        let batch = Batch::match3_pool(std::slice::from_ref(level), options, 3, 7).unwrap();
        assert_equals_lone_games(batch, |seed| match3::Game::new(level, seed));
    }
}

fn mixed_pool(games: usize) -> Batch {
    let worlds = ["turron", "cereza"].map(|name| World::built_in(name).unwrap().levels().to_vec());
    Batch::match3_pool(&worlds.concat(), PoolOptions::default(), games, 7).unwrap()
}

fn game_at(batch: &Batch, index: usize) -> match3::Game {
    match3::Game::from_text(&batch.saved_game(index).unwrap()).unwrap()
}

#[test]
fn a_pool_shows_each_level_at_the_top_left_among_holes() {
    let (mut batch, random) = (mixed_pool(60), &mut Random::new(1));
    let (shape, mut seen) = (batch.shape(), Seen::of(&batch));
    for _ in 0..40 {
        batch.step(&seen.random_actions(&batch, random), 1, seen.buffers()).unwrap();
    }
    let mut names = std::collections::HashSet::new();
    for index in 0..shape.games {
        let (game, mut lone) = (game_at(&batch, index), Seen::default());
        game.draw(&mut lone);
        let [rows, columns] =
            [game.level().rows(), game.level().columns()].map(|side| side as usize);
        let padded = |planes: &[u8], count: usize, hole: usize| -> Vec<u8> {
            let cell = |at: usize| {
                (
                    at / shape.columns / shape.rows,
                    at / shape.columns % shape.rows,
                    at % shape.columns,
                )
            };
            let value = |(plane, y, x)| match y < rows && x < columns {
                true => planes.get((plane * rows + y) * columns + x).copied().unwrap_or(0),
                false => u8::from(plane == hole),
            };
            (0..count * shape.rows * shape.columns).map(cell).map(value).collect()
        };
        let planes = if game.level().definition().obstacles.is_empty() { 4 } else { 14 };
        let expected = padded(&lone.observations, planes, 2);
        assert_eq!(
            seen.observations[index * shape.observation_len()..][..expected.len()],
            expected
        );
        assert_eq!(seen.masks[index * shape.mask..][..shape.mask], padded(&lone.masks, 3, 9));
        names.insert(game.level().name().to_owned());
    }
    assert!(names.len() > 20);
}

#[test]
fn every_win_returns_more_than_any_loss_and_a_quicker_one_no_less() {
    let (mut batch, random) = (mixed_pool(40), &mut Random::new(1));
    let (mut seen, mut returns, mut ended) = (Seen::of(&batch), [0.0; 40], [0; 4]);
    for _ in 0..200 {
        batch.step(&seen.random_actions(&batch, random), 1, seen.buffers()).unwrap();
        for (index, total) in returns.iter_mut().enumerate() {
            *total += seen.rewards[index];
            ended[seen.ends[index] as usize] += 1;
            match seen.ends[index] {
                End::NotYet => continue,
                End::Won => {
                    let game = game_at(&batch, index);
                    let used = game.history().len() as f64 / f64::from(game.level().max_moves());
                    assert!((*total - (3.0 - used)).abs() < 1e-9);
                }
                _ => assert!((-1e-9..1.0).contains(total)),
            }
            *total = 0.0;
        }
    }
    assert!(ended[End::Won as usize] > 20 && ended[End::Lost as usize] > 20);
}

#[test]
fn a_checkpoint_restores_every_game_in_mid_play() {
    let guessing = Batch::mastermind(mastermind::Rules::BULLS_AND_COWS, 20, 1).unwrap();
    for mut batch in [guessing, Batch::minesweeper(beginner(), 20, 1).unwrap(), mixed_pool(20)] {
        let (mut other, mut seen, random) = (batch.clone(), Seen::of(&batch), &mut Random::new(1));
        batch.reset_each(&Vec::from_iter(0..20)).unwrap();
        for _ in 0..40 {
            batch.step(&seen.random_actions(&batch, random), 1, seen.buffers()).unwrap();
            other.restore(&batch.checkpoint()).unwrap();
            assert_eq!(Seen::of(&other), seen);
        }
        assert_refused(
            other.restore(&batch.checkpoint().replace("s\":[", "s\":[9999,")),
            "damaged",
        );
        assert_eq!(Seen::of(&other), seen);
    }
}

#[test]
fn threads_and_resets_change_no_result() {
    let level = Level::new("l", 6, 7, 900, 5).unwrap();
    for mut alone in [
        Batch::mastermind(mastermind::Rules::CLASSIC, 1000, 1).unwrap(),
        Batch::minesweeper(beginner(), 1000, 1).unwrap(),
        Batch::match3(&level, 1000, 1).unwrap(),
    ] {
        let (mut shared, first, random) = (alone.clone(), Seen::of(&alone), &mut Random::new(1));
        let (mut seen, mut other) = (first.clone(), first.clone());
        for step in 0..20 {
            let actions = seen.random_actions(&alone, random);
            alone.step(&actions, 1, seen.buffers()).unwrap();
            shared.step(&actions, [0, 2, 7][step % 3], other.buffers()).unwrap();
            assert!(seen == other && seen != first);
        }
        alone.reset(1);
        assert!(Seen::of(&alone) == first);
    }
}

#[test]
fn games_that_would_never_end_are_cut_short() {
    let steps_taken = |mut batch: Batch, action: &[i64]| {
        let mut seen = Seen::of(&batch);
        let steps = (1..999).find(|_| {
            batch.step(action, 1, seen.buffers()).unwrap();
            seen.ends[0] != End::NotYet
        });
        assert!(seen.ends == [End::CutShort] && !seen.masks.contains(&1));
        steps.unwrap()
    };
    assert_eq!(steps_taken(Batch::minesweeper(beginner(), 1, 1).unwrap(), &[0]), 1 + 100);
    let classic = Batch::mastermind(mastermind::Rules::CLASSIC, 1, 1).unwrap();
    assert_eq!(steps_taken(classic, &[0; 4]), 12);
}

#[test]
fn bad_sizes_and_actions_are_refused_and_change_nothing() {
    assert_refused(Batch::minesweeper(beginner(), 0, 1), "1 to 1048576 of them, not 0");
    let tall = minesweeper::Rules::new(1, 256, 40, StartRule::Safe).unwrap();
    assert_refused(Batch::minesweeper(tall, 1 << 20, 1), "of them, not 1048576");
    assert_refused(Batch::match3(&Level::new("l", 32, 32, 1, 1).unwrap(), usize::MAX, 1), "1 to ");
    let endless = mastermind::Rules::CLASSIC.with_max_attempts(Some(u32::MAX)).unwrap();
    assert_refused(Batch::mastermind(endless, 1, 1), "2 GiB");

    let mut batch = Batch::minesweeper(beginner(), 2, 1).unwrap();
    let (before, mut seen) = (Seen::of(&batch), Seen::of(&batch));
    assert_refused(batch.step(&[0], 1, seen.buffers()), "is 1, but this batch takes 2");
    assert_refused(batch.step(&[0, 81], 1, seen.buffers()), "game 1 holds 81, but must be 0 to 80");
    assert_refused(batch.step(&[0, -1], 1, seen.buffers()), "holds -1");
    let short = Buffers { rewards: &mut [0.0], ..seen.buffers() };
    assert_refused(batch.step(&[0, 0], 1, short), "`rewards`");
    assert_refused(batch.describe(2, Language::English), "index 2");
    assert!(seen == before && Seen::of(&batch) == before);
}

#[test]
fn game_seeds_are_those_of_analyze_and_autoplay() {
    let mut world = World::new("w").unwrap();
    world.add_level(Level::new("l", 6, 6, 1200, 8).unwrap());
    let rules = minesweeper::Rules::new(2, 2, 1, StartRule::Safe).unwrap();
    let mut wins = [0, 0];
    for games in 1..=40 {
        let seed = game_seed(5, games - 1);
        let mut matched = match3::Game::new(&world.levels()[0], seed);
        while let Ok(greediest) = matched.hint() {
            matched.swap(greediest).unwrap();
        }
        let mut swept = minesweeper::Game::new(rules, seed);
        while let Ok(hint) = swept.hint() {
            swept.reveal(hint.x, hint.y).unwrap();
        }
        wins[0] += u64::from(matched.state() == State::Won);
        wins[1] += u64::from(swept.state() == State::Won);
        let options = match3::AnalyzeOptions {
            bots: vec![Bot::Greedy],
            games: Some(games as u32),
            seed: 5,
            ..Default::default()
        };
        let report = world.analyze(&options, Work::new()).unwrap();
        let solver = minesweeper::autoplay(rules, games, 5, Work::new()).unwrap();
        let counted = wins.map(|wins| WinRate::from_counts(games, wins).unwrap());
        assert_eq!([report.levels[0].win_rate, solver], counted);
    }
    assert!(wins.iter().all(|wins| (5..35).contains(wins)), "{wins:?}");
    assert_eq!([WinRate::from_counts(0, 0), WinRate::from_counts(3, 4)], [None, None]);
}
