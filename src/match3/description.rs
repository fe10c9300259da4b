//! Worlds, levels and objectives as readable text.

use std::fmt;

use super::{Level, Objective, ObjectiveKind, World};
use crate::Language;
use crate::language::tr;
use crate::text::printable;

impl World {
    /// Several lines: the path, then each level with its objectives.
    pub fn describe(&self, language: Language) -> String {
        let count =
            language.counted(self.levels().len() as u64, ["level", "levels"], ["nivel", "niveles"]);
        let mut text = format!("{} ({count})\n", self.name());
        if !self.levels().is_empty() {
            let path = self.levels().iter().map(Level::name).collect::<Vec<_>>().join(" -> ");
            text += &tr!(language, "Path: {path}\n", "Camino: {path}\n");
        }
        for (number, level) in (1u64..).zip(self.levels()) {
            let level = level.describe(language);
            text += &tr!(language, "\nLevel {number}: {level}", "\nNivel {number}: {level}");
        }
        text
    }
}

impl Level {
    /// Several lines: the name, the numbers, then each objective.
    pub fn describe(&self, language: Language) -> String {
        let mut text = format!("{}\n", self.name());
        let mut line = |line: String| text += &format!("  {line}\n");

        if let Some(id) = self.id() {
            line(tr!(language, "Id: {id}", "Identificador: {id}"));
        }
        let (rows, columns) = (self.rows(), self.columns());
        line(tr!(
            language,
            "Board: {rows} rows by {columns} columns",
            "Tablero: {rows} filas por {columns} columnas"
        ));
        if let Some(board) = self.board() {
            line(tr!(language, "Preset: {board}", "Tablero inicial: {board}"));
        }
        if let Some(terrain) = self.terrain() {
            line(tr!(language, "Terrain: {terrain}", "Terreno: {terrain}"));
        }
        let colors =
            self.palette().map(|color| color.describe(language)).collect::<Vec<_>>().join(", ");
        line(tr!(language, "Colours: {colors}", "Colores: {colors}"));
        if self.specials() {
            line(tr!(language, "Special candies: yes", "Dulces especiales: sí"));
        }
        let points =
            language.counted(self.min_score().into(), ["point", "points"], ["punto", "puntos"]);
        let moves =
            language.counted(self.max_moves().into(), ["move", "moves"], ["jugada", "jugadas"]);
        line(tr!(
            language,
            "To win: {points} within {moves}",
            "Para ganar: {points} en {moves} como máximo"
        ));
        if let Some([two, three]) = self.stars() {
            line(tr!(
                language,
                "Stars: two from {two}, three from {three}",
                "Estrellas: dos desde {two}, tres desde {three}"
            ));
        }
        if let bonus @ 1.. = self.move_bonus() {
            line(tr!(
                language,
                "Bonus for each move left: {bonus}",
                "Bonificación por jugada sobrante: {bonus}"
            ));
        }
        if self.objectives().is_empty() {
            line(tr!(language, "No objectives", "Sin objetivos"));
        }
        for objective in self.objectives() {
            let objective = objective.describe(language);
            line(tr!(language, "Objective: {objective}", "Objetivo: {objective}"));
        }
        if let Some(rate) = self.target_win_rate() {
            let percent = (rate * 1e6).round() / 1e4;
            let percent = percent.to_string().replace('.', language.pick(".", ","));
            line(tr!(language, "Target win rate: {percent}%", "Meta de victorias: {percent} %"));
        }
        if let Some([fewest, most]) = self.definition().move_range {
            line(tr!(
                language,
                "Tuning: {fewest} to {most} moves",
                "Ajuste: de {fewest} a {most} jugadas"
            ));
        }
        if self.fixed() {
            line(tr!(language, "Fixed: tuning leaves it alone", "Fijo: no se ajusta"));
        }
        for (name, text) in self.fields() {
            line(format!("[{name}] {}", printable(&text.replace('\n', " "), usize::MAX)));
        }
        text
    }
}

impl Objective {
    /// What it asks for and what it pays, in words.
    pub fn describe(self, language: Language) -> String {
        let (color, bonus) = (self.color().describe(language), self.bonus());
        let of_color = |english, spanish| {
            let things = language.counted(self.count().into(), english, spanish);
            tr!(language, "{things} of {color}", "{things} de color {color}")
        };
        let asked = match self.kind() {
            ObjectiveKind::Explosions => {
                of_color(["explosion", "explosions"], ["explosión", "explosiones"])
            }
            ObjectiveKind::Candies => of_color(["candy", "candies"], ["dulce", "dulces"]),
            ObjectiveKind::Jelly => tr!(language, "clear all the jelly", "quitar toda la gelatina"),
            ObjectiveKind::Crates => {
                tr!(language, "break all the crates", "romper todas las cajas")
            }
        };
        tr!(language, "{asked}, bonus {bonus}", "{asked}, bonificación de {bonus}")
    }

    /// What it counts, for a label beside its counter: "red explosions" or "jelly".
    pub fn label(self, language: Language) -> String {
        let color = self.color().describe(language);
        match self.kind() {
            ObjectiveKind::Explosions => {
                tr!(language, "{color} explosions", "explosiones de {color}")
            }
            ObjectiveKind::Candies => tr!(language, "{color} candies", "dulces de color {color}"),
            ObjectiveKind::Jelly => tr!(language, "layers of jelly", "capas de gelatina"),
            ObjectiveKind::Crates => tr!(language, "layers of crates", "capas de cajas"),
        }
    }
}

macro_rules! display_in_english {
    ($($type:ty),*) => {$(
        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&self.describe(Language::English))
            }
        }
    )*};
}
display_in_english!(World, Level, Objective);
