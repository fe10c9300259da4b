//! A mechanic that the engine lacks, made of edits alone: a hen that lays an egg every third move.

use juegos::match3::{Error, Game, Level};

const LEVEL: &str = r#"{
    "name": "Gallinero", "rows": 6, "columns": 6, "colors": 4, "min_score": 0, "max_moves": 40,
    "obstacle": [
        {"name": "hen", "place": "cell", "map": "..1.../....../....../....../....../......"},
        {"name": "egg", "map": "....../..1.../....../....../....../......"}
    ],
    "objective": [{"kind": "obstacle", "obstacle": "egg", "count": 4}]
}"#;
const NEST: (u32, u32) = (2, 1);

fn main() -> Result<(), Error> {
    let level = Level::from_json(LEVEL)?;
    let mut game = Game::new(&level, 1);
    while let Ok(hint) = game.hint() {
        game.swap(hint)?;
        let is_due = !game.state().is_over() && game.moves_left().is_multiple_of(3);
        if is_due && game.piece(NEST.0, NEST.1)?.is_some() {
            // Like a move, it has steps to animate, can be undone and is saved with the game.
            game.play(level.obstacle_edit(NEST, "egg", 1)?)?;
            println!("eggs: {}", game.obstacle_text("egg").unwrap_or_default());
        }
    }
    println!("{:?} with {} moves left", game.state(), game.moves_left());
    Ok(())
}
