"""Minesweeper. A cell is (x, y), from (0, 0) at the top left."""

from ._game import (
    Aid,
    Cell,
    Difficulty,
    Effort,
    Game,
    Hint,
    Layout,
    Metrics,
    Position,
    Rect,
    Reveal,
    Rules,
    Size,
    StartRule,
    autoplay,
)
from ._records import BestTime, BestTimes, Results, Statistics, best_times
from ._review import Click, Move, Review, ReviewedMove, Verdict

__all__ = [
    "Aid",
    "BestTime",
    "BestTimes",
    "Cell",
    "Click",
    "Difficulty",
    "Effort",
    "Game",
    "Hint",
    "Layout",
    "Metrics",
    "Move",
    "Position",
    "Rect",
    "Results",
    "Reveal",
    "Review",
    "ReviewedMove",
    "Rules",
    "Size",
    "StartRule",
    "Statistics",
    "Verdict",
    "autoplay",
    "best_times",
]
