//! Where a row keeps a level's objectives and obstacles.

use serde_json::Value;

use super::slot::Slot;

/// Which columns of its row each item of a level's lists is in. Those left empty are passed over.
#[derive(Clone, Debug, Default)]
pub struct Lists {
    pub objectives: Vec<u32>,
    pub obstacles: Vec<String>,
}

impl Lists {
    pub fn of(values: &[(&Slot, Value)]) -> Self {
        let mut lists = Self::default();
        for (slot, _) in values {
            match slot {
                Slot::Objective(number, _) => lists.objectives.push(*number),
                Slot::Obstacle(name, _) if !lists.obstacles.contains(name) => {
                    lists.obstacles.push(name.clone())
                }
                _ => {}
            }
        }
        lists.objectives.sort_unstable();
        lists.objectives.dedup();
        lists.obstacles.sort_by_cached_key(|name| {
            let order = Slot::Obstacle(name.clone(), "order");
            values
                .iter()
                .find(|found| *found.0 == order)
                .and_then(|found| found.1.as_u64())
                .unwrap_or(u64::MAX)
        });
        lists
    }

    /// The slots that may have fed a key of the definition, the likeliest first.
    pub fn slots_of(&self, key: &str) -> Vec<Slot> {
        let steps = Vec::from_iter(key.split('.'));
        let index = steps
            .get(1)
            .and_then(|nth| nth.parse::<usize>().ok()?.checked_sub(1))
            .unwrap_or(usize::MAX);
        match steps[..] {
            ["fields", _, ..] => vec![Slot::Field(key["fields.".len()..].into())],
            ["objective", _, key, ..] => {
                let twin = match key {
                    "explosions" => "count",
                    "obstacle" | "special" => "kind",
                    _ => key,
                };
                let slot = |key| Slot::of_objective(*self.objectives.get(index)?, key);
                [key, twin].into_iter().filter_map(slot).collect()
            }
            ["obstacle", _, ..] => {
                let all =
                    self.obstacles.get(index).into_iter().flat_map(|name| Slot::of_obstacle(name));
                let mut slots = Vec::from_iter(all);
                slots.sort_by_key(|slot| steps.get(2) != Some(&slot.key()));
                slots
            }
            _ => Slot::inside(key).chain(Slot::of_level(steps[0])).collect(),
        }
    }
}
