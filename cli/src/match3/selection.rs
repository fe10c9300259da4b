//! `--level`: some of a world's levels, by number, name or range.

use std::collections::BTreeSet;

use clap::Args;
use juegos::match3::{Level, World};
use juegos::text::folded;

use crate::console::number;
use crate::language::{pick, tr};
use crate::stop::{Run, Stop};

#[derive(Args)]
pub struct Selection {
    #[arg(help = pick(
        "Only these levels: a number, a name or a range such as 10..20, or several with commas",
        "Solo estos niveles: un número, un nombre o un tramo como 10..20, o varios con comas",
    ))]
    #[arg(long, value_name = pick("LEVEL", "NIVEL"))]
    level: Vec<String>,
}

impl Selection {
    /// The indices of the levels asked for, ascending, if any were.
    pub fn asked(&self, world: &World) -> Run<Option<Vec<usize>>> {
        let (levels, mut chosen) = (world.levels(), BTreeSet::new());
        for text in &self.level {
            // A name may itself hold a comma.
            let whole = find(levels, text).is_some();
            for part in text.split(|c| c == ',' && !whole) {
                chosen
                    .extend(find(levels, part).ok_or_else(|| no_such_level(part.trim(), levels))?);
            }
        }
        Ok((!chosen.is_empty()).then(|| chosen.into_iter().collect()))
    }

    /// The same, as the library's options take them.
    pub fn indices(&self, world: &World) -> Run<Option<Vec<u32>>> {
        Ok(self.asked(world)?.map(|asked| asked.into_iter().map(|index| index as u32).collect()))
    }
}

/// A number comes before a name, and a name before a range.
fn find(levels: &[Level], text: &str) -> Option<Vec<usize>> {
    let named = |text: &str| {
        let numbered =
            number(text.trim()).map(|n| n as usize).filter(|n| (1..=levels.len()).contains(n));
        if let Some(number) = numbered {
            return Some(vec![number - 1]);
        }
        let name = folded(text);
        let has_it = |level: &Level| {
            level.id().into_iter().chain([level.name()]).any(|own| folded(own) == name)
        };
        let found = Vec::from_iter((0..levels.len()).filter(|&index| has_it(&levels[index])));
        (!found.is_empty()).then_some(found)
    };
    named(text).or_else(|| {
        let (first, last) =
            ["..=", "..", "-", "–"].iter().find_map(|mark| text.split_once(mark))?;
        let is_open = |end: &str| end.trim().is_empty() && text.contains("..");
        let first = if is_open(first) { 0 } else { *named(first)?.first()? };
        let last =
            if is_open(last) { levels.len().checked_sub(1)? } else { *named(last)?.last()? };
        (first <= last).then(|| (first..=last).collect())
    })
}

fn no_such_level(text: &str, levels: &[Level]) -> Stop {
    let count = levels.len();
    Stop::Usage(tr!(
        "\"{text}\" is not a level: use a number from 1 to {count}, a name, or a range such as 1..{count}",
        "\"{text}\" no es un nivel: use un número del 1 al {count}, un nombre o un tramo como 1..{count}",
    ))
}
