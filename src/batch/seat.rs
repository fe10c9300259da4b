//! One place in a batch, where games follow one another.

use serde::{Deserialize, Serialize};

use super::buffers::{Buffers, Shape};
use super::episode::{End, Episode};
use crate::game_seed;

/// So many illegal actions in a row cut a game short, or an agent that insists would never end it.
const MAX_ILLEGAL_IN_A_ROW: u8 = 100;

/// Which game a seat is playing and how far it has got: all that it takes to play it again.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Course {
    /// It is game `number` of this seed, and the next is `stride` further on.
    seed: u64,
    number: u64,
    stride: u64,
    /// The legal ones.
    actions: Vec<u32>,
    illegal_in_a_row: u8,
}

#[derive(Clone, Debug)]
pub struct Seat {
    pub game: Box<dyn Episode>,
    pub course: Course,
    reward: f64,
    end: End,
}

impl Seat {
    pub fn new(game: Box<dyn Episode>) -> Self {
        Self { game, course: Course::default(), reward: 0.0, end: End::NotYet }
    }

    pub fn begin(&mut self, seed: u64, number: u64, stride: u64) {
        let course = &mut self.course;
        (course.seed, course.number, course.stride) = (seed, number, stride);
        course.actions.clear();
        (course.illegal_in_a_row, self.reward, self.end) = (0, 0.0, End::NotYet);
        self.game.deal(game_seed(seed, number));
    }

    /// Deals the next game if this one has ended, and says whether it had.
    #[inline]
    pub fn renew(&mut self) -> bool {
        let (Course { seed, number, stride, .. }, has_ended) =
            (&self.course, self.end != End::NotYet);
        if has_ended {
            self.begin(*seed, number.wrapping_add(*stride), *stride);
        }
        has_ended
    }

    #[inline]
    pub fn step(&mut self, action: &[i64]) {
        if self.renew() {
            return;
        }
        match self.game.play(action) {
            Some(played) => {
                self.course.actions.extend(action.iter().map(|&number| number as u32));
                (self.course.illegal_in_a_row, (self.reward, self.end)) = (0, played);
            }
            None => self.refuse(1),
        }
    }

    fn refuse(&mut self, actions: u8) {
        self.course.illegal_in_a_row += actions;
        let is_stuck = self.course.illegal_in_a_row >= MAX_ILLEGAL_IN_A_ROW;
        (self.reward, self.end) = (0.0, if is_stuck { End::CutShort } else { End::NotYet });
    }

    /// Plays a course again. `None` if it is not one of this game.
    pub fn follow(&mut self, course: &Course, shape: &Shape) -> Option<()> {
        self.begin(course.seed, course.number, course.stride);
        let actions: Vec<_> = course.actions.iter().map(|&number| i64::from(number)).collect();
        for action in actions.chunks_exact(shape.action) {
            let is_choice = |&number: &i64| (number as usize) < shape.choices;
            (self.end == End::NotYet && action.iter().all(is_choice)).then(|| self.step(action))?;
        }
        let is_whole = self.course.actions == course.actions;
        if is_whole && course.illegal_in_a_row > 0 && self.end == End::NotYet {
            self.refuse(course.illegal_in_a_row);
        }
        is_whole.then_some(())
    }

    pub fn saved_game(&self) -> String {
        let Course { seed, number, actions, .. } = &self.course;
        self.game.saved(game_seed(*seed, *number), actions)
    }

    #[inline]
    pub fn write(&self, out: Buffers) {
        self.game.observe(out.observations, out.counters, out.masks);
        if self.end != End::NotYet {
            out.masks.fill(0);
        }
        (out.rewards[0], out.ends[0]) = (self.reward, self.end);
    }
}
