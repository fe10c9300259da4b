//! Every reader gets the same bytes. What one accepts must survive a round trip and be playable.

#![no_main]

use juegos::match3::Action;
use juegos::{mastermind, match3, minesweeper};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(layout) = minesweeper::Layout::from_mbf(bytes) {
        assert_eq!(minesweeper::Layout::from_mbf(&layout.to_mbf().unwrap()).unwrap(), layout);
    }
    // A file, for the decoding of bytes and for the reader that takes no text.
    let path = std::env::temp_dir().join(format!("juegos-fuzz-{}.csv", std::process::id()));
    std::fs::write(&path, bytes).unwrap();
    let _ = minesweeper::BestTimes::load(&path);
    let text = &String::from_utf8_lossy(bytes);
    for world in [match3::World::load(&path), match3::World::from_toml(text)].into_iter().flatten()
    {
        if let Ok(csv) = world.to_csv() {
            assert_eq!(match3::World::from_csv(&csv).unwrap(), world);
        }
        if let Ok(toml) = world.to_toml() {
            assert_eq!(match3::World::from_toml(&toml).unwrap(), world);
        }
        for level in world.levels().iter().take(2) {
            let _ = (level.warnings(), match3::Game::new(level, 1).hint().unwrap());
        }
    }
    if let Ok(campaign) = match3::Campaign::from_text(match3::World::new("w").unwrap(), text) {
        match3::Campaign::from_text(campaign.world().clone(), &campaign.to_text()).unwrap();
    }
    if let Ok(mut game) = match3::Game::from_text(text) {
        assert_eq!(game.hint().and_then(|hint| game.swap(hint)).is_ok(), game.undo().is_ok());
        for action in [Action::ExtraMoves(1), Action::Hammer((1, 1)), Action::Shuffle] {
            assert!(game.play(action).is_err() || !game.steps().is_empty());
        }
        match3::Game::from_text(&game.to_text()).unwrap();
    }
    if let Ok(mut series) = mastermind::Series::from_text(text) {
        let _ = series.start(mastermind::Rules::CLASSIC).guess(123);
        assert_eq!(mastermind::Series::from_text(&series.to_text()).unwrap(), series);
    }
    if let Ok(mut game) = mastermind::Game::from_text(text) {
        let _ = game.guess(game.secret());
        assert_eq!(mastermind::Game::from_text(&game.to_text()).unwrap(), game);
    }
    if let Ok(tree) = mastermind::Tree::from_text(text) {
        assert_eq!(tree.distribution().iter().sum::<u64>(), tree.rules().code_count());
        assert_eq!(mastermind::Tree::from_text(&tree.to_text()).unwrap(), tree);
    }
    if let Ok(layout) = minesweeper::Layout::from_text(text) {
        assert!(layout.metrics().bbbv > 0);
    }
    if let Ok(mut position) = minesweeper::Position::from_text(text) {
        position.set_budget(100_000);
        let _ = (position.odds(), position.hint());
    }
    if let Ok(all) = minesweeper::Statistics::from_text(text) {
        assert_eq!(minesweeper::Statistics::from_text(&all.to_text()).unwrap(), all);
    }
    let games = [minesweeper::Game::from_text(text), minesweeper::Game::from_evf(bytes)];
    for mut game in games.into_iter().flatten() {
        game.set_budget(100_000);
        game.set_paused(false);
        let _ = (game.hint(), game.reveal(0, 0), game.chord(1, 1), game.review(), game.undo());
        minesweeper::Game::from_text(&game.to_text()).unwrap();
    }
});
