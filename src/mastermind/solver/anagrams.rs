//! Knuth's guess, found by weighing the anagrams of a code together.
//!
//! Anagrams get the same `present` from any secret, so a family of them sorts the secrets into
//! groups just once, and only `exact` is left to count:
//!
//! ```text
//! present     0    1    2    3    4      To beat a worst case of 12, each group must be split
//! secrets     3   14   41   17    5      in parts of 11 or less. The 41 can give 3 answers,
//! answers     1    2    3    4    5      so the family is dropped before any member is scored.
//! ```
//!
//! Where that does not settle it, the most crowded group nearly always rules out every member.

use std::mem::take;

use super::part_sizes::{PartSizes, Sizes};
use super::pool::{Family, Pool, Rank};
use super::symmetry::Symmetry;
use super::universe::Universe;
use crate::mastermind::digits::Digits;
use crate::mastermind::lanes::{Blocks, LANES, Plane, Probe};
use crate::simd::Simd;
use crate::work::Meter;

pub struct Sieve<'a> {
    /// The secrets, one by one and in lanes.
    probes: &'a [Probe],
    blocks: Blocks,
    /// Each secret's `present` for the family in hand.
    presents: Vec<Plane>,
    /// By `present`, the size of each group that is yet to be split.
    groups: Vec<u32>,
    /// The secrets of the group in hand.
    members: Vec<&'a Probe>,
    counter: PartSizes,
    /// The largest part so far of each member of the family.
    worst: Vec<Sizes>,
}

impl<'a> Sieve<'a> {
    /// Shorter codes have too few anagrams to fill a vector.
    pub const WORTH_IT_FROM: u32 = 5;

    pub fn new(universe: &Universe, secrets: &[Rank], probes: &'a [Probe]) -> Self {
        let length = universe.rules().digits();
        Self {
            probes,
            blocks: Blocks::new(length, universe.digits_of(secrets).map(Digits::code)),
            presents: Vec::new(),
            groups: vec![0; length as usize + 1],
            members: probes.iter().collect(),
            counter: PartSizes::default(),
            worst: Vec::new(),
        }
    }

    /// The lowest guess among those with the smallest worst case, if that is below `to_beat`.
    pub fn lowest_below(
        mut self,
        to_beat: u32,
        pool: &Pool,
        symmetry: &Symmetry,
        meter: &Meter,
    ) -> Option<Rank> {
        let mut best = (to_beat, 0);
        Simd::best().run(
            #[inline(always)]
            || {
                for family in pool.families() {
                    // Only a lower code can win a tie, and families come in ascending order.
                    let allowed = best.0 - u32::from(family.ranks[0] >= best.1);
                    if allowed == 0 || meter.is_cancelled() {
                        break;
                    }
                    if !symmetry.wastes(family.symbols)
                        && self.group(family, allowed)
                        && self.split(family, allowed)
                    {
                        let members = self.worst.as_flattened().iter().zip(&family.ranks);
                        best = members.fold(best, |best, (&worst, &rank)| best.min((worst, rank)));
                    }
                }
            },
        );
        (best.0 < to_beat).then_some(best.1)
    }

    /// Groups the secrets. False if a group has too few answers to make parts of `allowed` or less.
    #[inline(always)]
    fn group(&mut self, family: &Family, allowed: u32) -> bool {
        self.presents.clear();
        for (block, _) in self.blocks.iter() {
            self.presents.push(family.probe.present(block));
        }
        // Unused lanes hold no symbol, and so join the group of none present.
        let mut unused = (self.presents.len() * LANES - self.probes.len()) as u32;
        for (present, group) in (0u8..).zip(&mut self.groups) {
            *group = take(&mut unused).wrapping_neg();
            for plane in &self.presents {
                let here = plane.0.iter().fold(0u8, |n, &p| n.wrapping_add(u8::from(p == present)));
                *group = group.wrapping_add(here.into());
            }
            if *group > allowed * (u32::from(present) + 1) {
                return false;
            }
        }
        true
    }

    /// Splits the groups, the most crowded first, while some member has no part above `allowed`.
    #[inline(always)]
    fn split(&mut self, family: &Family, allowed: u32) -> bool {
        self.worst.clear();
        self.worst.resize(family.ranks.len().div_ceil(LANES), [0; LANES]);
        self.worst.as_flattened_mut()[family.ranks.len()..].fill(u32::MAX);
        while let Some(present) = self.most_crowded() {
            let size = take(&mut self.groups[present]) as usize;
            self.gather(present as u8);
            let mut least = u32::MAX;
            for ((block, _), worst) in family.blocks.iter().zip(&mut self.worst) {
                let parts = self.counter.count(
                    &self.members[..size],
                    present + 1,
                    #[inline(always)]
                    |secret| secret.exact(block),
                );
                let mut largest = *worst;
                for sizes in parts {
                    (0..LANES).for_each(|lane| largest[lane] = largest[lane].max(sizes[lane]));
                }
                least = largest.iter().fold(least, |least, &size| least.min(size));
                *worst = largest;
            }
            if least > allowed {
                return false;
            }
        }
        true
    }

    /// The group with most secrets to an answer, unless all are split.
    #[inline(always)]
    fn most_crowded(&self) -> Option<usize> {
        let (mut crowded, mut most) = (0, 0);
        for (present, &size) in self.groups.iter().enumerate() {
            let is_more = size * (crowded as u32 + 1) > most * (present as u32 + 1);
            (crowded, most) = if is_more { (present, size) } else { (crowded, most) };
        }
        (most > 0).then_some(crowded)
    }

    /// Moves a group to the front of `members`, with no branch to mispredict.
    #[inline(always)]
    fn gather(&mut self, present: u8) {
        let (members, mut count) = (&mut self.members[..], 0);
        for (probes, plane) in self.probes.chunks(LANES).zip(&self.presents) {
            for (probe, &theirs) in probes.iter().zip(&plane.0) {
                members[count] = probe;
                count += usize::from(theirs == present);
            }
        }
    }
}
