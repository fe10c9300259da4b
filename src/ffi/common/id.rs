//! Ids, as generational indices: each names a kind, a slot and that slot's generation. A slot that is
//! used again has the next generation, so no id is ever given twice.
//!
//! ```text
//!   63      48 47        26 25          0
//!   | kind + 1 | generation |    slot     |   times SCRAMBLE
//! ```

use std::sync::{Mutex, MutexGuard, PoisonError};

macro_rules! kinds {
    ($($kind:ident),*) => {
        /// Each is named as its C type, without the prefix.
        #[derive(Clone, Copy, Debug)]
        pub enum Kind { $($kind),* }
        const KINDS: &[Kind] = &[$(Kind::$kind),*];
    };
}
kinds!(
    CodeSet,
    Mastermind,
    Series,
    Solver,
    Tree,
    Minesweeper,
    Layout,
    Position,
    BestTimes,
    World,
    Level,
    Objective,
    Match3,
    Campaign,
    Analysis,
    Batch,
    Review,
    Statistics
);

pub(super) const SLOT_BITS: u32 = 26;
const GENERATION_BITS: u32 = 22;
/// Ids are multiplied by this odd number, so that one near a valid id is not valid too.
const SCRAMBLE: u64 = 0x9E37_79B9_7F4A_7C15;
const UNSCRAMBLE: u64 = 0xF1DE_83E1_9937_733D;
const _: () = assert!(SCRAMBLE.wrapping_mul(UNSCRAMBLE) == 1);

#[derive(Clone, Copy)]
pub struct Id {
    kind: u64,
    generation: u64,
    pub slot: u64,
}

impl Id {
    pub fn encode(self) -> u64 {
        let bits = ((self.kind + 1) << GENERATION_BITS | self.generation) << SLOT_BITS | self.slot;
        bits.wrapping_mul(SCRAMBLE)
    }

    #[inline]
    pub fn decode(id: u64) -> Self {
        let bits = id.wrapping_mul(UNSCRAMBLE);
        Self {
            kind: (bits >> (SLOT_BITS + GENERATION_BITS)).wrapping_sub(1),
            generation: (bits >> SLOT_BITS) % (1 << GENERATION_BITS),
            slot: bits % (1 << SLOT_BITS),
        }
    }

    pub fn kind(self) -> Option<Kind> {
        KINDS.get(usize::try_from(self.kind).ok()?).copied()
    }
}

/// The ids of one kind that are free to give.
pub struct Vacancies {
    reusable: Vec<Id>,
    /// Slots count from 1.
    last_slot: u64,
}

/// By kind. One lock for all is what lets a fork wait for it.
pub static VACANCIES: Mutex<[Vacancies; KINDS.len()]> =
    Mutex::new([const { Vacancies { reusable: Vec::new(), last_slot: 0 } }; _]);

impl Vacancies {
    pub fn take(&mut self, kind: Kind) -> Option<Id> {
        self.reusable.pop().or_else(|| {
            self.last_slot = Some(self.last_slot + 1).filter(|&slot| slot < 1 << SLOT_BITS)?;
            Some(Id { kind: kind as u64, generation: 0, slot: self.last_slot })
        })
    }

    /// A slot that has used up its generations is retired.
    pub fn give_back(&mut self, id: Id) {
        if id.generation + 1 < 1 << GENERATION_BITS {
            self.reusable.push(Id { generation: id.generation + 1, ..id });
        }
    }
}

/// A panic is already reported as an internal error; it must not lock the object away as well.
#[inline]
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
