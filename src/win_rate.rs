/// The wins in a sample of games, and what they say of the true rate.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize)]
#[cfg_attr(typescript, derive(tsify::Tsify), tsify(large_number_types_as_bigints))]
#[non_exhaustive]
pub struct WinRate {
    /// The games played.
    pub games: u64,
    /// The games won.
    pub wins: u64,
    /// The share of games won, from 0 to 1.
    pub rate: f64,
    /// The low end of the 95% Wilson interval.
    pub low: f64,
    /// Its high end.
    pub high: f64,
}

impl WinRate {
    /// That of games counted elsewhere. `None` if `games` is 0 or under `wins`.
    pub fn from_counts(games: u64, wins: u64) -> Option<Self> {
        (games > 0 && wins <= games).then(|| Self::new(games, wins))
    }

    /// There must be at least one game.
    pub(crate) fn new(games: u64, wins: u64) -> Self {
        const Z: f64 = 1.959_963_984_540_054;
        let (n, rate) = (games as f64, wins as f64 / games as f64);
        let centre = rate + Z * Z / (2.0 * n);
        let margin = Z * (rate * (1.0 - rate) / n + Z * Z / (4.0 * n * n)).sqrt();
        let [low, high] = [centre - margin, centre + margin].map(|end| end / (1.0 + Z * Z / n));
        Self { games, wins, rate, low: low.clamp(0.0, rate), high: high.clamp(rate, 1.0) }
    }
}

#[cfg(test)]
#[test]
fn intervals_match_the_textbook_values() {
    let ends = |games, wins| {
        let rate = WinRate::new(games, wins);
        format!("{:.4} {:.4}", rate.low, rate.high)
    };
    assert_eq!(
        [ends(100, 50), ends(10, 0), ends(10, 10)],
        ["0.4038 0.5962", "0.0000 0.2775", "0.7225 1.0000"]
    );
}
