/// How a game stands, in any of the three games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(typescript, derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum State {
    /// Moves are accepted.
    Playing,
    /// The player won.
    Won,
    /// The player lost or gave up.
    Lost,
}

impl State {
    /// Whether the game has ended, either way.
    pub fn is_over(self) -> bool {
        self != Self::Playing
    }
}
