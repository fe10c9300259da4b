//! A strategy written out: a guess, and for each answer to it the tree that follows.
//!
//! ```text
//! 00 ─┬─ 0,0 ── 11                 Two digits of two symbols. An edge is `present,exact`, and
//!     └─ 1,1 ── 01 ── 2,0 ── 10    the winning answer has none.
//! ```
//!
//! A secret is found at the one node whose guess is that secret and agrees with the answers above
//! it. So counting such nodes by depth gives the distribution, with no game played.

mod formats;
mod reader;

use std::fmt;
use std::iter::successors;

use super::clue::Clue;
use crate::mastermind::scoring::score;
use crate::mastermind::{Error, Feedback, Rules};

/// The guess to make after any answers, for every secret of a game.
///
/// A place in the tree is named by the answers that lead to it. The root has none.
///
/// ```
/// use juegos::Work;
/// use juegos::mastermind::{Method, Rules, Strategy, score_guess};
///
/// let tree = Strategy::build(Rules::CLASSIC, Method::Knuth, Work::new())?.tree;
/// let (secret, mut answers) = (2521, Vec::new());
/// while tree.next_guess(&answers)? != secret {
///     answers.push(score_guess(secret, tree.next_guess(&answers)?, 4)?);
/// }
/// assert!(answers.len() < 5);
/// # Ok::<(), juegos::mastermind::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Tree {
    rules: Rules,
    root: Node,
    distribution: Vec<u64>,
}

/// A guess, and what follows each answer but the winning one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Node {
    guess: u64,
    branches: Vec<(Feedback, Node)>,
}

impl Node {
    /// The branches may come in any order.
    pub fn new(guess: u64, mut branches: Vec<(Feedback, Node)>) -> Self {
        branches.sort_by_key(|branch| branch.0);
        Self { guess, branches }
    }

    fn after(&self, answer: Feedback) -> Option<&Self> {
        self.branches.iter().find(|branch| branch.0 == answer).map(|branch| &branch.1)
    }

    /// Visits this node and then those below it, each with the clues that lead to it.
    fn walk(&self, clues: &mut Vec<Clue>, visit: &mut dyn FnMut(&Self, &[Clue])) {
        visit(self, clues);
        for &(feedback, ref next) in &self.branches {
            clues.push(Clue { guess: self.guess, feedback });
            next.walk(clues, visit);
            clues.pop();
        }
    }

    fn can_win(&self, clues: &[Clue], rules: Rules) -> bool {
        clues.iter().all(|clue| clue.allows(self.guess, rules))
    }
}

impl Tree {
    pub(super) fn new(rules: Rules, root: Node) -> Self {
        let mut distribution = Vec::new();
        root.walk(&mut Vec::new(), &mut |node, clues| {
            distribution.resize(distribution.len().max(clues.len() + 1), 0);
            distribution[clues.len()] += u64::from(node.can_win(clues, rules));
        });
        Self { rules: rules.without_max_attempts(), root, distribution }
    }

    /// The rules of its codes, with no limit on attempts.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The guesses summed over every secret.
    pub fn total(&self) -> u64 {
        (1..).zip(&self.distribution).map(|(guesses, games)| guesses * games).sum()
    }

    /// How many games are won in 1, 2, 3... guesses.
    pub fn distribution(&self) -> &[u64] {
        &self.distribution
    }

    /// The guess to make when the earlier ones got these answers.
    ///
    /// # Errors
    /// If no secret gives these answers, or one of them is the winning one.
    pub fn next_guess(&self, answers: &[Feedback]) -> Result<u64, Error> {
        Ok(self.node(answers)?.guess)
    }

    /// The answers that [`next_guess`](Self::next_guess) can get, but for the winning one, in
    /// ascending order.
    ///
    /// # Errors
    /// As [`next_guess`](Self::next_guess).
    pub fn branches(&self, answers: &[Feedback]) -> Result<Vec<Feedback>, Error> {
        Ok(self.node(answers)?.branches.iter().map(|branch| branch.0).collect())
    }

    /// The lowest secret that it never finds.
    fn missed_secret(&self) -> Option<u64> {
        if self.distribution.iter().sum::<u64>() == self.rules.code_count() {
            return None;
        }
        // However many codes there are, this passes only those that have a node.
        self.rules.codes().map(|code| code.code()).find(|&secret| {
            let answer = |node: &Node| score(secret, node.guess, self.rules.digits());
            let mut game = successors(Some(&self.root), |node| node.after(answer(node)));
            game.all(|node| node.guess != secret)
        })
    }

    fn node(&self, answers: &[Feedback]) -> Result<&Node, Error> {
        let digits = self.rules.digits();
        answers.iter().try_fold(&self.root, |node, &answer| {
            answer.check(digits)?;
            let missing =
                || if answer.wins(digits) { Error::GameOver } else { Error::Contradiction };
            node.after(answer).ok_or_else(missing)
        })
    }
}

impl fmt::Debug for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut shown = f.debug_struct("Tree");
        shown.field("rules", &self.rules).field("total", &self.total()).finish_non_exhaustive()
    }
}
