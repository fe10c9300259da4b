//! Random levels with random kinds of obstacle and random rules, played beside the plain version.

use std::collections::HashSet;

use juegos::State;
use juegos::match3::{
    Action, Cause, Cells, Color, Event, Game, Level, Motion, ObjectiveDefinition, ObjectiveKind,
    ObstacleDefinition, ObstacleKind, Piece, Place, Rule, Special,
};
use proptest::prelude::*;

use crate::match3_picture::Picture;
use crate::match3_play::{assert_agrees, endless, hash_of_play};
use crate::plain::{self, random::Random};
use crate::seeded;

fn pick<T: Clone>(choices: &[T], random: &mut Random) -> T {
    choices[random.index(choices.len())].clone()
}

fn one_in(chances: u64, random: &mut Random) -> bool {
    random.below(chances) == 0
}

fn any_cell(level: &Level, random: &mut Random) -> (u32, u32) {
    (random.below(level.columns().into()) as u32, random.below(level.rows().into()) as u32)
}

fn text_of(level: &Level, mut symbol: impl FnMut(u32, u32) -> String) -> String {
    let row = |y| (0..level.columns()).map(|x| symbol(x, y)).collect();
    Vec::<String>::from_iter((0..level.rows()).map(row)).join("/")
}

/// Its properties may not go together.
fn any_kind(level: &Level, number: usize, random: &mut Random) -> ObstacleDefinition {
    if one_in(2, random) {
        let kind = pick(ObstacleKind::catalogue(), random);
        let supply = if kind.motion == Motion::Fixed { 0 } else { random.below(4) as u32 };
        return ObstacleDefinition { name: kind.name, supply, ..Default::default() };
    }
    let place = pick(&[Place::Under, Place::Over, Place::Cell, Place::Cell], random);
    let causes: &[_] = match place {
        Place::Under => &[Cause::Line, Cause::Blast, Cause::Spill],
        _ => &[Cause::Beside, Cause::Blast, Cause::Bomb],
    };
    let causes = causes.iter().copied().filter(|_| !one_in(3, random));
    let hit_by = causes.chain((place == Place::Over).then_some(Cause::Line)).collect();
    let (name, place, hit_by) = (format!("thing {number}"), Some(place), Some(hit_by));
    let mut kind = ObstacleDefinition { name, place, hit_by, ..Default::default() };
    kind.color = one_in(4, random).then(|| pick(&Vec::from_iter(level.palette()), random));
    match random.below(if place == Some(Place::Cell) { 7 } else { 1 }) {
        1 => kind.size = Some([(); 2].map(|()| 1 + random.below(3) as u32)),
        2 => (kind.spreads, kind.source) = (Some(true), Some(one_in(4, random))),
        3 => kind.source = Some(true),
        4.. => {
            kind.motion = Some(pick(&[Motion::Falls, Motion::Swaps], random));
            (kind.exits, kind.supply) = (Some(one_in(2, random)), random.below(6) as u32);
            kind.at_once = Some(1 + random.below(6) as u32);
        }
        _ => {}
    }
    kind
}

/// Adds a kind, and then its obstacles one at a time.
fn strew(level: &mut Level, random: &mut Random) {
    let number = level.definition().obstacles.len();
    let kind = any_kind(level, number, random);
    if level.edit(|level| level.obstacles.push(kind)).is_err() {
        return;
    }
    let ([width, height], place) =
        (level.obstacle_kinds()[number].size, level.obstacle_kinds()[number].place);
    let mut blocks = Vec::new();
    let most =
        (level.rows() * level.columns() / if place == Place::Under { 2 } else { 7 }).clamp(2, 12);
    for _ in 0..=random.below(most.into()) {
        blocks.push((any_cell(level, random), pick(&[1, 1, 1, 2, 2, 3, 7], random)));
        let map = text_of(level, |x, y| {
            let covers = |(left, top): (u32, u32)| {
                x.wrapping_sub(left) < width && y.wrapping_sub(top) < height
            };
            blocks.iter().find(|block| covers(block.0)).map_or(0, |block| block.1).to_string()
        });
        if level.edit(|level| level.obstacles[number].map = Some(map)).is_err() {
            blocks.pop();
        }
    }
}

fn any_objective(level: &Level, random: &mut Random) -> ObjectiveDefinition {
    use ObjectiveKind::*;
    let (count, bonus) = (Some(1 + random.below(5) as u32), random.below(400) as u32);
    let kind =
        pick(&[Explosions, Candies, Jelly, Crates, Obstacle, Obstacle, Obstacle, Specials], random);
    let mut asked = ObjectiveDefinition { kind, bonus, ..Default::default() };
    let color = Some(pick(&Vec::from_iter(level.palette()), random));
    match kind {
        Explosions => (asked.color, asked.count) = (color, count),
        Candies => (asked.color, asked.count) = (color, count.map(|count| 8 * count)),
        Specials => (asked.special, asked.count) = (Some(pick(Special::ALL, random)), count),
        Obstacle if !level.obstacle_kinds().is_empty() => {
            asked.obstacle = Some(pick(level.obstacle_kinds(), random).name);
            asked.count = count.filter(|_| one_in(2, random));
        }
        _ => {}
    }
    asked
}

/// Whatever the level refuses is simply left out.
pub fn any_level(seed: u64) -> Level {
    let random = &mut Random::new(seed);
    let longest = pick(&[6, 8, 8, 10, 10, 10, 17, 32], random);
    let [rows, columns] = [(); 2].map(|()| 4 + random.below(longest - 3) as u32);
    let mut level = endless(rows, columns, 5 + random.below(3) as u32, 1 + random.below(20) as u32);
    let sparseness = pick(&[20, 60, 1 << 30], random);
    let terrain = text_of(&level, |_, _| {
        "XXJD123".chars().nth(random.index(sparseness)).unwrap_or('.').into()
    });
    let letters =
        |_| String::from_iter((0..random.below(4)).map(|_| pick(&['R', 'O', 'Y'], random)));
    let queue = Vec::from_iter((0..columns).map(letters)).join("/");
    _ = level.set_terrain(terrain.parse().ok());
    _ = level.edit(|level| {
        level.rules = Rule::ALL.iter().copied().filter(|_| one_in(3, random)).collect();
        level.weights.extend(one_in(4, random).then_some((Color::Orange, 2)));
        level.queue = one_in(4, random).then_some(queue);
        (level.specials, level.move_bonus) = (!one_in(6, random), 15 * random.below(3) as u32);
        level.min_score = random.below(5000) as u32;
    });
    (0..random.below(7)).for_each(|_| strew(&mut level, random));
    for _ in 0..random.below(4) {
        let objective = any_objective(&level, random);
        _ = level.edit(|level| level.objectives.push(objective));
    }
    let (dealt, rarity) = (Game::new(&level, seed).board(), pick(&[8, 20, 40, 0], random));
    let board = text_of(&level, |x, y| match (dealt.piece(x, y), random.index(rarity + 1)) {
        (None, _) => ".".into(),
        (Some(_), 0) => "*".into(),
        (Some(piece), mark @ 1..=5) => format!("{piece}{}", &" -!+^^"[mark..=mark]),
        (Some(piece), 6..=7) => piece.to_string(),
        _ => "?".into(),
    });
    _ = level.edit(|level| level.board = (rarity > 0).then_some(board));
    level
}

/// It may not be allowed.
fn any_booster_or_edit(game: &Game, random: &mut Random) -> Option<Action> {
    let (level, cell) = (game.level(), any_cell(game.level(), random));
    let color = pick(&Vec::from_iter(level.palette()), random);
    Some(match random.below(24) {
        _ if game.state() == State::Lost => Action::ExtraMoves(2),
        0 => Action::Shuffle,
        1 => Action::Hammer(cell),
        2 => Action::Hit { cells: Cells::new([cell, any_cell(level, random)]).unwrap() },
        3 => Action::Put { cell, piece: pick(&[Piece::Plain(color), Piece::Flyer(color)], random) },
        4 => Action::TakeMoves { moves: 1 },
        5..9 => Action::SetObstacle {
            cell,
            obstacle: random.below(5) as u8,
            layers: random.below(3) as u8,
        },
        _ => return None,
    })
}

/// Plays a game beside the plain version, and returns all its events.
fn play_beside_plain(seed: u64) -> Vec<Event> {
    let (level, mut random, mut events) = (any_level(seed), Random::new(seed), Vec::new());
    let (mut game, mut plain) = (Game::new(&level, seed), plain::match3::Game::new(&level, seed));
    let mut picture = Picture::of(&game);
    assert_agrees(&game, &plain, &picture);
    while game.state() != State::Won {
        match any_booster_or_edit(&game, &mut random) {
            _ if game.state() == State::Lost
                && (game.moves_left() > 0 || one_in(2, &mut random)) =>
            {
                break;
            }
            Some(action) if game.play(action).is_ok() => plain.act(action),
            _ => {
                let choice = random.index(plain.legal.len());
                game.swap(plain.legal_moves()[choice]).unwrap();
                plain.play(choice);
            }
        }
        picture.apply(&game.steps());
        assert_agrees(&game, &plain, &picture);
        events.extend(game.events());
    }
    let mut resumed = Game::from_text(&game.to_text()).unwrap();
    assert_eq!((Picture::of(&resumed), resumed.to_text()), (picture, game.to_text()));
    while resumed.undo().is_ok() {}
    assert_eq!(resumed.to_text(), Game::new(&level, seed).to_text());
    events
}

#[test]
fn the_random_levels_meet_every_combo_and_every_kind_of_event() {
    let events: Vec<_> = (0..400).flat_map(play_beside_plain).collect();
    let combo =
        |event: &Event| if let Event::Combo { combo, .. } = *event { Some(combo) } else { None };
    assert_eq!(events.iter().filter_map(combo).collect::<HashSet<_>>().len(), 11);
    assert_eq!(events.iter().map(std::mem::discriminant).collect::<HashSet<_>>().len(), 30);
}

#[test]
fn seeds_always_give_the_same_games() {
    assert_eq!(hash_of_play((0..40).map(any_level)), 9_589_452_710_114_661_437);
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn games_agree_with_the_plain_version_and_with_their_steps(seed: u64) {
        play_beside_plain(seed);
    }
}
