use std::collections::HashSet;
use std::sync::Arc;

use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::findings::Findings;
use super::sheet::header::Header;
use super::{Error, Level, LevelDefinition};
use crate::file::json_text::{json_tree, tree_of};
use crate::file::reading;
use crate::name;

/// All that a world is, not yet validated.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WorldDefinition {
    /// 1 to 100 characters.
    pub name: String,
    /// The path, from its first level.
    #[serde(default, rename = "level", alias = "levels")]
    pub levels: Vec<LevelDefinition>,
}

/// A name and one path of levels.
#[derive(Clone, Debug)]
pub struct World {
    name: String,
    levels: Vec<Level>,
    /// `None` where only the name tells it from others.
    identity: Option<String>,
    /// That of the sheet that it was read from. It tells no two worlds apart.
    header: Option<Arc<Header>>,
}

impl PartialEq for World {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.levels() == other.levels()
    }
}

impl Eq for World {}

impl World {
    /// A world without levels.
    ///
    /// # Errors
    /// If the name is empty, has more than 100 characters or holds a control character.
    pub fn new(name: &str) -> Result<Self, Error> {
        Ok(Self { name: name::validated(name)?, levels: Vec::new(), identity: None, header: None })
    }

    /// Validates a definition.
    ///
    /// # Errors
    /// [`Error::Invalid`], with every mistake and its key.
    pub fn from_definition(definition: WorldDefinition) -> Result<Self, Error> {
        Findings::gather(|found| {
            Some(Self::check(&definition.name, definition.levels, |level, _| Some(level), found))
        })
    }

    /// Reads a definition from any of serde's formats, and validates it.
    ///
    /// # Errors
    /// As [`from_definition`](Self::from_definition).
    pub fn read<'de>(source: impl Deserializer<'de>) -> Result<Self, Error> {
        Self::from_tree(tree_of(source)?)
    }

    /// As [`read`](Self::read), from JSON.
    ///
    /// # Errors
    /// If the text is not JSON, and as [`read`](Self::read).
    pub fn from_json(text: &str) -> Result<Self, Error> {
        Self::from_tree(json_tree(text)?)
    }

    /// All that it is.
    pub fn definition(&self) -> WorldDefinition {
        let levels = self.levels.iter().map(|level| level.definition().clone()).collect();
        WorldDefinition { name: self.name.clone(), levels }
    }

    /// Each level is read apart, so that a mistake costs another reading of that one alone.
    pub(super) fn from_tree(mut tree: Value) -> Result<Self, Error> {
        let levels = match reading::take(&mut tree, "level")
            .or_else(|| reading::take(&mut tree, "levels"))
        {
            Some(Value::Array(levels)) => levels,
            Some(other) => {
                tree["level"] = other;
                Vec::new()
            }
            None => Vec::new(),
        };
        Findings::gather(|found| {
            let WorldDefinition { name, .. } = found.read(&tree)?;
            Some(Self::check(&name, levels, |level, found| found.read(&level), found))
        })
    }

    /// The world of these levels, each of which `define` reads. It is valid only if nothing is found.
    pub(super) fn check<T>(
        name: &str,
        levels: impl IntoIterator<Item = T>,
        mut define: impl FnMut(T, &mut Findings) -> Option<LevelDefinition>,
        found: &mut Findings,
    ) -> Self {
        let name = found.note("name", name::validated(name)).unwrap_or_default();
        let (mut world, mut ids) =
            (Self { name, levels: Vec::new(), identity: None, header: None }, HashSet::new());
        for (number, level) in (1..).zip(levels) {
            found.inside(format_args!("level.{number}"), |found| {
                let Some(definition) = define(level, found) else { return };
                let level = Level::check(definition, found);
                found.note("id", claim_id(&mut ids, &level));
                world.levels.push(level);
            });
            if found.is_full() {
                break;
            }
        }
        world
    }

    /// A world may pass through repeated ids while it is edited, but is not written with them.
    pub(super) fn check_ids(&self) -> Result<(), Error> {
        let mut ids = HashSet::new();
        self.levels.iter().try_for_each(|level| claim_id(&mut ids, level))
    }

    /// What a player's progress and saved games are filed under. No file holds it, so that a copy
    /// does not share it.
    ///
    /// | A world | Is |
    /// |---|---|
    /// | That comes with the library | `built-in:turron`, until it is renamed |
    /// | Loaded from a file | `file:` and the file's full path |
    /// | Read from a file's bytes | `bytes:` and the file's name |
    /// | Made in any other way | `name:` and its name |
    pub fn identity(&self) -> String {
        self.identity.clone().unwrap_or_else(|| format!("name:{}", self.name))
    }

    /// Chooses the identity, for a game whose files may be installed anywhere.
    pub fn set_identity(&mut self, identity: &str) {
        self.identity = Some(identity.into());
    }

    /// The name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Renames the world. Spaces around the name are dropped.
    ///
    /// # Errors
    /// As [`World::new`].
    pub fn set_name(&mut self, name: &str) -> Result<(), Error> {
        let old = std::mem::replace(&mut self.name, name::validated(name)?);
        self.identity.take_if(|identity| identity.starts_with("built-in:") && old != self.name);
        Ok(())
    }

    /// The path, from its first level.
    pub fn levels(&self) -> &[Level] {
        &self.levels
    }

    /// The path, to change its levels.
    pub fn levels_mut(&mut self) -> &mut [Level] {
        &mut self.levels
    }

    /// Adds a level at the end of the path.
    pub fn add_level(&mut self, level: Level) {
        self.levels.push(level);
    }

    /// Inserts a level so that it has this index.
    ///
    /// # Errors
    /// If `index` is beyond the end of the path.
    pub fn insert_level(&mut self, index: usize, level: Level) -> Result<(), Error> {
        if index != self.levels.len() {
            self.check_index(index)?;
        }
        self.levels.insert(index, level);
        Ok(())
    }

    /// Moves the level at `from` so that its index becomes `to`.
    ///
    /// # Errors
    /// If either index has no level.
    pub fn move_level(&mut self, from: usize, to: usize) -> Result<(), Error> {
        self.check_index(to)?;
        self.check_index(from)?;
        let level = self.levels.remove(from);
        self.levels.insert(to, level);
        Ok(())
    }

    /// Takes a level out, and the path closes up.
    ///
    /// # Errors
    /// If there is none at `index`.
    pub fn remove_level(&mut self, index: usize) -> Result<Level, Error> {
        self.check_index(index).map(|()| self.levels.remove(index))
    }

    pub(super) fn header(&self) -> Option<&Header> {
        self.header.as_deref()
    }

    pub(super) fn set_header(&mut self, header: Header) {
        self.header = Some(Arc::new(header));
    }

    pub(crate) fn check_index(&self, index: usize) -> Result<(), Error> {
        let count = self.levels.len();
        if index < count { Ok(()) } else { Err(Error::NoSuchLevel { index, count }) }
    }
}

/// As its definition, without making a copy of it.
impl Serialize for World {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut world = serializer.serialize_struct("WorldDefinition", 2)?;
        world.serialize_field("name", &self.name)?;
        world.serialize_field("level", &self.levels)?;
        world.end()
    }
}

fn claim_id(taken: &mut HashSet<String>, level: &Level) -> Result<(), Error> {
    match level.id() {
        Some(id) if !taken.insert(id.into()) => Err(Error::RepeatedId(id.into())),
        _ => Ok(()),
    }
}
