use std::fmt;
use std::str::FromStr;

use crate::match3::Error;
use crate::match3::error::in_range;

const MAX_CHARS: usize = 32;

/// The name of an obstacle. It is kept in place, so that an objective can be `Copy`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ShortName([u8; 4 * MAX_CHARS]);

impl ShortName {
    pub fn as_str(&self) -> &str {
        // A name holds no NUL, so those are padding.
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }
}

impl FromStr for ShortName {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let (name, mut bytes) = (crate::name::validated(name)?, [0; 4 * MAX_CHARS]);
        in_range("the length of the name", name.chars().count() as u32, 1, MAX_CHARS as u32)?;
        bytes[..name.len()].copy_from_slice(name.as_bytes());
        Ok(Self(bytes))
    }
}

impl fmt::Debug for ShortName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}
