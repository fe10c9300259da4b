//! Which cells of an .xlsx workbook a tuning changes. Nothing else in it is touched.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::io::Cursor;
use std::ops::RangeInclusive;
use std::path::Path;

use calamine::{Reader, Xlsx};
use juegos::Limit;
use juegos::match3::{Cell, Sheet, World};

use super::limits::{Allowance, unreadable};
use super::patch::{At, Patch};
use super::read;
use crate::console::warn;
use crate::language::tr;
use crate::stop::{Run, Stop};

/// How many cells a notice lists.
const MAX_LISTED: usize = 12;

/// Writes to `output` the workbook at `input`, with the changes that give `edited`.
pub fn save(input: &Path, asked: Option<&str>, edited: &World, output: &Path) -> Run {
    let failure = |cause| super::failure(input, cause);
    let bytes = Allowance::new(Limit::Usual).load(input).map_err(failure)?;
    let sheet = read::sheet(&bytes, asked, Limit::Usual).map_err(failure)?;
    let world = super::world_of(sheet.clone(), input, Limit::Usual)?;
    let formulas = formulas_in(&bytes, &sheet.name).map_err(failure)?;
    let (patch, frozen) = plan(&sheet, formulas, &world, edited);
    let keeps_formulas = patch.formulas.len() > frozen.len() && !patch.cells.is_empty();
    let patched = patch.apply(&bytes, &sheet.name).map_err(failure)?;
    let read_back = super::parse(&patched, output, Some(&sheet.name), Limit::Usual);
    let (file, changed) = (output.display(), input.display());
    if read_back.map_err(Stop::not_written)?.0.levels() != edited.levels() {
        return Err(Stop::Failure(tr!(
            "{changed} changed while it was being tuned",
            "{changed} cambió mientras se ajustaba",
        )));
    }
    juegos::write_file(output, &patched)?;
    let names = frozen.iter().take(MAX_LISTED).map(|&(y, x)| Sheet::cell_name((x, y)));
    let more = (frozen.len() > MAX_LISTED).then(|| format!("... ({})", frozen.len()));
    let cells = Vec::from_iter(names.chain(more)).join(", ");
    if !frozen.is_empty() {
        warn(tr!(
            "note: {file}: these formulas are now values, so that recalculating cannot change a level: {cells}",
            "nota: {file}: estas fórmulas son ahora valores, para que al recalcular no cambie ningún nivel: {cells}",
        ));
    }
    if keeps_formulas {
        warn(tr!(
            "note: {file}: formulas keep their old results until they are recalculated; in LibreOffice, press Ctrl+Shift+F9",
            "nota: {file}: las fórmulas conservan sus resultados hasta que se recalculen; en LibreOffice, pulse Ctrl+Mayús+F9",
        ));
    }
    Ok(())
}

/// The patch, and the formulas that it turns into values.
fn plan(
    sheet: &Sheet,
    formulas: BTreeMap<At, String>,
    world: &World,
    edited: &World,
) -> (Patch, Vec<At>) {
    let value_at =
        |(y, x): At| sheet.rows.get(y).and_then(|row| row.get(x)).cloned().unwrap_or_default();
    let changes = world.changed_cells(edited).into_iter().map(|((x, y), cell)| ((y, x), cell));
    let mut cells: BTreeMap<At, Cell> = changes.collect();
    let levels: BTreeSet<_> = world.sheet_rows().collect();
    let tuned: BTreeSet<_> = cells.keys().map(|at| at.0).filter(|y| levels.contains(y)).collect();
    let ours = world.sheet_columns().into_iter().filter(|column| column.feeds.is_some());
    let ours: HashSet<_> = ours.map(|column| column.cell.0).collect();

    // Levels that shared a merged cell can no longer do so.
    let (parted, merged): (Vec<[At; 2]>, _) =
        sheet.merged.iter().partition(|&&[(left, top), (right, bottom)]| {
            let below = cells.range((top, 0)..).take_while(|(at, _)| at.0 <= bottom);
            below.into_iter().any(|(at, _)| (left..=right).contains(&at.1))
        });
    for [(left, top), (right, bottom)] in parted {
        for at in levels.range(top..=bottom).flat_map(|&y| (left..=right).map(move |x| (y, x))) {
            cells.entry(at).or_insert_with(|| value_at((top, left)));
        }
    }

    // Recalculating must change no level: neither a tuned one, nor one that is worked out from it.
    let is_tuned = |rows: RangeInclusive<usize>| tuned.range(rows).next().is_some();
    let at_risk = formulas.iter().filter(|&(&(y, x), formula)| {
        let is_ours = levels.contains(&y) && ours.contains(&x);
        cells.contains_key(&(y, x)) || is_ours && rows_named(formula).chain([y..=y]).any(is_tuned)
    });
    let frozen = Vec::from_iter(at_risk.map(|(&at, _)| at));
    for &at in &frozen {
        cells.entry(at).or_insert_with(|| value_at(at));
    }
    (Patch { cells, merged, formulas }, frozen)
}

fn formulas_in(bytes: &[u8], sheet: &str) -> Result<BTreeMap<At, String>, String> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let mut cells = book.worksheet_cells_reader(sheet).map_err(unreadable)?;
    let (mut formulas, mut left) = (BTreeMap::new(), Allowance::new(Limit::Usual));
    while let Some(cell) = cells.next_cell_with_formula().map_err(unreadable)? {
        if let Some(formula) = cell.formula {
            left.spend(1, formula.len() as u64)?;
            formulas.insert((cell.pos.0 as usize, cell.pos.1 as usize), formula);
        }
    }
    Ok(formulas)
}

/// The rows of its own sheet, from 0, that a formula refers to, as in `E4`, `$E$2:E9` or `E:E`.
fn rows_named(formula: &str) -> impl Iterator<Item = RangeInclusive<usize>> {
    let row = |cell: &str| {
        let digits = cell.trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '$');
        digits.parse::<usize>().ok().filter(|_| digits.len() < cell.len())?.checked_sub(1)
    };
    let words = formula.split(|c: char| !c.is_alphanumeric() && !"$:!".contains(c));
    words.filter(|word| !word.contains('!')).filter_map(move |word| {
        let Some((from, to)) = word.split_once(':') else { return row(word).map(|y| y..=y) };
        Some(row(from).zip(row(to)).map_or(0..=usize::MAX, |(a, b)| a.min(b)..=a.max(b)))
    })
}
