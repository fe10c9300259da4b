//! Maps the ids of worlds, levels and objectives to the items of the Rust `World`.
//!
//! ```text
//!   a world's levels    a  b  c  d      A handle is made when it is first asked for. It knows
//!   their handles       a  -  c         its owner, and finds its index among the owner's handles.
//! ```

use std::sync::MutexGuard;

use super::handles::{JuegosLevel, JuegosObjective, JuegosWorld};
use crate::ffi::common::JuegosStatus::JUEGOS_ALREADY_OWNED;
use crate::ffi::common::{Fallible, Handle, failure, handle, lock_worlds};
use crate::match3::{Level, Objective, World};

/// An item, and the handles of those that it owns: one for each, null until it is made.
pub struct Entry<Item, Owner, Part> {
    place: Place<Item, Owner>,
    parts: Vec<Part>,
}

#[derive(Clone)]
enum Place<Item, Owner> {
    Alone(Item),
    /// With the index at which it was last seen, which spares a walk along a path any search.
    In(Owner, usize),
}

handle!(JuegosWorld, World, (World, Vec<JuegosLevel>));
handle!(JuegosLevel, Level, Entry<Level, JuegosWorld, JuegosObjective>);
handle!(JuegosObjective, Objective, Entry<Objective, JuegosLevel, ()>);

/// Holds the one lock of all worlds, so that a call sees none of them half changed.
pub struct Store {
    _guard: MutexGuard<'static, ()>,
}

pub fn store() -> Store {
    Store { _guard: lock_worlds() }
}

impl JuegosWorld {
    /// A copy for work that must not hold the lock.
    pub fn snapshot(self) -> Fallible<World> {
        store().world(self, |world| Ok(world.clone()))
    }
}

impl Store {
    pub fn new_world(&self, world: World) -> Fallible<JuegosWorld> {
        let levels = nulls(world.levels().len());
        JuegosWorld::new((world, levels))
    }

    pub fn new_level(&self, level: Level) -> Fallible<JuegosLevel> {
        JuegosLevel::new(Entry {
            parts: nulls(level.objectives().len()),
            place: Place::Alone(level),
        })
    }

    pub fn new_objective(&self, objective: Objective) -> Fallible<JuegosObjective> {
        JuegosObjective::new(Entry { place: Place::Alone(objective), parts: Vec::new() })
    }

    /// `action` must not add, move or remove levels.
    pub fn world<T>(
        &self,
        world: JuegosWorld,
        action: impl FnOnce(&mut World) -> Fallible<T>,
    ) -> Fallible<T> {
        world.with(|(world, _)| action(world))
    }

    /// `action` must not add or remove objectives.
    pub fn level<T>(
        &self,
        level: JuegosLevel,
        action: impl FnOnce(&mut Level) -> Fallible<T>,
    ) -> Fallible<T> {
        level.with(|entry| match &mut entry.place {
            Place::Alone(level) => action(level),
            Place::In(world, seen) => world.with(|(world, levels)| {
                action(&mut world.levels_mut()[index_among(levels, level, seen)])
            }),
        })
    }

    /// As [`level`](Self::level), where the objectives may change. If they do, their handles die.
    pub fn edit_level(
        &self,
        level: JuegosLevel,
        edit: impl FnOnce(&mut Level) -> Fallible,
    ) -> Fallible {
        let (old, new) = self.level(level, |level| {
            let old = level.clone();
            edit(level).map(|()| (old, level.clone()))
        })?;
        if old.objectives() == new.objectives() {
            return Ok(());
        }
        let parts = nulls(new.objectives().len());
        forget_objectives(level.with(|entry| Ok(std::mem::replace(&mut entry.parts, parts)))?)
    }

    pub fn objective(&self, objective: JuegosObjective) -> Fallible<Objective> {
        match objective.with(|entry| Ok(entry.place.clone()))? {
            Place::Alone(objective) => Ok(objective),
            Place::In(level, mut seen) => {
                let index =
                    level.with(|entry| Ok(index_among(&entry.parts, objective, &mut seen)))?;
                self.level(level, |level| Ok(level.objectives()[index]))
            }
        }
    }

    pub fn set_objective(&self, objective: JuegosObjective, new: Objective) -> Fallible {
        match self.objective_owner(objective)? {
            Some((level, index)) => self.level(level, |level| Ok(level.set_objective(index, new)?)),
            None => settle(objective, Place::Alone(new)),
        }
    }

    /// The world that a level is in, and its index there.
    pub fn level_owner(&self, level: JuegosLevel) -> Fallible<Option<(JuegosWorld, usize)>> {
        level.with(|entry| {
            let Place::In(world, seen) = &mut entry.place else { return Ok(None) };
            world.with(|(_, levels)| Ok(Some((*world, index_among(levels, level, seen)))))
        })
    }

    /// The level that an objective is in, and its index there.
    pub fn objective_owner(
        &self,
        objective: JuegosObjective,
    ) -> Fallible<Option<(JuegosLevel, usize)>> {
        objective.with(|entry| {
            let Place::In(level, seen) = &mut entry.place else { return Ok(None) };
            level.with(|owner| Ok(Some((*level, index_among(&owner.parts, objective, seen)))))
        })
    }

    pub fn level_count(&self, world: JuegosWorld) -> Fallible<usize> {
        self.world(world, |world| Ok(world.levels().len()))
    }

    pub fn level_at(&self, world: JuegosWorld, index: usize) -> Fallible<JuegosLevel> {
        let level = world.with(|(world, levels)| {
            world.check_index(index)?;
            if levels[index].id() == 0 {
                levels[index] = self.new_level(world.levels()[index].clone())?;
            }
            Ok(levels[index])
        })?;
        settle(level, Place::In(world, index)).map(|()| level)
    }

    /// As [`level_at`](Self::level_at), where an index off the path is no error.
    pub fn level_if_any(&self, world: JuegosWorld, index: usize) -> Fallible<Option<JuegosLevel>> {
        (index < self.level_count(world)?).then(|| self.level_at(world, index)).transpose()
    }

    pub fn objective_at(&self, level: JuegosLevel, index: usize) -> Fallible<JuegosObjective> {
        let item =
            self.level(level, |l| Ok(l.check_objective(index).map(|()| l.objectives()[index])?))?;
        let objective = level.with(|entry| {
            if entry.parts[index].id() == 0 {
                entry.parts[index] = self.new_objective(item)?;
            }
            Ok(entry.parts[index])
        })?;
        settle(objective, Place::In(level, index)).map(|()| objective)
    }

    pub fn insert_level(&self, world: JuegosWorld, index: usize, level: JuegosLevel) -> Fallible {
        let Place::Alone(item) = level.with(|entry| Ok(entry.place.clone()))? else {
            return Err(failure!(
                JUEGOS_ALREADY_OWNED,
                "the level is already in a world",
                "el nivel ya está en un mundo",
            ));
        };
        world.with(|(world, levels)| {
            Ok(world.insert_level(index, item).map(|()| levels.insert(index, level))?)
        })?;
        settle(level, Place::In(world, index))
    }

    pub fn move_level(&self, world: JuegosWorld, from: usize, to: usize) -> Fallible {
        world.with(|(world, levels)| {
            world.move_level(from, to)?;
            let level = levels.remove(from);
            levels.insert(to, level);
            Ok(())
        })
    }

    pub fn remove_level(&self, world: JuegosWorld, index: usize) -> Fallible<JuegosLevel> {
        self.level_at(world, index)?;
        let (item, level) =
            world.with(|(world, levels)| Ok((world.remove_level(index)?, levels.remove(index))))?;
        settle(level, Place::Alone(item)).map(|()| level)
    }

    pub fn add_objective(&self, level: JuegosLevel, objective: JuegosObjective) -> Fallible {
        let index = level.with(|entry| Ok(entry.parts.len()))?;
        let Place::Alone(item) = objective.with(|entry| Ok(entry.place.clone()))? else {
            return Err(failure!(
                JUEGOS_ALREADY_OWNED,
                "the objective is already in a level",
                "el objetivo ya está en un nivel",
            ));
        };
        self.level(level, |level| Ok(level.add_objective(item)?))?;
        settle(objective, Place::In(level, index))?;
        level.with(|entry| {
            entry.parts.push(objective);
            Ok(())
        })
    }

    pub fn remove_objective(&self, level: JuegosLevel, index: usize) -> Fallible<JuegosObjective> {
        let objective = self.objective_at(level, index)?;
        settle(
            objective,
            Place::Alone(self.level(level, |level| Ok(level.remove_objective(index)?))?),
        )?;
        level.with(|entry| Ok(entry.parts.remove(index)))
    }

    pub fn destroy_world(&self, world: JuegosWorld) -> Fallible {
        made(world.take()?.1).try_for_each(|level| forget_objectives(level.take()?.parts))
    }

    pub fn destroy_level(&self, level: JuegosLevel) -> Fallible {
        if let Some((world, index)) = self.level_owner(level)? {
            self.remove_level(world, index)?;
        }
        forget_objectives(level.take()?.parts)
    }

    pub fn destroy_objective(&self, objective: JuegosObjective) -> Fallible {
        if let Some((level, index)) = self.objective_owner(objective)? {
            self.remove_objective(level, index)?;
        }
        objective.take().map(drop)
    }
}

fn nulls<H: Handle>(count: usize) -> Vec<H> {
    vec![H::default(); count]
}

fn made<H: Handle>(handles: Vec<H>) -> impl Iterator<Item = H> {
    handles.into_iter().filter(|handle| handle.id() != 0)
}

fn index_among<H: Handle>(handles: &[H], handle: H, seen: &mut usize) -> usize {
    let is_it = |other: &H| other.id() == handle.id();
    if !handles.get(*seen).is_some_and(is_it) {
        *seen = handles.iter().position(is_it).expect("an owner lists the handles of its items");
    }
    *seen
}

fn settle<Item, Owner, Part>(
    handle: impl Handle<Object = Entry<Item, Owner, Part>>,
    place: Place<Item, Owner>,
) -> Fallible {
    handle.with(|entry| {
        entry.place = place;
        Ok(())
    })
}

fn forget_objectives(objectives: Vec<JuegosObjective>) -> Fallible {
    made(objectives).try_for_each(|objective| objective.take().map(drop))
}
