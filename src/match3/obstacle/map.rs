//! The layers of one kind of obstacle in each cell, written as rows from the top: `.1./.22`.

use std::fmt;

use super::MAX_LAYERS;
use crate::file::worded;
use crate::match3::error::at_cell;
use crate::match3::{Error, rows};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    columns: u32,
    layers: Box<[u8]>,
}

impl Map {
    pub fn new((rows, columns): (u32, u32), layers: impl FnMut((u32, u32)) -> u8) -> Self {
        Self { columns, layers: rows::cells(rows, columns).map(layers).collect() }
    }

    /// The size is the level's rows and columns.
    pub fn read(text: &str, size @ (rows, columns): (u32, u32)) -> Result<Self, Error> {
        let ragged = |row, found, expected| {
            Error::Unsound(worded!(
                "row {row} of the map has {found} cells, but the first has {expected}",
                "la fila {row} del mapa tiene {found} casillas, pero la primera tiene {expected}",
            ))
        };
        let (width, layers) = rows::read(text, |row| rows::symbols(row).count(), ragged, read_row)?;
        match (layers.len() as u32 / width, width) {
            found if found == size => Ok(Self { columns, layers: layers.into() }),
            (height, _) => Err(Error::Unsound(worded!(
                "the map has {height} rows and {width} columns, but the level has {rows} and {columns}",
                "el mapa tiene {height} filas y {width} columnas, pero el nivel tiene {rows} y {columns}",
            ))),
        }
    }

    /// 0 off the board.
    pub fn get(&self, (x, y): (u32, u32)) -> u8 {
        let layers = self.layers.get((y * self.columns + x) as usize).filter(|_| x < self.columns);
        layers.copied().unwrap_or(0)
    }

    /// The cells that have any, row by row, each with its layers.
    pub fn layers(&self) -> impl Iterator<Item = ((u32, u32), u8)> {
        let layers = (0..).zip(self.layers.iter().copied()).filter(|&(_, layers)| layers > 0);
        layers.map(|(index, layers)| ((index % self.columns, index / self.columns), layers))
    }

    pub fn total(&self) -> u32 {
        self.layers.iter().copied().map(u32::from).sum()
    }

    /// Cuts it into blocks from the top left. Gives the corner of the first that is not whole, or
    /// whose cells differ in their layers.
    pub fn broken_block(&self, [width, height]: [u32; 2]) -> Option<(u32, u32)> {
        let mut uncut = self.clone();
        self.layers().map(|(corner, _)| corner).find(|&corner @ (left, top)| {
            let layers = uncut.get(corner);
            let mut block = rows::cells(height, width).map(|(x, y)| (left + x, top + y));
            layers > 0
                && !block.all(|cell @ (x, y)| {
                    let fits = uncut.get(cell) == layers;
                    if fits {
                        uncut.layers[(y * self.columns + x) as usize] = 0;
                    }
                    fits
                })
        })
    }
}

fn read_row(row: &str, y: u32, cells: &mut Vec<u8>) -> Result<(), Error> {
    for (x, symbol) in (0..).zip(rows::symbols(row)) {
        let layers = if symbol == '.' { Some(0) } else { symbol.to_digit(MAX_LAYERS as u32 + 1) };
        let unknown = || {
            let cause = worded!(
                "{symbol:?} is not a number of layers; use 1 to {MAX_LAYERS}, or . for none",
                "{symbol:?} no es un número de capas; use de 1 a {MAX_LAYERS}, o . si no hay ninguna",
            );
            at_cell((x, y), &cause)
        };
        cells.push(layers.ok_or_else(unknown)? as u8);
    }
    Ok(())
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |layers: &u8| if *layers == 0 { ".".into() } else { layers.to_string() };
        f.write_str(&rows::write(&self.layers, self.columns, symbol))
    }
}
