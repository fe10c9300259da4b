//! A world as rows of cells, under the header that it was read with if it has one.

use std::collections::{HashMap, HashSet};

use serde_json::{Value, json};

use super::cell::Cell;
use super::columns::REQUIRED;
use super::guards::Guards;
use super::header::{Header, fingerprint};
use super::keys::{flatten, is_default};
use super::lists::Lists;
use super::slot::Slot;
use crate::match3::World;

/// Short rows are padded for strict readers, but only so far: one level with thousands of
/// objectives must not multiply the size of the file.
const MAX_PADDED_COLUMNS: usize = 100;

/// The header, then a row for each level. `name` is what the world would be called without a
/// column `world`.
pub fn rows<'a>(
    world: &'a World,
    name: &str,
    guards: Guards,
) -> impl Iterator<Item = Vec<Cell>> + use<'a> {
    let header = header_for(world, name);
    let headings = header.headings.iter().map(|at| guards.text(&at.wording).into()).collect();
    let levels = world.levels().iter().map(Some).chain(world.levels().is_empty().then_some(None));
    [headings].into_iter().chain(levels.map(move |level| {
        let of_world = [("world", json!(world.name())), ("format", json!(World::FORMAT))];
        let values = level.into_iter().flat_map(|level| flatten(level, &header, &Lists::default()));
        let mut row = vec![Cell::default(); header.headings.len().min(MAX_PADDED_COLUMNS)];
        for (slot, value) in values.chain(of_world.map(|(key, value)| (Slot::Level(key), value))) {
            let Some(index) = header.index_of(&slot) else { continue };
            row.resize(row.len().max(index + 1), Cell::default());
            row[index] =
                cell(&header, level.map_or("", |level| level.name()), &slot, &value, guards);
        }
        row
    }))
}

/// The columns that a world was read with, then the others that it needs.
fn header_for(world: &World, name: &str) -> Header {
    let (mut header, is_new) =
        (world.header().cloned().unwrap_or_default(), world.header().is_none());
    let usual = REQUIRED.into_iter().chain(["colors", "format"]).filter(|_| is_new);
    let is_named = is_new || world.name() != name.trim() || world.levels().is_empty();
    let mut needed = Vec::from_iter(usual.chain(is_named.then_some("world")).map(Slot::Level));
    // Only once obstacles have their columns is it known which levels have them in another order.
    for _ in 0..2 {
        let values =
            world.levels().iter().flat_map(|level| flatten(level, &header, &Lists::default()));
        let said = values.filter(|(slot, value)| {
            !is_default(slot, value) || is_new && matches!(slot, Slot::Objective(_, "bonus"))
        });
        let mut seen = HashSet::new();
        let all = std::mem::take(&mut needed).into_iter().chain(said.map(|said| said.0));
        let added =
            sorted(all.filter(|slot| header.of(slot).is_none() && seen.insert(slot.clone())));
        added.into_iter().for_each(|slot| header.add(slot));
        if header.headings.iter().all(|at| !matches!(at.slot, Slot::Obstacle(..))) {
            break;
        }
    }
    header
}

/// As the table has them, with each obstacle's together.
fn sorted(slots: impl Iterator<Item = Slot>) -> Vec<Slot> {
    let mut obstacles = HashMap::new();
    let mut ranked = Vec::from_iter(slots.map(|slot| {
        let (mut rank, count) = (slot.rank(), obstacles.len() as u32);
        if let Slot::Obstacle(name, _) = &slot {
            rank.1 = *obstacles.entry(name.clone()).or_insert(count);
        }
        (rank, slot)
    }));
    ranked.sort_by_key(|ranked| ranked.0);
    ranked.into_iter().map(|ranked| ranked.1).collect()
}

/// The cells to change in the sheet that `before` was read from, so that it gives `after`.
pub fn changes(before: &World, after: &World) -> Vec<((usize, usize), Cell)> {
    let Some(read) = before.header() else { return Vec::new() };
    let (mut header, mut changes) = (read.clone(), Vec::new());
    for ((y, lists), (old, new)) in
        read.places.iter().zip(before.levels().iter().zip(after.levels()))
    {
        let [old_values, new_values] = [old, new].map(|level| flatten(level, read, lists));
        let is_gone = |slot: &Slot| new_values.iter().all(|new| new.0 != *slot);
        let emptied =
            old_values.iter().filter(|old| is_gone(&old.0)).map(|old| (&old.0, Cell::default()));
        let changed = new_values.iter().filter(|new| !old_values.contains(new));
        let changed =
            changed.map(|(slot, value)| (slot, cell(read, new.name(), slot, value, Guards::Typed)));
        for (slot, cell) in emptied.chain(changed) {
            if header.of(slot).is_none() {
                header.add(slot.clone());
            }
            changes.extend(header.of(slot).map(|at| ((at.x, *y), cell)));
        }
    }
    let added = header.headings.drain(read.headings.len()..);
    added.map(|at| ((at.x, read.y), at.wording.into())).chain(changes).collect()
}

/// The designer's cells get back their types. CSV has none, so there a plain number is one.
fn cell(header: &Header, level: &str, slot: &Slot, value: &Value, guards: Guards) -> Cell {
    let Slot::Field(name) = slot else { return slot.form().write(value, &header.style, guards) };
    let (text, mark) = (value.as_str().unwrap_or_default(), header.decimal_mark());
    let guessed = || {
        let number = text.replace(mark, ".").parse().ok().filter(|n: &f64| n.abs() < 1e15)?;
        let is_plain = Cell::Number(number).to_string().replace('.', mark) == text;
        (header.delimiter.is_some() && is_plain).then_some(Cell::Number(number))
    };
    let typed = || header.typed.get(&fingerprint(level, name, text)).cloned().or_else(guessed);
    (guards == Guards::Typed).then(typed).flatten().unwrap_or_else(|| guards.text(text).into())
}
