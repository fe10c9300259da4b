//! A game of a batch, in lines of text.

use crate::Language;
use crate::language::tr;
use crate::match3::engine::Engine;

pub fn describe(engine: &Engine, language: Language) -> String {
    let (level, scoreboard, mut text) = (engine.level(), engine.scoreboard(), String::new());
    for y in 0..level.rows() {
        let cells = (0..level.columns()).map(|x| (x, y));
        let piece = |cell| engine.piece(cell).map_or(".".into(), |piece| piece.to_string());
        let mut line: String = cells.clone().map(|cell| format!("{:3}", piece(cell))).collect();
        if level.terrain().is_some() {
            line.extend(cells.clone().map(|cell| format!(" {}", engine.terrain_at(cell))));
        }
        for (kind, obstacle) in (0..).zip(&level.definition().obstacles) {
            let layers = |cell| engine.obstacles_at(cell).of_kind(kind).map_or(0, |it| it.layers);
            line += "  ";
            line.extend(
                cells.clone().map(|cell| char::from(b".1234567"[usize::from(layers(cell))])),
            );
            line += &format!(
                " {:1$}",
                if y == 0 { &*obstacle.name } else { "" },
                obstacle.name.chars().count()
            );
        }
        text += &format!("{}\n", line.trim_end());
    }
    let (score, needed, moves) = (scoreboard.score, level.min_score(), scoreboard.moves_left);
    text += &tr!(
        language,
        "score: {score}/{needed}, moves left: {moves}\n",
        "puntos: {score}/{needed}, jugadas restantes: {moves}\n",
    );
    for (objective, (done, asked)) in level.objectives().iter().zip(engine.progress()) {
        text += &format!("{}: {done}/{asked}\n", objective.label(language));
    }
    text
}
