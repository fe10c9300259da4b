//! Obstacles: how they are laid, worn, supplied and spread.

use juegos::match3::{Cause, Ground, Motion, ObstacleKind, Place};

use super::wave::{BLASTED, BOMBED, IN_LINE};
use super::{BOMB, COVERED, Deed, EMPTY, FIXED, Game, HOLE, MOVER, Random, color, is_free};

/// An obstacle in a cell, or none if it has no layers.
#[derive(Clone, Copy, Default)]
pub struct Stack {
    pub kind: u8,
    pub layers: u8,
    /// How far along the array the top left cell of its block is.
    to_corner: i16,
}

impl<'a> Game<'a> {
    pub(super) fn kind(&self, stack: Stack) -> &'a ObstacleKind {
        &self.kinds[usize::from(stack.kind)]
    }

    /// Puts the holes, the preset pieces and the obstacles of the start.
    pub(super) fn lay_out(&mut self) {
        let level = self.level;
        if level.board().is_some() {
            self.order
                .clone()
                .into_iter()
                .for_each(|it| self.cells[it] = self.preset(it).unwrap_or(EMPTY));
        }
        if level.terrain().is_none() && self.kinds.is_empty() {
            return;
        }
        (self.under, self.top) =
            (vec![Stack::default(); self.cells.len()], vec![Stack::default(); self.cells.len()]);
        let columns = level.columns();
        let cells = || (0..).map(move |nth| (nth % columns, nth / columns));
        for (cell, &ground) in cells().zip(level.terrain().map_or(&[][..], |it| it.cells())) {
            let index = self.index(cell);
            match ground {
                Ground::Hole => self.cells[index] = HOLE,
                Ground::Jelly(layers) => self.set_obstacle(index, self.short_form("jelly"), layers),
                Ground::Crate(layers) => self.set_obstacle(index, self.short_form("crate"), layers),
                _ => {}
            }
        }
        for (kind, obstacle) in (0..).zip(&level.definition().obstacles) {
            let map =
                obstacle.map.iter().flat_map(|map| map.bytes()).filter(|&symbol| symbol != b'/');
            for (cell, symbol) in cells().zip(map).filter(|&(_, symbol)| symbol != b'.') {
                self.set_obstacle(self.index(cell), kind, symbol - b'0');
            }
            self.add_layers(kind, obstacle.supply);
        }
        if self.kinds.iter().any(|kind| kind.exits) {
            let columns = self.order.chunks(level.rows() as usize);
            self.exits = columns
                .filter_map(|it| it.iter().copied().find(|&it| self.cells[it] != HOLE))
                .collect();
        }
    }

    fn short_form(&self, name: &str) -> u8 {
        self.kinds.iter().position(|kind| kind.name == name).unwrap() as u8
    }

    /// Sets the block that a cell lies in, or a new one that has it at its top left.
    pub(super) fn set_obstacle(&mut self, index: usize, number: u8, layers: u8) {
        let kind = &self.kinds[usize::from(number)];
        let old = if kind.place == Place::Under { self.under[index] } else { self.top[index] };
        let old = if old.kind == number && old.layers > 0 { old } else { Stack::default() };
        if old.layers == 0 && layers == 0 {
            return;
        }
        let corner = index.wrapping_add_signed(old.to_corner.into());
        for x in 0..kind.size[0] as usize {
            for y in 0..kind.size[1] as usize {
                let index = corner + x * self.stride - y;
                let slot = if kind.place == Place::Under { &mut self.under } else { &mut self.top };
                slot[index] =
                    Stack { kind: number, layers, to_corner: corner as i16 - index as i16 };
                self.cells[index] = match (kind.place, layers) {
                    (Place::Under, _) => self.cells[index],
                    (Place::Over, 0) => self.cells[index] & !COVERED,
                    (Place::Over, _) => self.cells[index] | COVERED,
                    (_, 0) => EMPTY,
                    _ if kind.motion == Motion::Fixed => FIXED,
                    _ => MOVER,
                };
            }
        }
        self.add_layers(number, layers.saturating_sub(old.layers).into());
        (layers..old.layers).for_each(|_| self.count(Deed::Layer(number)));
    }

    fn add_layers(&mut self, kind: u8, layers: u32) {
        let objectives = self.asked.iter().zip(&mut self.left);
        objectives
            .filter(|(it, _)| it.0 == Deed::Layer(kind))
            .for_each(|(_, left)| *left += layers);
    }

    /// Lists the obstacles that the marked cells reach.
    pub(super) fn find_worn(&mut self) {
        for nth in 0..if self.kinds.is_empty() { 0 } else { self.scratch.hit.len() } {
            let index = self.scratch.hit[nth];
            if self.under[index].layers > 0 && is_free(self.cells[index]) {
                self.try_wear(index, true, index);
            }
            for near in self.beside(index).into_iter().chain([index]) {
                if self.top[near].layers > 0 {
                    self.try_wear(near, false, index);
                }
            }
        }
    }

    /// Whether what happens at the cell `from`, which is its own or one beside it, wears an obstacle.
    fn try_wear(&mut self, index: usize, is_under: bool, from: usize) {
        let stack = if is_under { self.under[index] } else { self.top[index] };
        let (kind, marks) = (self.kind(stack), self.scratch.marks[from]);
        let has = |mark| {
            marks & mark != 0 && kind.color.is_none_or(|it| it as u8 == color(self.cells[from]))
        };
        let is_worn = kind.hit_by.iter().any(|cause| match cause {
            Cause::Line => from == index && has(IN_LINE),
            Cause::Beside => from != index && has(IN_LINE),
            Cause::Blast => from == index && marks & BLASTED != 0,
            Cause::Bomb => from != index && has(BOMBED),
            _ => self.is_spilt_on(index),
        });
        let worn = (index.wrapping_add_signed(stack.to_corner.into()), is_under);
        if is_worn && !self.scratch.worn.contains(&worn) {
            self.scratch.worn.push(worn);
        }
    }

    fn is_spilt_on(&self, start: usize) -> bool {
        let (mut reached, mut next) = (vec![start], 0);
        while let Some(&index) = reached.get(next) {
            if self.under[index].layers == 0 || self.under[index].kind != self.under[start].kind {
                return true;
            }
            for near in self.beside(index) {
                if self.scratch.marks[near] != 0
                    && is_free(self.cells[near])
                    && !reached.contains(&near)
                {
                    reached.push(near);
                }
            }
            next += 1;
        }
        false
    }

    pub(super) fn is_leaving(&self) -> bool {
        self.exits.iter().any(|&index| self.leaves(index))
    }

    fn leaves(&self, exit: usize) -> bool {
        self.cells[exit] == MOVER && self.kind(self.top[exit]).exits
    }

    pub(super) fn wear(&mut self) {
        while let Some((index, is_under)) = self.scratch.worn.pop() {
            let stack = if is_under { self.under[index] } else { self.top[index] };
            self.scratch.hurt_kinds |= 1 << stack.kind;
            self.wear_down(index, stack.kind, stack.layers - 1);
        }
        for nth in 0..self.exits.len() {
            if self.leaves(self.exits[nth]) {
                self.wear_down(self.exits[nth], self.top[self.exits[nth]].kind, 0);
            }
        }
    }

    fn wear_down(&mut self, index: usize, kind: u8, layers: u8) {
        self.set_obstacle(index, kind, layers);
        if layers == 0 {
            self.count(Deed::Obstacle(kind));
        }
    }

    /// Puts an obstacle of the supply on a cell, if one is due.
    pub(super) fn bring_obstacle(&mut self, index: usize) -> bool {
        for (kind, obstacle) in (0..).zip(&self.level.definition().obstacles) {
            let on_board =
                || self.top.iter().filter(|it| it.layers > 0 && it.kind == kind).count() as u32;
            if self.supply[usize::from(kind)] > 0 && on_board() < obstacle.at_once.unwrap_or(1) {
                self.supply[usize::from(kind)] -= 1;
                (self.cells[index], self.top[index]) =
                    (MOVER, Stack { kind, layers: 1, to_corner: 0 });
                return true;
            }
        }
        false
    }

    pub(super) fn spread(&mut self, random: &mut Random) {
        for (kind, _) in (0..).zip(self.kinds).filter(|(_, kind)| kind.spreads) {
            let is_its = |&near: &usize| self.top[near].layers > 0 && self.top[near].kind == kind;
            let is_prey =
                |index: usize| self.cells[index] < BOMB && self.beside(index).iter().any(is_its);
            if self.scratch.hurt_kinds >> kind & 1 == 0
                && let Some(index) = self.draw_cell(is_prey, random)
            {
                self.set_obstacle(index, kind, 1);
            }
        }
    }
}
