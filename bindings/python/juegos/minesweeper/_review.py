"""The moves of a game, and what the solver makes of them."""

from dataclasses import dataclass
from enum import IntEnum
from typing import TYPE_CHECKING

from .. import _calls as c
from .._core import STATES, State
from .._handles import Handle
from .._native import lib

if TYPE_CHECKING:
    from .. import _native as h


class Click(IntEnum):
    REVEAL = lib.JUEGOS_CLICK_REVEAL
    CHORD = lib.JUEGOS_CLICK_CHORD
    FLAG = lib.JUEGOS_CLICK_FLAG
    QUESTION = lib.JUEGOS_CLICK_QUESTION


class Verdict(IntEnum):
    """A guess is needless if some cell was certainly safe, and a blunder is a certain mine."""

    SAFE = lib.JUEGOS_VERDICT_SAFE
    FORCED_GUESS = lib.JUEGOS_VERDICT_FORCED_GUESS
    NEEDLESS_GUESS = lib.JUEGOS_VERDICT_NEEDLESS_GUESS
    BLUNDER = lib.JUEGOS_VERDICT_BLUNDER
    UNKNOWN = lib.JUEGOS_VERDICT_UNKNOWN

    def describe(self) -> str:
        return c.text(lib.juegos_verdict_describe(self))


@dataclass(frozen=True)
class Move:
    """A click that was made, whether or not it changed anything."""

    click: Click
    x: int
    y: int
    milliseconds: int


@dataclass(frozen=True)
class ReviewedMove(Move):
    """`game.rewound(index)` is the board that it was made on. A risk is None past the budget."""

    index: int
    risk: float | None
    least_risk: float | None
    verdict: Verdict


@dataclass(frozen=True)
class Review:
    """`moves` has the reveals and chords that opened something, and `clicks` counts all moves."""

    state: State
    milliseconds: int
    bbbv: int
    bbbv_done: int
    bbbv_per_second: float
    clicks: int
    efficiency: float
    survival: float
    moves: tuple[ReviewedMove, ...]
    description: str
    """One line: why the game was lost, or how well it was played."""


class _OwnedReview(Handle["h.JuegosReview"]):
    _destroy = lib.juegos_review_destroy


def move_of(move: "h.JuegosMinesweeperMove") -> Move:
    return c.record(Move, move, click=Click(move.click))


def _reviewed(move: "h.JuegosReviewedMove") -> ReviewedMove:
    unknown = {"risk": None, "least_risk": None} if move.risk < 0 else {}
    return c.record(
        ReviewedMove, move, click=Click(move.click), verdict=Verdict(move.verdict), **unknown
    )


def review_of(game: "h.JuegosMinesweeper") -> Review:
    owner = _OwnedReview._owning(lib.juegos_minesweeper_review(game))
    summary = c.result(lib.juegos_review_summary, owner._handle)
    return c.record(
        Review,
        summary,
        state=STATES[summary.state],
        moves=tuple(map(_reviewed, c.listed(lib.juegos_review_moves, owner._handle))),
        description=c.text(lib.juegos_review_describe(owner._handle)),
    )
