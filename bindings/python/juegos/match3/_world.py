"""Worlds: their levels, their files, and their analysis and tuning."""

import math
from collections.abc import Iterable
from datetime import date, time
from decimal import Decimal
from numbers import Integral, Real
from typing import TYPE_CHECKING, Any, Self

from .. import _calls as c
from .._arguments import Numbers, c_array, checked
from .._calls import Path, Progress
from .._handles import Cloned, Handle
from .._json import dumped, loaded, plain
from .._native import ffi, lib
from ._level import Level, OwnedLevel
from ._reports import Bot, Change, LevelReport, Reports, TunedLevel, read_reports

if TYPE_CHECKING:
    from .. import _native as h  # noqa: F401 (named in base classes)


def _cell(cell: object) -> object:
    """A number stays one, so that 12.375 is never read as thousands. NaN is pandas' empty cell."""
    if cell is None or isinstance(cell, bool):
        return cell
    if isinstance(cell, Integral) and abs(int(cell)) > 2**53:
        return str(cell)  # A float would lose its last digits.
    if isinstance(cell, Real | Decimal):
        return None if math.isnan(cell) else plain(float, cell)
    if isinstance(cell, date | time):
        return {"date": cell.isoformat().removesuffix("T00:00:00")}
    return str(cell)


def _sample(
    games: int | None,
    seed: int,
    levels: Iterable[int] | None,
    attempts: str | None,
    wins: str | None,
) -> dict[str, Any]:
    """The options that analysis and tuning share."""
    counts = {"games": plain(int, games), "seed": plain(int, seed)}
    return counts | {"levels": plain(list[int], levels), "attempts": attempts, "wins": wins}


class _OwnedAnalysis(Handle["h.JuegosAnalysis"]):
    _destroy = lib.juegos_analysis_destroy


@checked
class World(Cloned["h.JuegosWorld"]):
    """A name and one path of levels."""

    _destroy = lib.juegos_world_destroy
    _clone = lib.juegos_world_clone

    def __init__(self, name: str, levels: Iterable[Level] = ()) -> None:
        self._own(lib.juegos_world_create(c.encoded(name)))
        for level in levels:
            self.add_level(level)

    @classmethod
    def built_in(cls, name: str) -> Self:
        """A world that comes with the library, by one of `built_in_names`."""
        return cls._owning(lib.juegos_world_built_in(c.encoded(name)))

    @classmethod
    def built_in_names(cls) -> list[str]:
        names: list[str] = []
        while name := c.text(lib.juegos_world_built_in_name(len(names))):
            names.append(name)
        return names

    @classmethod
    def from_toml(cls, text: str) -> Self:
        return cls._owning(lib.juegos_world_from_toml(c.encoded(text)))

    @classmethod
    def from_csv(cls, text: str) -> Self:
        return cls._owning(lib.juegos_world_from_csv(c.encoded(text)))

    @classmethod
    def from_rows(cls, sheet_name: str, rows: Iterable[Iterable[object]]) -> Self:
        """Reads a sheet's cells from A1, as openpyxl gives them. None is an empty cell."""
        cells = dumped([list(map(_cell, row)) for row in rows])
        return cls._owning(lib.juegos_world_from_cells(c.encoded(sheet_name), cells))

    @classmethod
    def required_columns_in(cls, rows: Iterable[Iterable[object]]) -> int:
        """How many of the five columns that a level needs a sheet has. Among the sheets of a
        workbook, the one with most holds the levels."""
        sheet = [["" if cell is None else str(cell) for cell in row] for row in rows]
        columns = max(map(len, sheet), default=0)
        padded = (cell for row in sheet for cell in row + [""] * (columns - len(row)))
        texts = [ffi.new("char[]", c.encoded(cell)) for cell in padded]
        cells = ffi.new("char *[]", texts)
        return c.result(lib.juegos_world_required_columns_in, cells, len(sheet), columns)

    @classmethod
    def load(cls, path: Path) -> Self:
        return cls._owning(lib.juegos_world_load(c.encoded(path)))

    @classmethod
    def from_bytes(cls, file_name: str, data: Numbers) -> Self:
        """As `load`, for a file of this name whose contents are already in memory."""
        held = c_array("uint8_t[]", data, "data")
        return cls._owning(lib.juegos_world_from_bytes(c.encoded(file_name), held, len(held)))

    def to_bytes(self, file_name: str) -> bytes:
        """What `save` would write to a file of this name."""
        return c.to_bytes(c.listed(lib.juegos_world_to_bytes, self._handle, c.encoded(file_name)))

    def to_toml(self) -> str:
        return c.text(lib.juegos_world_to_toml(self._handle))

    def to_csv(self) -> str:
        return c.text(lib.juegos_world_to_csv(self._handle))

    def to_rows(self, sheet_name: str) -> list[list[str]]:
        """The cells from which `from_rows` gives this world back, for a sheet of that name."""
        name, sides = c.encoded(sheet_name), ffi.new("size_t[2]")
        world = self.clone()  # Another thread may change this one between the two calls.
        c.check(lib.juegos_world_to_rows_count(world._handle, name, sides, sides + 1))
        rows, columns = sides
        cells = c.filled(rows * columns, lib.juegos_world_to_rows, world._handle, name)
        return [[c.text(cells[y * columns + x]) for x in range(columns)] for y in range(rows)]

    def warnings(self) -> list[str]:
        """What is allowed but probably not meant, such as a heading that looks misspelt."""
        return c.text(lib.juegos_world_warnings(self._handle)).splitlines()

    def save(self, path: Path) -> None:
        c.check(lib.juegos_world_save(self._handle, c.encoded(path)))

    def __reduce__(self) -> Any:
        return self.from_toml, (self.to_toml(),), self.identity

    def __setstate__(self, identity: str) -> None:
        """An identity that comes from the name must go on following it."""
        if identity != self.identity:
            self.identity = identity

    def __eq__(self, other: object) -> bool:
        return isinstance(other, World) and (self.name, self.levels) == (other.name, other.levels)

    def __hash__(self) -> int:
        """The same for all, because every part of a world can change while it is a key."""
        return 0

    def __repr__(self) -> str:
        return self._repr(name=repr(self.name), levels=self._count())

    def __str__(self) -> str:
        return self.describe()

    def describe(self) -> str:
        return c.text(lib.juegos_world_describe(self._handle))

    @property
    def name(self) -> str:
        return c.text(lib.juegos_world_name(self._handle))

    @name.setter
    def name(self, name: str) -> None:
        c.check(lib.juegos_world_set_name(self._handle, c.encoded(name)))

    @property
    def identity(self) -> str:
        """What progress and saved games are filed under. It comes from the world's file, or else
        from its name; set it if the files may be installed anywhere."""
        return c.text(lib.juegos_world_identity(self._handle))

    @identity.setter
    def identity(self, identity: str) -> None:
        c.check(lib.juegos_world_set_identity(self._handle, c.encoded(identity)))

    @property
    def levels(self) -> tuple[Level, ...]:
        world = self.clone()  # Another thread may change this one meanwhile.
        handles = (lib.juegos_world_level(world._handle, at) for at in range(world._count()))
        return tuple(Level._read(loaded(lib.juegos_level_to_json(level))) for level in handles)

    def add_level(self, level: Level) -> None:
        owner = OwnedLevel(level)
        c.check(lib.juegos_world_add_level(self._handle, owner._handle))
        owner._disown()

    def insert_level(self, index: int, level: Level) -> None:
        owner = OwnedLevel(level)
        c.check(lib.juegos_world_insert_level(self._handle, index, owner._handle))
        owner._disown()

    def move_level(self, index: int, to: int) -> None:
        c.check(lib.juegos_world_move_level(self._handle, index, to))

    def remove_level(self, index: int) -> Level:
        return OwnedLevel._owning(lib.juegos_world_remove_level(self._handle, index)).level()

    def analyze(
        self,
        bots: Iterable[Bot] | None = None,
        games: int | None = None,
        seed: int = 0,
        *,
        levels: Iterable[int] | None = None,
        attempts: str | None = None,
        wins: str | None = None,
        threads: int = 0,
        progress: Progress | None = None,
    ) -> Reports[LevelReport]:
        """Has each bot, by default all but the master, play each level. Game n is dealt from
        `juegos.game_seed(seed, n)`. A bot's win rate is not a person's: for an estimate of that,
        name the fields in which play-tested levels have their `attempts` and `wins`."""
        options = _sample(games, seed, levels, attempts, wins) | {"bots": plain(list[Bot], bots)}
        with c.work(threads, progress) as work:
            owner = _OwnedAnalysis._owning(
                lib.juegos_world_analyze_json(self._handle, dumped(options), work)
            )
        return read_reports(LevelReport, loaded(lib.juegos_analysis_to_json(owner._handle)))

    def tune(
        self,
        bot: Bot = Bot.GREEDY,
        win_rate: float | tuple[float, float] | None = None,
        games: int | None = None,
        seed: int = 0,
        *,
        change: Change = Change.MOVES,
        moves: tuple[int, int] | None = None,
        stars: bool = False,
        levels: Iterable[int] | None = None,
        attempts: str | None = None,
        wins: str | None = None,
        threads: int = 0,
        progress: Progress | None = None,
    ) -> tuple[Self, Reports[TunedLevel]]:
        """A copy in which the bot wins each level at its `target_win_rate`, or else at `win_rate`:
        one rate, or a ramp (first, last). `moves` bounds the levels that have no `move_range`. With
        `stars`, the bot's scores also set those. With `attempts` and `wins`, rates are people's."""
        ramp = win_rate if isinstance(win_rate, Iterable | None) else (win_rate, win_rate)
        options = _sample(games, seed, levels, attempts, wins) | {
            "bot": plain(Bot, bot),
            "win_rate": plain(list[float], ramp),
            "change": plain(Change, change),
            "moves": plain(list[int], moves),
            "stars": bool(stars),
        }
        report = ffi.new("char **")
        with c.work(threads, progress) as work:
            tuned = self._owning(lib.juegos_world_tune(self._handle, dumped(options), work, report))
        return tuned, read_reports(TunedLevel, loaded(report[0]))

    def _count(self) -> int:
        return c.result(lib.juegos_world_level_count, self._handle)
