//! The worlds that come with the library.

use super::{Error, World};
use crate::text::{folded, printable};

const TEXTS: [&str; World::BUILT_IN.len()] = [
    include_str!("chocolatoso.toml"),
    include_str!("goma.toml"),
    include_str!("turron.toml"),
    include_str!("cereza.toml"),
];

impl World {
    /// The names that [`built_in`](Self::built_in) takes. The first two have plain levels; `turron`
    /// brings in specials and terrain one at a time, and `cereza` obstacles and rules.
    pub const BUILT_IN: &[&str] = &["chocolatoso", "goma", "turron", "cereza"];

    /// A world that comes with the library. Letter case and accents do not matter.
    ///
    /// # Errors
    /// If none has that name.
    pub fn built_in(name: &str) -> Result<Self, Error> {
        let index = Self::BUILT_IN.iter().position(|&known| known == folded(name));
        let unknown = || Error::UnknownWorld { name: printable(name, 40), known: Self::BUILT_IN };
        let index = index.ok_or_else(unknown)?;
        let mut world = Self::from_toml(TEXTS[index])?;
        world.set_identity(&format!("built-in:{}", Self::BUILT_IN[index]));
        Ok(world)
    }
}
