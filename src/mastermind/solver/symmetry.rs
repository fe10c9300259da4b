//! Which guesses need not be weighed, because a lower one splits the secrets just as they do.
//!
//! ```text
//! played   0 0 1 1     Exchanging the halves, and 0 with 1, gives 0011 again. So after it,
//! guess    2 1 0 0     2100 is as good as 1120, and that as good as any other code that has
//! same as  1 1 2 0     an unplayed symbol in place of the 2.
//! ```
//!
//! Every rule here maps a guess to a lower equivalent one. So the lowest of each kind is always
//! kept, and ties fall as if all had been weighed. This is the "case equivalence" of Ville,
//! *An Optimal Mastermind (4,7) Strategy and More Results in the Expected Case*.

use std::array::from_fn;
use std::cmp::max_by_key;

use crate::mastermind::Rules;
use crate::mastermind::digits::{Digits, MAX_LEN, SYMBOLS};

/// A set of symbols, a bit each.
pub type Symbols = u16;

pub fn symbols_of(code: &Digits) -> Symbols {
    code.iter().fold(0, |symbols, digit| symbols | 1 << digit)
}

/// Whether the symbols of `alike` first appear in `code` in ascending order, with none left out.
pub fn appear_in_order(code: &Digits, mut alike: Symbols) -> bool {
    code.iter().all(|&digit| {
        let in_turn = alike >> digit & 1 == 0 || alike.trailing_zeros() == u32::from(digit);
        alike &= !(1 << digit);
        in_turn
    })
}

/// The changes of positions and symbols that leave every guess so far as it was.
#[derive(Clone, Debug)]
pub struct Symmetry {
    /// The valid symbols, but for 0 where a code cannot begin with it. No other is ever renamed.
    ordinary: Symbols,
    /// The symbols that no guess has used. They are interchangeable.
    unplayed: Symbols,
    /// Symbols that no possible secret has. They are interchangeable too.
    absent: Symbols,
    repeats: bool,
    /// All but the one that changes nothing.
    shuffles: Vec<Shuffle>,
}

impl Symmetry {
    /// Longer codes have too many orders, and only exchanges of two positions are tried.
    const ALL_ORDERS_UP_TO: usize = 6;

    pub fn new(rules: Rules) -> Self {
        let (digits, fixed) = (rules.digits() as usize, usize::from(!rules.leading_zero()));
        let ordinary = (1 << rules.symbols()) - 1 - fixed as Symbols;
        let mut shuffles = vec![Shuffle {
            from: from_fn(|position| position as u8),
            to: from_fn(|symbol| (ordinary >> symbol & 1 == 0).then_some(symbol as u8)),
        }];
        for last in fixed..digits {
            let known = if digits <= Self::ALL_ORDERS_UP_TO { shuffles.len() } else { 1 };
            for (base, other) in (0..known).flat_map(|base| (fixed..last).map(move |o| (base, o))) {
                let mut shuffle = shuffles[base];
                shuffle.from.swap(other, last);
                shuffles.push(shuffle);
            }
        }
        shuffles.remove(0);
        Self { ordinary, unplayed: ordinary, absent: 0, repeats: rules.repeats(), shuffles }
    }

    pub fn after(&self, guess: &Digits) -> Self {
        Self {
            unplayed: self.unplayed & !symbols_of(guess),
            shuffles: self.shuffles.iter().filter_map(|shuffle| shuffle.fixing(guess)).collect(),
            ..*self
        }
    }

    /// The same, knowing that only these secrets are possible.
    pub fn among<'a>(&self, secrets: impl Iterator<Item = &'a Digits>) -> Self {
        let absent = secrets.fold(self.ordinary, |absent, secret| absent & !symbols_of(secret));
        Self { absent, ..self.clone() }
    }

    pub fn unplayed(&self) -> Symbols {
        self.unplayed
    }

    /// The larger of its two sets of interchangeable symbols.
    pub fn most_alike(&self) -> Symbols {
        max_by_key(self.absent, self.unplayed, |symbols| symbols.count_ones())
    }

    /// Whether a guess of these symbols has an absent one for which a lower one would do.
    pub fn wastes(&self, symbols: Symbols) -> bool {
        let spare = if self.repeats { self.absent } else { self.absent & !symbols };
        u32::from(symbols & self.absent) >> spare.trailing_zeros() > 1
    }

    pub fn moves_positions(&self) -> bool {
        !self.shuffles.is_empty()
    }

    /// False only if a lower guess is as good as this one.
    pub fn keeps(&self, guess: &Digits) -> bool {
        !self.wastes(symbols_of(guess))
            && appear_in_order(guess, self.unplayed)
            && appear_in_order(guess, self.absent)
            && !self.shuffles.iter().any(|shuffle| shuffle.lowers(guess, self.unplayed))
    }
}

/// A reordering of positions, with the renaming of played symbols that goes with it.
#[derive(Clone, Copy, Debug)]
struct Shuffle {
    /// The position from which each one takes its symbol.
    from: [u8; MAX_LEN],
    /// The new name of each played symbol.
    to: [Option<u8>; SYMBOLS],
}

impl Shuffle {
    /// The same shuffle, with names for the new symbols of `guess` that leave it unchanged.
    fn fixing(mut self, guess: &Digits) -> Option<Self> {
        for (&from, &wanted) in self.from.iter().zip(guess.iter()) {
            let symbol = usize::from(guess[usize::from(from)]);
            match self.to[symbol] {
                Some(name) if name == wanted => {}
                None if !self.to.contains(&Some(wanted)) => self.to[symbol] = Some(wanted),
                _ => return None,
            }
        }
        Some(self)
    }

    /// Whether it makes `guess` lower, when the unplayed symbols take the lowest names in turn.
    fn lowers(&self, guess: &Digits, mut unplayed: Symbols) -> bool {
        let mut to = self.to;
        let image = self.from[..guess.len()].iter().map(|&from| {
            *to[usize::from(guess[usize::from(from)])].get_or_insert_with(|| {
                let lowest = unplayed.trailing_zeros();
                unplayed &= !(1 << lowest);
                lowest as u8
            })
        });
        image.lt(guess.iter().copied())
    }
}
