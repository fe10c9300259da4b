//! What the games' modules share.

mod camel_case;
mod failure;
mod handle;
mod input;
mod memory;
mod output;
mod work;

pub(crate) use failure::{Failure, Fallible, Status, failure, language};
pub(crate) use handle::{handle, stored};
pub(crate) use input::{Argument, Bytes, FromJs, Options, one_of, seed};
pub(crate) use memory::check_room;
pub(crate) use output::{ToJs, js, list, name_of, names, object, plain, record, serialized, word};
pub(crate) use work::Progress;
