//! The file of statistics.

use serde::{Deserialize, Serialize};

use super::game::stated_rules;
use crate::Mistake;
use crate::file::stored::Stored;
use crate::file::{MIB, worded};
use crate::minesweeper::{Results, Statistics};
use crate::mistake::Blame;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StatisticsRecord {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    board: Vec<BoardRecord>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BoardRecord {
    width: u32,
    height: u32,
    mines: u32,
    start: String,
    results: Results,
}

impl Stored for Statistics {
    const KIND: &str = "minesweeper statistics";
    const LIMIT: u64 = 32 * MIB;
    const FORMAT: u64 = 3;
    type Record = StatisticsRecord;

    fn to_record(&self) -> StatisticsRecord {
        let boards = self.all().map(|(rules, results)| BoardRecord {
            width: rules.width(),
            height: rules.height(),
            mines: rules.mines(),
            start: rules.start().to_string(),
            results,
        });
        StatisticsRecord { board: boards.collect() }
    }

    fn from_record(record: StatisticsRecord) -> Result<Self, Mistake> {
        let mut all = Self::default();
        for (number, board) in (1..).zip(record.board) {
            all.read(board).map_err(|mistake| mistake.inside(number).inside("board"))?;
        }
        Ok(all)
    }
}

impl Statistics {
    fn read(&mut self, board: BoardRecord) -> Result<(), Mistake> {
        let rules = stated_rules(board.width, board.height, board.mines, &board.start)?;
        let results = board.results;
        let ended = [results.wins, results.losses_by_luck, results.losses_by_mistake];
        let agree = ended.map(u64::from).iter().sum::<u64>() <= results.games.into()
            && results.streak <= results.best_streak
            && results.best_streak.max(results.aided_wins) <= results.wins
            && (0.0..f64::INFINITY).contains(&results.best_bbbv_per_second);
        if !agree {
            let cause = worded!("the figures contradict each other", "las cifras se contradicen");
            return Err(cause).blame("results");
        }
        let twice = worded!("this board is listed twice", "este tablero aparece dos veces");
        self.0.insert(rules, results).map_or(Ok(()), |_| Err(twice).blame("width"))
    }
}
