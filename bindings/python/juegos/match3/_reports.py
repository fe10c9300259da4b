"""The bots, and what analysis and tuning report."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Self, TypeVar

from .. import _calls as c
from .._core import WinRate
from .._json import Record, typed
from .._native import lib

T = TypeVar("T")


class Bot(IntEnum):
    RANDOM = lib.JUEGOS_BOT_RANDOM
    GREEDY = lib.JUEGOS_BOT_GREEDY
    EXPERT = lib.JUEGOS_BOT_EXPERT
    MASTER = lib.JUEGOS_BOT_MASTER

    def describe(self) -> str:
        return c.text(lib.juegos_bot_describe(self))


class Change(IntEnum):
    """What tuning changes: the limit on moves, or the score and the objectives' counts."""

    MOVES = 0
    GOALS = 1


class Reach(IntEnum):
    """Whether a tuned level meets its target, as NEAREST says, or else why not."""

    NEAREST = 0
    TOO_EASY = 1
    TOO_HARD = 2
    KEPT = 3
    TOO_COARSE = 4


@dataclass(frozen=True)
class Estimate:
    """People's win rate on a level, with its interval."""

    win_rate: float
    low: float
    high: float


@dataclass(frozen=True)
class PlayerModel(Record):
    """How people's rates follow the bots': their log-odds are `offset` plus the bots', weighted.
    `error` is its mean miss on play-tested levels that were left out of the fit."""

    levels: int
    attempts: int
    error: float
    offset: float
    weights: dict[Bot, float]


def _with_win_rate(data: dict[str, Any]) -> dict[str, Any]:
    """In JSON, a rate and its interval are keys of the report itself."""
    rate = {key: data[key] for key in ("games", "wins", "low", "high")}
    return data | {"win_rate": rate | {"rate": data["win_rate"]}}


@dataclass(frozen=True)
class BotReport(Record):
    """How one bot did on one level. The averages are None if it never won."""

    win_rate: WinRate
    expected_attempts: float | None
    moves_to_spare: float | None
    score_percentiles: tuple[int, int, int]
    lacked_score: int
    lacked_objectives: list[int]
    saved_by_extra_moves: float | None = None
    """The share of losses that 5 more moves would win."""

    @classmethod
    def _read(cls, data: dict[str, Any]) -> Self:
        data |= {f"lacked_{key}": losses for key, losses in data["lacked"].items()}
        return super()._read(_with_win_rate(data) | {"score_percentiles": data["score"].values()})


@dataclass(frozen=True)
class LevelReport(Record):
    """How the bots did on one level, and a flag for each thing that may stand out."""

    bots: dict[Bot, BotReport]
    trivial: bool
    impossible: bool
    spike: bool
    cliff: bool = False
    off_target: bool = False
    win_rate: WinRate | None = None
    """The greedy bot's, or else the strongest's."""
    stars_out_of_reach: bool = False
    players: Estimate | None = None
    unfinished: list[list[float | None]] | None = None
    """By rows, the share of losses in which each cell still held an obstacle that was asked for."""

    @classmethod
    def _read(cls, data: dict[str, Any]) -> Self:
        flags = (name for name, hint in cls.__annotations__.items() if hint is bool)
        return super()._read(data | {flag: flag in data["flags"] for flag in flags})


@dataclass(frozen=True)
class TunedLevel(Record):
    """`win_rate` is the bot's, on games that had no part in the tuning."""

    target: float | None
    reach: Reach
    max_moves: int
    win_rate: WinRate
    players: Estimate | None = None

    @classmethod
    def _read(cls, data: dict[str, Any]) -> Self:
        return super()._read(_with_win_rate(data))


class Reports(list[T]):
    """One for each level asked for, in the order of the world."""

    players: PlayerModel | None = None
    """If play-tests were given."""


def read_reports(kind: type[T], data: dict[str, Any]) -> Reports[T]:
    reports = Reports(typed(kind, level) for level in data["levels"])
    reports.players = typed(PlayerModel, data["players"])
    return reports
