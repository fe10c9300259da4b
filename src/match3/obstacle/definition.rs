//! An obstacle as a level writes it, and which properties go together.

use serde::{Deserialize, Serialize};

use super::{Cause, Motion, ObstacleKind, Place, ShortName, catalogued};
use crate::file::worded;
use crate::language::{Message, tr};
use crate::match3::error::in_range;
use crate::match3::findings::Findings;
use crate::match3::{Color, Error};

const MAX_BLOCK_SIDE: u32 = 4;
const MAX_SUPPLY: u32 = 10_000;

/// A kind of obstacle and where a level has it, not yet validated. The properties are those of
/// [`ObstacleKind`]. With a `place`, the level defines the name for itself. Without one the name is the
/// catalogue's, in English or Spanish, and so is every property that is left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(typescript, derive(tsify::Tsify))]
#[serde(deny_unknown_fields)]
#[allow(missing_docs, reason = "`ObstacleKind` explains the properties")]
pub struct ObstacleDefinition {
    /// 1 to 32 characters.
    pub name: String,
    pub place: Option<Place>,
    pub hit_by: Option<Vec<Cause>>,
    pub size: Option<[u32; 2]>,
    pub color: Option<Color>,
    pub motion: Option<Motion>,
    pub exits: Option<bool>,
    pub spreads: Option<bool>,
    pub source: Option<bool>,
    /// Its layers in each cell, by rows from the top, such as `.1./.22/...`. Without it there is none
    /// at the start.
    pub map: Option<String>,
    /// How many more enter with the new candies: up to 10,000, of a kind that moves.
    #[serde(default)]
    pub supply: u32,
    /// They enter only while fewer than this are on the board. It is 1 by default.
    pub at_once: Option<u32>,
}

impl ObstacleDefinition {
    /// Checks all but its map.
    pub(in crate::match3) fn check(&self, found: &mut Findings) -> Option<ObstacleKind> {
        let name: ShortName = found.note("name", self.name.parse())?;
        let name = name.as_str();
        let base = match self.place {
            Some(place) => ObstacleKind::bare(name, place),
            None => found.note("name", catalogued(name).ok_or_else(|| unknown(name)))?.clone(),
        };
        let kind = self.with(base);
        let sides = kind.size.map(|side| in_range("size", side, 1, MAX_BLOCK_SIDE));
        found.note("supply", in_range("supply", self.supply, 0, MAX_SUPPLY));
        found.note("at_once", in_range("at_once", self.at_once.unwrap_or(1), 1, MAX_SUPPLY));
        let is_sized = sides.into_iter().all(|side| found.note("size", side).is_some());
        let faults = self.faults(&kind);
        let is_sound = is_sized && faults.is_empty() && self.supply <= MAX_SUPPLY;
        faults.into_iter().for_each(|(key, cause)| found.add(key, Error::Unsound(cause)));
        is_sound.then_some(kind)
    }

    /// `base`, with the properties that are given here.
    pub(super) fn with(&self, base: ObstacleKind) -> ObstacleKind {
        let causes = self.hit_by.as_ref().unwrap_or(&base.hit_by);
        ObstacleKind {
            hit_by: Cause::ALL.iter().copied().filter(|cause| causes.contains(cause)).collect(),
            size: self.size.unwrap_or(base.size),
            color: self.color.or(base.color),
            motion: self.motion.unwrap_or(base.motion),
            exits: self.exits.unwrap_or(base.exits),
            spreads: self.spreads.unwrap_or(base.spreads),
            source: self.source.unwrap_or(base.source),
            ..base
        }
    }

    /// The properties that do not go together, each under its key.
    fn faults(&self, kind: &ObstacleKind) -> Vec<(&'static str, Message)> {
        let (place, moves) = (kind.place, kind.motion != Motion::Fixed);
        let is_fixed_cell = place == Place::Cell && !moves;
        let mut faults = Vec::new();
        let mut refuse = |key, cause| faults.push((key, cause));

        for &cause in &kind.hit_by {
            let places: &[_] = match cause {
                Cause::Line => &[Place::Under, Place::Over],
                Cause::Beside | Cause::Bomb => &[Place::Cell, Place::Over],
                Cause::Blast => Place::ALL,
                Cause::Spill => &[Place::Under],
            };
            if !places.contains(&place) {
                let cause = Message::new(|language| {
                    let (cause, place) = (cause.describe(language), place.describe(language));
                    tr!(
                        language,
                        "\"{cause}\" cannot reach an obstacle whose place is \"{place}\"",
                        "\"{cause}\" no puede alcanzar a un obstáculo cuyo lugar es \"{place}\"",
                    )
                });
                refuse("hit_by", cause);
            }
        }
        if place == Place::Over && !kind.hit_by.contains(&Cause::Line) {
            let cause = worded!(
                "an obstacle over a piece must be hit by \"line\", or that line would never go",
                "a un obstáculo que cubre una pieza debe alcanzarlo \"línea\", o esa línea nunca se iría",
            );
            refuse("hit_by", cause);
        }

        let fixed_cell =
            ["a fixed obstacle that takes its cell", "un obstáculo fijo que ocupa su casilla"];
        let mover = ["an obstacle that falls or swaps", "un obstáculo que cae o se cambia"];
        let block = [
            "a fixed obstacle that takes its cell, and neither spreads nor is a source",
            "un obstáculo fijo que ocupa su casilla y que no se extiende ni es una fuente",
        ];
        let uncovering =
            ["an obstacle that covers no piece", "un obstáculo que no cubre una pieza"];
        let cell = ["an obstacle that takes its cell", "un obstáculo que ocupa su casilla"];
        // Each key, whether it is used, whether it may be, and what it is for.
        for (key, is_used, is_allowed, [english, spanish]) in [
            ("size", kind.size != [1, 1], is_fixed_cell && !kind.spreads && !kind.source, block),
            ("color", kind.color.is_some(), place != Place::Over, uncovering),
            ("motion", moves, place == Place::Cell, cell),
            ("exits", kind.exits, moves, mover),
            ("spreads", kind.spreads, is_fixed_cell, fixed_cell),
            ("source", kind.source, is_fixed_cell, fixed_cell),
            ("supply", self.supply > 0, moves, mover),
            ("at_once", self.at_once.is_some(), moves, mover),
        ] {
            if is_used && !is_allowed {
                refuse(
                    key,
                    worded!("{key} is only for {english}", "{key} solo sirve para {spanish}"),
                );
            }
        }
        faults
    }
}

fn unknown(name: &str) -> Error {
    Error::Unsound(Message::new(|language| {
        let known = ObstacleKind::catalogue().iter().map(|kind| kind.describe(language));
        let known = Vec::from_iter(known).join(", ");
        tr!(
            language,
            "\"{name}\" is not in the catalogue of obstacles; give it a place of its own, or use {known}",
            "\"{name}\" no está en el catálogo de obstáculos; indique su lugar, o use {known}",
        )
    }))
}
