"""Obstacles: how a level gives them, their properties, and those of a cell."""

from dataclasses import dataclass
from enum import IntEnum
from typing import TYPE_CHECKING, NamedTuple

from .._arguments import checked
from .._json import Record, loaded, typed
from .._native import lib
from ._pieces import Color

if TYPE_CHECKING:
    from .. import _native as h


class Place(IntEnum):
    UNDER = lib.JUEGOS_PLACE_UNDER
    OVER = lib.JUEGOS_PLACE_OVER
    CELL = lib.JUEGOS_PLACE_CELL


class Motion(IntEnum):
    FIXED = lib.JUEGOS_MOTION_FIXED
    FALLS = lib.JUEGOS_MOTION_FALLS
    SWAPS = lib.JUEGOS_MOTION_SWAPS


class Cause(IntEnum):
    """What takes a layer from an obstacle."""

    LINE = 0
    BESIDE = 1
    BLAST = 2
    BOMB = 3
    SPILL = 4


@checked
@dataclass(frozen=True)
class ObstacleDefinition(Record):
    """A kind of obstacle and where a level has it; the level validates it. With a `place` it
    defines its name. Without one, the name and the properties left out are the catalogue's."""

    name: str
    map: str | None = None
    supply: int = 0
    at_once: int | None = None
    place: Place | None = None
    hit_by: tuple[Cause, ...] | None = None
    size: tuple[int, int] | None = None
    color: Color | None = None
    motion: Motion | None = None
    exits: bool | None = None
    spreads: bool | None = None
    source: bool | None = None


@dataclass(frozen=True)
class ObstacleKind(Record):
    """All the properties of a kind: enough to draw one that the program has never heard of."""

    name: str
    place: Place
    hit_by: tuple[Cause, ...]
    size: tuple[int, int]
    color: Color | None
    motion: Motion
    exits: bool
    spreads: bool
    source: bool


def obstacle_catalogue() -> list[ObstacleKind]:
    """The kinds that a level may use by name alone."""
    return [typed(ObstacleKind, kind) for kind in loaded(lib.juegos_obstacle_catalogue_json())]


class Obstacle(NamedTuple):
    kind: int
    """Its index in `Level.obstacle_kinds`."""
    layers: int
    part: tuple[int, int]
    """Where this cell lies in the obstacle's block, from its top left."""


class Obstacles(NamedTuple):
    """What lies beneath a cell's piece, and what covers that piece or takes its place."""

    under: Obstacle | None
    top: Obstacle | None


def read_obstacle(held: "h.JuegosObstacle") -> Obstacle:
    return Obstacle(held.kind, held.layers, (held.part_x, held.part_y))


def read_obstacles(cell: "h.JuegosObstacles") -> Obstacles:
    return Obstacles(*(read_obstacle(at) if at.layers else None for at in (cell.under, cell.top)))
