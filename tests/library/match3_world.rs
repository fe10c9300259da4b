use juegos::match3::{Color, Level, Objective, World};

use crate::assert_refused;

fn level(name: &str) -> Level {
    Level::new(name, 7, 8, 1500, 12).unwrap()
}

fn objective(color: Color) -> Objective {
    Objective::new(color, 3, 200).unwrap()
}

fn path(world: &World) -> String {
    world.levels().iter().map(Level::name).collect()
}

#[test]
fn names_are_trimmed_and_counted_in_characters() {
    assert_eq!(World::new("  Bombón\r\n").unwrap().name(), "Bombón");
    assert!(World::new(&"ñ".repeat(100)).is_ok());
    assert_refused(World::new(&"ñ".repeat(101)), "101 characters");
    assert_refused(World::new(" \t"), "empty");
    assert_refused(World::new("a\u{1b}[2J"), "U+001B");
    assert_refused(World::new("a\u{202e}b"), "U+202E");
}

#[test]
fn numbers_out_of_range_are_refused_and_change_nothing() {
    let mut changed = level("a");
    assert_refused(changed.set_size(9, 33), "columns is 33, but must be 3 to 32");
    assert_refused(changed.set_size(2, 9), "rows is 2");
    assert_refused(changed.set_colors(2), "colors is 2, but must be 3 to 8");
    assert_refused(changed.set_max_moves(0), "1 to 10000");
    assert_refused(changed.set_max_moves(10_001), "1 to 10000");
    assert_refused(Objective::new(Color::Red, 0, 0), "explosions is 0");
    assert_eq!(changed, level("a"));
}

#[test]
fn the_palette_has_the_named_colours_then_the_lowest() {
    use Color::*;
    let mut level = level("a");
    level.set_colors(3).unwrap();
    level.add_objective(objective(Chocolate)).unwrap();
    assert_eq!(Vec::from_iter(level.palette()), [Red, Orange, Chocolate]);

    for color in [Blue, White, Blue] {
        level.add_objective(objective(color)).unwrap();
    }
    let before = level.clone();
    assert_refused(level.add_objective(objective(Red)), "names 4 colours");
    assert_refused(level.set_objective(1, objective(Red)), "names 4 colours");
    assert_eq!(level, before);
    level.set_objective(0, objective(Red)).unwrap();
    assert_eq!(Vec::from_iter(level.palette()), [Red, Blue, White]);
}

#[test]
fn levels_are_inserted_moved_and_removed() {
    let mut world = World::new("w").unwrap();
    ["a", "b", "c"].into_iter().for_each(|name| world.add_level(level(name)));
    world.insert_level(1, level("d")).unwrap();
    world.move_level(0, 3).unwrap();
    assert_eq!(path(&world), "dbca");
    world.move_level(2, 0).unwrap();
    assert_eq!(world.remove_level(1).unwrap().name(), "d");
    assert_refused(world.move_level(0, 3), "no level 3");
    assert_refused(world.insert_level(4, level("e")), "no level 4");
    assert_eq!(path(&world), "cba");
}

#[test]
fn a_description_has_the_path_the_levels_and_their_objectives() {
    let mut world = World::new("Dulce").unwrap();
    world.add_level(Level::new("Uno", 3, 4, 1, 1).unwrap());
    world.add_level(level("Dos"));
    world.levels_mut()[1].set_colors(3).unwrap();
    world.levels_mut()[1].add_objective(objective(Color::Blue)).unwrap();
    let expected = "\
Dulce (2 levels)
Path: Uno -> Dos

Level 1: Uno
  Board: 3 rows by 4 columns
  Colours: red, orange, yellow, green, blue, purple
  To win: 1 point within 1 move
  No objectives

Level 2: Dos
  Board: 7 rows by 8 columns
  Colours: red, orange, blue
  To win: 1500 points within 12 moves
  Objective: 3 explosions of blue, bonus 200
";
    assert_eq!(world.to_string(), expected);
}
