//! The file of best times.

use serde::{Deserialize, Serialize};

use super::game::stated_rules;
use crate::Mistake;
use crate::file::MIB;
use crate::file::stored::Stored;
use crate::minesweeper::{BestTime, BestTimes};
use crate::mistake::Blame;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TimesRecord {
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    time: Vec<TimeRecord>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct TimeRecord {
    name: String,
    width: u32,
    height: u32,
    mines: u32,
    start: String,
    milliseconds: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bbbv: Option<u32>,
}

impl Stored for BestTimes {
    const KIND: &str = "minesweeper best times";
    const LIMIT: u64 = 32 * MIB;
    const FORMAT: u64 = 3;
    type Record = TimesRecord;

    fn to_record(&self) -> TimesRecord {
        let record = |time: &BestTime| TimeRecord {
            name: time.name().into(),
            width: time.rules().width(),
            height: time.rules().height(),
            mines: time.rules().mines(),
            start: time.rules().start().to_string(),
            milliseconds: time.milliseconds(),
            date: time.date(),
            bbbv: time.bbbv(),
        };
        TimesRecord { time: self.all().iter().map(record).collect() }
    }

    fn from_record(record: TimesRecord) -> Result<Self, Mistake> {
        let read = |time: TimeRecord| {
            let rules = stated_rules(time.width, time.height, time.mines, &time.start)?;
            let named = BestTime::new(&time.name, rules, time.milliseconds).blame("name")?;
            let dated = named.with_details(time.date, None).blame("date")?;
            dated.with_details(time.date, time.bbbv).blame("bbbv")
        };
        let times = (1..).zip(record.time).map(|(number, time)| {
            read(time).map_err(|mistake| mistake.inside(number).inside("time"))
        });
        times.collect::<Result<_, _>>().map(Self::new)
    }
}
