"""Levels and objectives: plain values, which become handles only for the length of a call."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Self

from .. import _calls as c
from .._arguments import checked
from .._handles import Handle
from .._json import Record, dumped, loaded, plain, typed
from .._native import lib
from ._obstacles import ObstacleDefinition, ObstacleKind
from ._pieces import Color

if TYPE_CHECKING:
    from .. import _native as h  # noqa: F401 (named in base classes)


class ObjectiveKind(IntEnum):
    EXPLOSIONS = lib.JUEGOS_OBJECTIVE_EXPLOSIONS
    CANDIES = lib.JUEGOS_OBJECTIVE_CANDIES
    JELLY = lib.JUEGOS_OBJECTIVE_JELLY
    CRATES = lib.JUEGOS_OBJECTIVE_CRATES
    OBSTACLE = lib.JUEGOS_OBJECTIVE_OBSTACLE
    SPECIALS = lib.JUEGOS_OBJECTIVE_SPECIALS


class Special(IntEnum):
    """A kind of special piece, as an objective asks for it."""

    STRIPED = 0
    WRAPPED = 1
    BOMB = 2
    FLYER = 3


class Rule(IntEnum):
    """A rule that a level switches on."""

    SQUARES = 0
    TAP = 1
    FINALE = 2
    PLAY_ON = 3


@checked
@dataclass(frozen=True)
class Objective(Record):
    """A count of explosions of one colour, and the bonus that they pay. The class methods make the
    other kinds. Validated when made."""

    color: Color | None
    count: int | None
    bonus: int
    kind: ObjectiveKind = ObjectiveKind.EXPLOSIONS
    obstacle: str | None = None
    special: Special | None = None

    def __post_init__(self) -> None:
        owner = OwnedObjective(self)
        vars(self).update(vars(self._read(loaded(lib.juegos_objective_to_json(owner._handle)))))

    @classmethod
    def _read(cls, data: dict[str, Any]) -> Self:
        """A file calls the count of that one kind `explosions`."""
        return super()._read(data | {"count": data["count"] or data["explosions"]})

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Pickles of 0.1 have `explosions`, and red and 0 where there is no colour or count."""
        if "explosions" in state:
            count = state.get("count") or state["explosions"] or None
            state |= {"count": count, "color": count and state["color"]}
        super().__setstate__(state)

    @classmethod
    def candies(cls, color: Color, count: int, bonus: int) -> Self:
        return cls(color, count, bonus, ObjectiveKind.CANDIES)

    @classmethod
    def jelly(cls, bonus: int) -> Self:
        return cls(None, None, bonus, ObjectiveKind.JELLY)

    @classmethod
    def crates(cls, bonus: int) -> Self:
        return cls(None, None, bonus, ObjectiveKind.CRATES)

    @classmethod
    def obstacles(cls, name: str, count: int | None, bonus: int) -> Self:
        """That many destroyed or gone out; with no count, none left on the board or to come."""
        return cls(None, count, bonus, ObjectiveKind.OBSTACLE, obstacle=name)

    @classmethod
    def specials(cls, special: Special, count: int, bonus: int) -> Self:
        return cls(None, count, bonus, ObjectiveKind.SPECIALS, special=special)

    def describe(self) -> str:
        owner = OwnedObjective(self)
        return c.text(lib.juegos_objective_describe(owner._handle))

    def label(self) -> str:
        """What it counts, such as "layers of jelly"."""
        owner = OwnedObjective(self)
        return c.text(lib.juegos_objective_label(owner._handle))


class OwnedObjective(Handle["h.JuegosObjective"]):
    _destroy = lib.juegos_objective_destroy

    def __init__(self, objective: Objective) -> None:
        self._own(lib.juegos_objective_from_json(dumped(plain(Objective, objective))))


@checked
@dataclass(frozen=True)
class Level(Record):
    """Validated when made. Use `dataclasses.replace` for a changed one. Its fields are the keys of
    a level in a world file."""

    _KEYS: ClassVar = {"objectives": "objective", "obstacles": "obstacle", "star_scores": "stars"}

    name: str
    rows: int
    columns: int
    min_score: int
    max_moves: int
    colors: int = 6
    objectives: tuple[Objective, ...] = ()
    board: str | None = None
    terrain: str | None = None
    specials: bool = False
    star_scores: tuple[int, int] | None = None
    move_bonus: int = 0
    id: str | None = None
    target_win_rate: float | None = None
    fixed: bool = False
    fields: Mapping[str, str] = field(default_factory=dict, hash=False)
    move_range: tuple[int, int] | None = None
    rules: tuple[Rule, ...] = ()
    weights: Mapping[Color, int] = field(default_factory=dict, hash=False)
    queue: str | None = None
    obstacles: tuple[ObstacleDefinition, ...] = ()

    def __post_init__(self) -> None:
        """Levels compare equal to those read back only if kept in the library's own form."""
        checked_level = OwnedLevel._owning(lib.juegos_level_from_json(self._json))
        vars(self).update(vars(checked_level.level()))

    @cached_property
    def _json(self) -> bytes:
        return dumped(plain(Level, self))

    def describe(self) -> str:
        owner = OwnedLevel(self)
        return c.text(lib.juegos_level_describe(owner._handle))

    def warnings(self) -> list[str]:
        """Obstacles that nothing can reach, and cells that nothing can refill."""
        owner = OwnedLevel(self)
        return c.text(lib.juegos_level_warnings(owner._handle)).splitlines()

    def warning_cells(self) -> list[tuple[int, int]]:
        """The cells that those warnings are about, each as (x, y)."""
        owner = OwnedLevel(self)
        cells = c.listed(lib.juegos_level_warning_cells, owner._handle)
        return [(at % self.columns, at // self.columns) for at, odd in enumerate(cells) if odd]

    def obstacle_kinds(self) -> list[ObstacleKind]:
        """Those of `obstacles`, and then the terrain's jelly and crates."""
        owner = OwnedLevel(self)
        kinds = loaded(lib.juegos_level_obstacle_kinds_json(owner._handle))
        return [typed(ObstacleKind, kind) for kind in kinds]

    def describe_obstacle(self, kind: int) -> tuple[str, str]:
        """A kind's name for a player, and what it does, in the language in use."""
        owner = OwnedLevel(self)
        name = c.text(lib.juegos_level_obstacle_describe(owner._handle, kind))
        return name, c.text(lib.juegos_level_obstacle_describe_properties(owner._handle, kind))

    def stars_for(self, score: int) -> int:
        """The stars of a win with this final score: 1 to 3."""
        owner = OwnedLevel(self)
        return c.result(lib.juegos_level_stars_for, owner._handle, score)


class OwnedLevel(Handle["h.JuegosLevel"]):
    _destroy = lib.juegos_level_destroy

    def __init__(self, level: Level) -> None:
        """As part of a world, because a stored level may hold scores that a new one may not."""
        world = lib.juegos_world_from_json(b'{"name": "w", "level": [%s]}' % level._json)
        handle = lib.juegos_world_remove_level(world, 0)
        lib.juegos_world_destroy(world)
        self._own(handle)

    def level(self) -> Level:
        return Level._read(loaded(lib.juegos_level_to_json(self._handle)))
