//! Worlds, levels and objectives as readable text.

use std::fmt;

use super::obstacle::{catalogued, translated};
use super::{
    Cause, Color, Level, Motion, Objective, ObjectiveKind, ObstacleKind, Place, Special, World,
};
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
        if let Some(queue) = &self.definition().queue {
            line(tr!(language, "Queue: {queue}", "Cola: {queue}"));
        }
        for (kind, definition) in self.obstacle_kinds().iter().zip(&self.definition().obstacles) {
            let (name, properties) = (kind.describe(language), kind.describe_properties(language));
            line(tr!(
                language,
                "Obstacle: {name} ({properties})",
                "Obstáculo: {name} ({properties})"
            ));
            if let Some(map) = &definition.map {
                line(tr!(language, "  Map: {map}", "  Mapa: {map}"));
            }
            if let (count @ 1.., at_once) = (definition.supply, definition.at_once.unwrap_or(1)) {
                line(tr!(
                    language,
                    "  Supply: {count}, with at most {at_once} on the board",
                    "  Reserva: {count}, con {at_once} como máximo en el tablero"
                ));
            }
        }
        let colors =
            Vec::from_iter(self.palette().map(
                |color| match self.definition().weights.get(&color) {
                    Some(weight) => format!("{} ×{weight}", color.describe(language)),
                    None => color.describe(language).into(),
                },
            ))
            .join(", ");
        line(tr!(language, "Colours: {colors}", "Colores: {colors}"));
        if self.specials() {
            line(tr!(language, "Special candies: yes", "Dulces especiales: sí"));
        }
        if let rules @ [_, ..] = &*self.definition().rules {
            let rules = Vec::from_iter(rules.iter().map(|rule| rule.describe(language))).join(", ");
            line(tr!(language, "Rules: {rules}", "Reglas: {rules}"));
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
        let (color, bonus, count) = (self.color_name(language), self.bonus(), self.count());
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
            ObjectiveKind::Obstacle => match self.label(language) {
                name if count == 0 => tr!(language, "leave no {name}", "no dejar {name}"),
                name => tr!(language, "clear {count} × {name}", "quitar {count} × {name}"),
            },
            ObjectiveKind::Specials => {
                let special = self.special().map_or("", |special| special.describe(language));
                tr!(language, "fire {count} × {special}", "activar {count} × {special}")
            }
        };
        tr!(language, "{asked}, bonus {bonus}", "{asked}, bonificación de {bonus}")
    }

    /// What it counts, for a label beside its counter: "red explosions" or "jelly".
    pub fn label(self, language: Language) -> String {
        let color = self.color_name(language);
        match self.kind() {
            ObjectiveKind::Explosions => {
                tr!(language, "{color} explosions", "explosiones de {color}")
            }
            ObjectiveKind::Candies => tr!(language, "{color} candies", "dulces de color {color}"),
            ObjectiveKind::Jelly => tr!(language, "layers of jelly", "capas de gelatina"),
            ObjectiveKind::Crates => tr!(language, "layers of crates", "capas de cajas"),
            ObjectiveKind::Obstacle => {
                let name = self.obstacle().unwrap_or_default();
                translated(catalogued(name).map_or(name, |kind| &kind.name), language).into()
            }
            ObjectiveKind::Specials => String::from(match self.special() {
                Some(Special::Striped) => language.pick("striped candies", "dulces rayados"),
                Some(Special::Wrapped) => language.pick("wrapped candies", "dulces envueltos"),
                Some(Special::Bomb) => language.pick("colour bombs", "bombas de color"),
                _ => language.pick("flyers", "voladores"),
            }),
        }
    }

    fn color_name(self, language: Language) -> &'static str {
        self.color().map_or("", |color| color.describe(language))
    }
}

impl ObstacleKind {
    /// What it does and what wears it, in words: enough to teach a kind that a player has never met.
    #[must_use]
    pub fn describe_properties(&self, language: Language) -> String {
        let [columns, rows] = self.size;
        let place = match self.place {
            Place::Under => tr!(language, "lies under a piece", "está debajo de una pieza"),
            Place::Over => tr!(language, "holds a piece still", "sujeta una pieza"),
            _ if self.area() == 1 => tr!(language, "takes a cell", "ocupa una casilla"),
            _ => tr!(
                language,
                "takes {columns} by {rows} cells",
                "ocupa {columns} por {rows} casillas"
            ),
        };
        let habits = [
            (self.motion == Motion::Falls, "falls", "cae"),
            (self.motion == Motion::Swaps, "falls and can be swapped", "cae y puede cambiarse"),
            (self.exits, "goes out at the bottom", "sale por abajo"),
            (self.spreads, "spreads unless it is hit", "se extiende si no se golpea"),
            (self.source, "lets new candies in below it", "deja caer dulces nuevos"),
        ];
        let habits = habits.into_iter().filter(|habit| habit.0);
        let habits = habits.map(|(_, english, spanish)| language.pick(english, spanish).into());
        let causes = self.hit_by.iter().map(|&cause| describe_cause(cause, self.color, language));
        let causes = Vec::from_iter(causes).join(language.pick(" or ", " o "));
        let worn = tr!(language, "loses a layer to {causes}", "pierde una capa con {causes}");
        let worn = (!causes.is_empty()).then_some(worn);
        Vec::from_iter([place].into_iter().chain(habits).chain(worn)).join("; ")
    }
}

fn describe_cause(cause: Cause, color: Option<Color>, language: Language) -> String {
    let of = color.map_or(String::new(), |color| {
        let color = color.describe(language);
        tr!(language, " of {color}", " de color {color}")
    });
    match cause {
        Cause::Line => tr!(language, "a line{of} through it", "una línea{of} en su casilla"),
        Cause::Beside => tr!(language, "a line{of} beside it", "una línea{of} a su lado"),
        Cause::Blast => tr!(language, "a special's blast", "el golpe de un especial"),
        Cause::Bomb => tr!(
            language,
            "a bomb that takes a piece{of} beside it",
            "una bomba que se lleve una pieza{of} de su lado"
        ),
        Cause::Spill => tr!(
            language,
            "a clearing that starts where there is none",
            "una explosión que venga de donde no hay"
        ),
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
