//! Progress: what it follows through edits, and what it never shares between worlds.

use std::fs;
use std::path::{Path, PathBuf};

use juegos::match3::{Campaign, Game, Level, Standing, World};
use tempfile::TempDir;

use crate::assert_refused;

/// Each level is `name` or `name#id`, and any move wins it.
fn world(levels: &str) -> World {
    let mut world = World::new("w").unwrap();
    for text in levels.split_whitespace() {
        let (name, id) = text.split_once('#').map_or((text, None), |(name, id)| (name, Some(id)));
        let mut level = Level::new(name, 5, 5, 1, 3).unwrap();
        level.set_id(id).unwrap();
        world.add_level(level);
    }
    world
}

fn filed(levels: &str, path: &Path) -> World {
    world(levels).save(path).and_then(|()| World::load(path)).unwrap()
}

fn won(mut game: Game) -> Game {
    game.swap(game.hint().unwrap()).unwrap();
    Game::from_text(&game.to_text()).unwrap()
}

fn win(campaign: &mut Campaign, index: usize) -> bool {
    campaign.record(index, &won(campaign.start(index, 1).unwrap())).unwrap()
}

/// Locked, Open or Passed, for each level.
fn standings(campaign: &Campaign) -> String {
    let letter = |standing| match standing {
        Standing::Locked => 'L',
        Standing::Open => 'O',
        _ => 'P',
    };
    (0..).map_while(|index| campaign.standing(index).ok()).map(letter).collect()
}

/// A folder with a file of progress.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn load(&self, world: &World) -> Campaign {
        Campaign::load(world.clone(), self.path("progress")).unwrap()
    }

    fn save(&self, campaign: &Campaign) {
        campaign.save(self.path("progress")).unwrap();
    }

    fn shows(&self, world: &World) -> String {
        standings(&self.load(world))
    }

    fn win(&self, world: &World, index: usize) {
        let mut campaign = self.load(world);
        win(&mut campaign, index);
        self.save(&campaign);
    }

    fn erase(&self, world: &World) {
        let mut campaign = self.load(world);
        campaign.reset();
        self.save(&campaign);
    }
}

#[test]
fn passing_a_level_opens_the_next_and_progress_follows_names() {
    let home = Home::new();
    let mut first = home.load(&world("a b a c"));
    assert_refused(first.start(1, 1), "locked");
    assert!(!first.record(0, &first.start(0, 1).unwrap()).unwrap(), "it is not finished");
    assert!(win(&mut first, 0) && win(&mut first, 1) && !win(&mut first, 1));
    assert_eq!(standings(&first), "PPOL");
    assert_eq!([1, 2].map(|index| first.stars(index).unwrap() > 0), [true, false]);
    home.save(&first);

    assert_eq!(home.shows(&world("new c a a")), "OLPO");
    home.win(&world("new c a a"), 3);
    home.save(&first);
    let text = home.load(&World::new("other").unwrap()).to_text();
    assert_eq!(standings(&Campaign::from_text(world("a b a c"), &text).unwrap()), "PPPO");
}

#[test]
fn progress_keeps_what_a_name_stored_and_then_follows_the_id() {
    let home = Home::new();
    home.win(&world("a b"), 0);
    home.save(&home.load(&world("a#1 b#2")));
    assert_eq!(["a#1 b#2", "a#2 z#1", "a b"].map(|w| home.shows(&world(w))), ["PO", "OP", "PO"]);
}

#[test]
fn a_game_follows_its_level_through_edits_only_in_its_own_world() {
    let home = Home::new();
    let [easy, twin] = ["easy.csv", "twin.csv"].map(|name| filed("a#1 b", &home.path(name)));
    let mut campaign = Campaign::new(easy.clone());
    win(&mut campaign, 0);
    let [a, b] = [0, 1].map(|index| won(campaign.start(index, 1).unwrap()));
    let unknown = won(Game::new(&easy.levels()[0], 1));
    let found_after = |edit: fn(&mut Level)| {
        let mut edited = easy.clone();
        edited.levels_mut().iter_mut().for_each(edit);
        [&a, &b, &unknown].map(|game| Campaign::new(edited.clone()).index_of(game))
    };
    assert_eq!(found_after(|l| l.set_star_scores(Some([5, 9])).unwrap()), [0, 1, 0].map(Some));
    assert_eq!(found_after(|l| l.set_max_moves(7).unwrap()), [Some(0), Some(1), None]);
    assert_eq!(found_after(|l| l.set_colors(4).unwrap()), [Some(0), None, None]);

    let mut twin = Campaign::new(twin);
    assert_eq!(twin.index_of(&a), None);
    assert_refused(twin.record(0, &a), "not one of level 0");
    assert_refused(campaign.record(0, &b), "not one of level 0");
    fs::remove_file(home.path("easy.csv")).unwrap();
    assert!(twin.record(0, &a).unwrap(), "the file was moved");
}

#[test]
fn a_copy_has_its_own_progress_and_a_moved_file_keeps_it() {
    let home = Home::new();
    let first = filed("a b", &home.path("first.toml"));
    home.win(&first, 0);
    let copy = filed("a b", &home.path("copy.toml"));
    assert_eq!(home.shows(&copy), "OL");
    home.erase(&copy);
    assert_eq!(home.shows(&first), "PO");

    let moved = |from, to| {
        fs::rename(home.path(from), home.path(to)).unwrap();
        World::load(home.path(to)).unwrap()
    };
    let second = moved("first.toml", "second.toml");
    assert_eq!([&second, &copy, &world("a b")].map(|w| home.shows(w)), ["PO", "OL", "OL"]);
    home.erase(&second);
    assert_eq!(home.shows(&moved("second.toml", "third.toml")), "OL");
    home.win(&world("a b"), 0);
    assert_eq!(home.shows(&filed("a b", &home.path("made in code.toml"))), "PO");
}

#[test]
fn progress_stored_by_name_serves_each_namesake_until_it_erases_its_own() {
    let home = Home::new();
    let old = "format = 1\nkind = 'match3 progress'\n\
               [[passed]]\nworld = 'w'\nlevel = 'a'\nnth = 1\nbest_score = '60'";
    fs::write(home.path("progress"), old).unwrap();
    let worlds = ["1.toml", "2.toml", "3.toml"].map(|name| filed("a b", &home.path(name)));
    home.erase(&worlds[0]);
    home.win(&worlds[1], 1);
    assert_eq!(worlds.map(|world| home.shows(&world)), ["OL", "PP", "PO"]);
}

#[test]
fn a_reset_erases_once_and_only_what_was_won_before_it() {
    let (home, world, other) = (Home::new(), world("a b"), World::built_in("goma").unwrap());
    home.win(&world, 0);
    let (mut campaign, bystander) = (home.load(&world), home.load(&other));
    campaign.reset();
    home.save(&campaign);
    home.save(&bystander);
    assert_eq!(home.shows(&world), "OL");
    home.win(&world, 0);
    home.save(&campaign);
    assert_eq!(home.shows(&world), "PO");
}
