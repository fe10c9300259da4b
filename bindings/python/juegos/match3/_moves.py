"""Moves, boosters and edits, and what they do."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cache, lru_cache
from struct import unpack, unpack_from
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from .. import _calls as c
from .._arguments import Numbers, checked, exactly
from .._core import STATES, State
from .._json import typed
from .._native import ffi, lib
from ._obstacles import Obstacle, ObstacleKind, read_obstacle
from ._pieces import Color, Piece, PieceKind, read_color, read_piece

if TYPE_CHECKING:
    from .. import _native as h


class Move(NamedTuple):
    """A swap, or a tap, whose two cells are the same."""

    x: int
    y: int
    to_x: int
    to_y: int


class SwapCheck(IntEnum):
    LEGAL = lib.JUEGOS_SWAP_LEGAL
    NOT_ADJACENT = lib.JUEGOS_SWAP_NOT_ADJACENT
    NO_LINE = lib.JUEGOS_SWAP_NO_LINE
    NO_PIECE = lib.JUEGOS_SWAP_NO_PIECE
    COVERED = lib.JUEGOS_SWAP_COVERED


class ActionKind(IntEnum):
    SWAP = lib.JUEGOS_ACTION_SWAP
    EXTRA_MOVES = lib.JUEGOS_ACTION_EXTRA_MOVES
    HAMMER = lib.JUEGOS_ACTION_HAMMER
    SHUFFLE = lib.JUEGOS_ACTION_SHUFFLE
    TAKE_MOVES = lib.JUEGOS_ACTION_TAKE_MOVES
    HIT = lib.JUEGOS_ACTION_HIT
    PUT = lib.JUEGOS_ACTION_PUT
    SET_OBSTACLE = lib.JUEGOS_ACTION_SET_OBSTACLE


@checked
class Action(NamedTuple):
    """A move, a booster or an edit. Only a move costs a move."""

    kind: ActionKind
    cells: Move = Move(0, 0, 0, 0)
    moves: int = 0
    targets: tuple[tuple[int, int], ...] = ()
    piece: Piece | None = None
    obstacle: str = ""
    layers: int = 0

    @classmethod
    def swap(cls, move: Numbers) -> Self:
        return cls(ActionKind.SWAP, Move(*exactly(4, move, "move")))

    @classmethod
    def extra_moves(cls, moves: int) -> Self:
        """It also revives a lost game."""
        return cls(ActionKind.EXTRA_MOVES, moves=moves)

    @classmethod
    def hammer(cls, x: int, y: int) -> Self:
        return cls(ActionKind.HAMMER, Move(x, y, 0, 0))

    @classmethod
    def shuffle(cls) -> Self:
        return cls(ActionKind.SHUFFLE)

    @classmethod
    def hit(cls, cells: Iterable[Numbers]) -> Self:
        """Edit: these cells, each an (x, y), are hit as by a blast."""
        return cls(ActionKind.HIT, targets=tuple(exactly(2, cell, "cells") for cell in cells))

    @classmethod
    def put(cls, x: int, y: int, piece: Piece) -> Self:
        """Edit: a cell that holds a piece gets this one instead."""
        return cls(ActionKind.PUT, Move(x, y, 0, 0), piece=piece)

    @classmethod
    def set_obstacle(cls, x: int, y: int, name: str, layers: int) -> Self:
        """Edit: a cell gets 0 to 7 layers of one of the level's obstacles."""
        return cls(ActionKind.SET_OBSTACLE, Move(x, y, 0, 0), obstacle=name, layers=layers)

    @classmethod
    def take_moves(cls, moves: int) -> Self:
        """Edit: this many of the moves left are lost."""
        return cls(ActionKind.TAKE_MOVES, moves=moves)


@dataclass(frozen=True)
class Outcome:
    state: State
    points: int
    candies: int
    waves: int
    reshuffled: bool


class EventKind(IntEnum):
    SWAP = lib.JUEGOS_EVENT_SWAP
    EXPLOSION = lib.JUEGOS_EVENT_EXPLOSION
    REMOVE = lib.JUEGOS_EVENT_REMOVE
    OBJECTIVE = lib.JUEGOS_EVENT_OBJECTIVE
    FALL = lib.JUEGOS_EVENT_FALL
    NEW_CANDY = lib.JUEGOS_EVENT_NEW_CANDY
    RESHUFFLE = lib.JUEGOS_EVENT_RESHUFFLE
    PLACE = lib.JUEGOS_EVENT_PLACE
    END = lib.JUEGOS_EVENT_END
    COMBO = lib.JUEGOS_EVENT_COMBO
    FIRE = lib.JUEGOS_EVENT_FIRE
    HIT = lib.JUEGOS_EVENT_HIT
    BLAST = lib.JUEGOS_EVENT_BLAST
    JELLY = lib.JUEGOS_EVENT_JELLY
    CRATE = lib.JUEGOS_EVENT_CRATE
    MAKE = lib.JUEGOS_EVENT_MAKE
    PROGRESS = lib.JUEGOS_EVENT_PROGRESS
    SLIDE = lib.JUEGOS_EVENT_SLIDE
    MOVE_BONUS = lib.JUEGOS_EVENT_MOVE_BONUS
    HAMMER = lib.JUEGOS_EVENT_HAMMER
    EXTRA_MOVES = lib.JUEGOS_EVENT_EXTRA_MOVES
    WEAR = lib.JUEGOS_EVENT_WEAR
    TAP = lib.JUEGOS_EVENT_TAP
    STRIKE = lib.JUEGOS_EVENT_STRIKE
    FLIGHT = lib.JUEGOS_EVENT_FLIGHT
    EXIT = lib.JUEGOS_EVENT_EXIT
    NEW_OBSTACLE = lib.JUEGOS_EVENT_NEW_OBSTACLE
    DISCARD = lib.JUEGOS_EVENT_DISCARD
    SPREAD = lib.JUEGOS_EVENT_SPREAD
    FINALE = lib.JUEGOS_EVENT_FINALE
    PUT = lib.JUEGOS_EVENT_PUT
    SET_OBSTACLE = lib.JUEGOS_EVENT_SET_OBSTACLE
    TAKE_MOVES = lib.JUEGOS_EVENT_TAKE_MOVES


@dataclass(frozen=True)
class Event:
    """One thing that a move did, as the C header describes each kind. Unused numbers are 0."""

    kind: EventKind
    wave: int
    x: int
    y: int
    to_x: int
    to_y: int
    color: Color | None
    number: int
    points: int


@dataclass(frozen=True)
class Step:
    """An event, with the rest of what it takes to draw it."""

    event: Event
    piece: Piece | None
    origin: tuple[int, int] | None
    """An explosion's middle, the start of what enters, or a placed piece's old cell."""
    done: int
    asked: int = 0
    """For PROGRESS, all that the objective has now counted, and all that it asks for."""
    obstacle: Obstacle | None = None
    """One that moves, enters or goes out; or one that wears, spreads or is set, as it then is."""


def read_move(move: "h.JuegosMove") -> Move:
    return Move(move.x, move.y, move.to_x, move.to_y)


# An agent lists moves and swaps all day, and looking these up costs far less than making them.
_outcome = lru_cache(1024)(Outcome)


@cache
def _move(packed: bytes) -> Move:
    """The largest board has about 3,000."""
    return Move(*unpack("4I", packed))


def c_move(move: Numbers) -> Any:
    return move if type(move) is Move else exactly(4, move, "move")


def read_moves(moves: "h.Pointer[h.JuegosMove]", count: int) -> list[Move]:
    return list(map(_move, unpack_from("16s" * count, ffi.buffer(moves))))


def read_outcome(outcome: "h.JuegosOutcome") -> Outcome:
    state = STATES[outcome.state]
    return _outcome(state, outcome.points, outcome.candies, outcome.waves, outcome.reshuffled)


def read_event(event: "h.JuegosEvent") -> Event:
    return c.record(Event, event, kind=EventKind(event.kind), color=read_color(event.color))


def read_step(step: "h.JuegosStep") -> Step:
    origin = (step.origin_x, step.origin_y) if step.has_origin else None
    event = read_event(step.event)
    has_obstacle = step.obstacle.layers or event.kind in _MAY_LEAVE_NO_LAYER
    obstacle = read_obstacle(step.obstacle) if has_obstacle else None
    return Step(event, read_piece(step.piece), origin, step.done, step.asked, obstacle)


_MAY_LEAVE_NO_LAYER = (EventKind.WEAR, EventKind.JELLY, EventKind.CRATE, EventKind.SET_OBSTACLE)


def read_action(data: dict[str, Any], kinds: Sequence[ObstacleKind]) -> Action:
    def place(key: str) -> Iterable[int]:
        return tuple(data[key].values()) if key in data else (0, 0)

    piece = data.get("piece")
    return Action(
        typed(ActionKind, data["kind"]),
        Move(*place("from" if "from" in data else "cell"), *place("to")),
        data.get("moves", 0),
        tuple((cell["x"], cell["y"]) for cell in data.get("cells", ())),
        piece and Piece(typed(PieceKind, piece["kind"]), typed(Color, piece["color"])),
        kinds[data["obstacle"]].name if "obstacle" in data else "",
        data.get("layers", 0),
    )
