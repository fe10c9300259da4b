//! What users have stored must open whole in every later version. Never edit the samples: a new
//! format gets a new folder.

use std::fs::{self, File};
use std::path::PathBuf;

use juegos::match3::{Campaign, Color, Standing, World};
use juegos::minesweeper::{Aid, BestTimes, Layout, Position, StartRule};
use juegos::{State, mastermind, match3, minesweeper};

use crate::assert_refused;
use crate::match3_format_2::{almond, world_of};
use crate::minesweeper_board::view;

fn sample(name: &str) -> PathBuf {
    ["tests/data/format-1", name].iter().collect()
}

#[test]
fn mastermind_format_1_opens() {
    let mut game = mastermind::Game::load(sample("mastermind-game.toml")).unwrap();
    assert_eq!(game.rules(), mastermind::Rules::CLASSIC.with_max_attempts(Some(10)).unwrap());
    assert_eq!(
        (game.guess(415).unwrap().points, game.score(), game.state()),
        (0, 4500, State::Won)
    );

    let mut series = mastermind::Series::load(sample("mastermind-series.toml")).unwrap();
    assert_eq!(
        (series.score(), series.game().unwrap().state()),
        (27_000_000_000_000_003_375, State::Lost)
    );
    assert_eq!(series.start(mastermind::Rules::new(4).unwrap()).secret(), 4678);

    let tree = mastermind::Tree::load(sample("mastermind-tree.json")).unwrap();
    assert_eq!((tree.distribution(), tree.next_guess(&[]).unwrap()), (&[1, 2, 1][..], 0));
}

#[test]
fn minesweeper_format_1_opens() {
    let game = minesweeper::Game::load(sample("minesweeper-game.toml")).unwrap();
    assert_eq!(view(&game), [10, 10, 11, 11, 9, 1, 1, 2, 9, 9, 0, 0, 1, 9, 9]);
    assert_eq!(game.layout().unwrap().to_text(), "*..**\n.....\n...*.\n");
    assert_eq!(
        (game.milliseconds(), game.is_paused(), game.aid()),
        (1_234_567, true, Some(Aid::Undo))
    );
    assert_eq!((game.rules().start(), game.budget()), (StartRule::Opening, 1000));

    let times = BestTimes::load(sample("minesweeper-times.toml")).unwrap();
    let times = times.for_rules(minesweeper::Rules::new(30, 16, 99, StartRule::NoGuess).unwrap());
    assert_eq!((times[0].name(), times[0].milliseconds()), ("Núñez, \"Pepe\"", 98_765));

    for name in ["layout.txt", "layout.mbf"] {
        assert_eq!(
            Layout::load(sample(name)).unwrap(),
            Layout::new(3, 2, &[0, 1, 0, 0, 0, 1]).unwrap()
        );
    }
    assert_eq!(
        Position::load(sample("position.mine")).unwrap(),
        Position::new(3, 2, 2, &[1, 12, 10, 9, 2, 9]).unwrap()
    );
}

#[test]
fn match3_format_1_opens() {
    let mut level = crate::match3_play::preset("RRO/OOR/YGY", 1500, 12);
    level.set_name("Bombón").unwrap();
    level.add_objective(match3::Objective::new(Color::White, 3, 200).unwrap()).unwrap();
    let mut world = World::new("=Dulce").unwrap();
    world.add_level(level);
    for name in ["world.toml", "world.csv"] {
        assert_eq!(World::load(sample(name)).unwrap(), world);
    }
    let campaign = Campaign::load(world, sample("match3-progress.toml")).unwrap();
    assert_eq!(campaign.standing(0).unwrap(), Standing::Passed(1640));

    let mut game = match3::Game::load(sample("match3-game.toml")).unwrap();
    game.swap(game.hint().unwrap()).unwrap();
    assert_eq!(
        (game.board().to_string().as_str(), game.score(), game.moves_left()),
        ("YGG/OYR/YGY", 440, 2)
    );
}

fn format_2(name: &str) -> PathBuf {
    ["tests/data/format-2", name].iter().collect()
}

#[test]
fn match3_format_2_opens() {
    let world = world_of([almond()]);
    for name in ["world.toml", "world.csv"] {
        assert_eq!(World::load(format_2(name)).unwrap(), world);
    }
    let campaign = Campaign::load(world, format_2("match3-progress.toml")).unwrap();
    assert_eq!(campaign.standing(0).unwrap(), Standing::Passed(4100));
    assert_eq!(campaign.stars(0).unwrap(), 3);

    let mut game = match3::Game::load(format_2("match3-game.toml")).unwrap();
    let board = |game: &match3::Game| format!("{} on {}", game.board(), game.terrain());
    assert_eq!(game.level(), &almond());
    assert_eq!((game.score(), game.moves_left(), game.boosters_used()), (200, 13, 2));
    assert_eq!(board(&game), ".R-OY./G*BO+G/YR!PYB/OG.R. on X...X/.J.J./...../..1.3");
    assert_eq!(Vec::from_iter(game.objective_progress()), [(3, 20), (2, 4)]);
    game.swap(match3::Move { from: (1, 1), to: (2, 1) }).unwrap();
    assert_eq!(board(&game), ".YPY./GR-OO+P/YR!PYG/OG.R. on X...X/...J./...../..1.3");
    assert_eq!(game.score(), 260);
}

fn format_3(name: &str) -> PathBuf {
    ["tests/data/format-3", name].iter().collect()
}

#[test]
fn match3_format_3_opens() {
    let mut world = World::load(format_3("world.toml")).unwrap();
    assert_eq!(World::load(format_3("world.csv")).unwrap().levels(), world.levels());
    assert_eq!(world.levels()[0].definition().queue.as_deref(), Some("/RY/BO/OR/"));

    let mut game = match3::Game::load(format_3("match3-game.toml")).unwrap();
    assert_eq!((game.level(), game.score(), game.moves_left()), (&world.levels()[1], 300, 31));
    assert!(game.board().to_string().starts_with(".YPYRPOP./BYPYOOBRG/YR.R.RGBG/"));
    (0..3).for_each(|_| game.undo().unwrap());
    assert_eq!(game.board(), match3::Game::new(game.level(), 7).board());

    world.set_identity("guinda");
    let campaign = Campaign::load(world, format_3("match3-progress.toml")).unwrap();
    assert_eq!(campaign.standing(0).unwrap(), Standing::Passed(300));
}

#[test]
fn minesweeper_format_3_opens() {
    let mut game = minesweeper::Game::load(format_3("minesweeper-game.toml")).unwrap();
    assert_eq!(Vec::from_iter(game.moves().map(|it| it.milliseconds)), [0, 250, 250]);
    assert_eq!(game.review().losing_move().unwrap().least_risk, Some(0.125));

    let mut all = minesweeper::Statistics::load(format_3("minesweeper-statistics.toml")).unwrap();
    all.add(&mut game);
    let results = all.for_rules(game.rules());
    assert_eq!((results.games, results.wins, results.losses_by_luck), (2, 1, 1));

    let time = BestTimes::load(format_3("minesweeper-times.toml")).unwrap().all()[0].clone();
    assert_eq!((time.name(), time.date(), time.bbbv()), ("Núñez", Some(1_798_681_722), Some(7)));
}

#[test]
fn a_designers_targets_and_fields_open_whole() {
    let mut level = match3::Level::new("Anís", 7, 7, 1000, 20).unwrap();
    level.set_target_win_rate(Some(0.35)).unwrap();
    level.set_fixed(true);
    level
        .set_field("Nº", "1")
        .and_then(|()| level.set_field("Notas", "=no es una fórmula"))
        .unwrap();
    for name in ["designed.toml", "designed.csv"] {
        let world = World::load(format_2(name)).unwrap();
        assert_eq!((world.name(), world.levels()), ("Mundo Hierbas", &[level.clone()][..]));
    }
}

#[test]
fn files_past_their_limit_are_refused_unread() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sparse.csv");
    File::create(&path).unwrap().set_len(300 << 20).unwrap();
    assert_refused(World::load(&path), "limit of 256 MiB");
    assert_refused(Layout::load(&path), "limit of 260 MiB");
    assert_refused(BestTimes::load(&path), "limit of 32 MiB");
    assert_refused(mastermind::Game::load(&path), "limit of 16 MiB");
}

#[test]
fn a_save_that_cannot_be_made_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    let (path, world) = (folder.path().join("w.toml"), World::new("w").unwrap());
    fs::write(&path, "old").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert_refused(world.save(&path), "read-only");
    assert_refused(world.save(folder.path().join("absent/w.toml")), "w.toml");
    assert_eq!(
        (fs::read(&path).unwrap(), fs::read_dir(&folder).unwrap().count()),
        (b"old".to_vec(), 1)
    );
}

#[test]
fn a_reader_never_sees_a_file_half_written() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("w.toml");
    let [old, new] = ["old", "new"].map(|name| World::new(name).unwrap());
    old.save(&path).unwrap();
    // Writing in place would change what a reader that has the file open goes on to read.
    let reader = File::open(&path).unwrap();
    new.save(&path).unwrap();
    assert_eq!(std::io::read_to_string(reader).unwrap(), old.to_toml().unwrap());
    assert_eq!(World::load(&path).unwrap(), new);
}

#[cfg(unix)]
#[test]
fn saving_keeps_links_permissions_and_owners() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};

    let folder = tempfile::tempdir().unwrap();
    let [link, real, circle] = ["link", "real", "circle"].map(|name| folder.path().join(name));
    let rules = minesweeper::Rules::new(9, 9, 10, StartRule::Safe).unwrap();
    let record = |path| minesweeper::BestTime::new("Ana", rules, 1).unwrap().record(path);
    symlink("real", &link).unwrap();
    record(&link).unwrap();
    assert!(link.is_symlink() && real.is_file());

    // Only root can give the file away; anyone else checks that it stays their own.
    let _ = chown(&real, Some(1234), Some(1234));
    fs::set_permissions(&real, fs::Permissions::from_mode(0o660)).unwrap();
    let lock = real.with_extension("lock");
    fs::remove_file(&lock).unwrap();
    let access = |path| fs::metadata(path).map(|file| (file.uid(), file.gid(), file.mode())).ok();
    let before = access(&real);
    record(&link).unwrap();
    assert_eq!([access(&real), access(&lock)], [before; 2]);

    symlink("circle", &circle).unwrap();
    assert!(record(&circle).is_err() && circle.is_symlink());
}

#[cfg(unix)]
#[test]
fn saving_clears_the_drafts_of_killed_programs_and_no_other_file() {
    let folder = tempfile::tempdir().unwrap();
    let paths = [".juegos-killed.draft", ".juegos-in-use.draft", ".juegos-config"]
        .map(|name| folder.path().join(name));
    paths.iter().for_each(|path| fs::write(path, "format").unwrap());
    let in_use = File::open(&paths[1]).unwrap();
    in_use.lock().unwrap();
    World::new("w").unwrap().save(folder.path().join("w.csv")).unwrap();
    assert_eq!(paths.map(|path| path.exists()), [false, true, true]);
}
