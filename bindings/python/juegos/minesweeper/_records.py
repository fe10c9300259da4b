"""Best times and statistics."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any, Self

from .. import _calls as c
from .._arguments import checked
from .._calls import Path
from .._handles import Handle
from .._native import lib
from ._game import Game, Rules, StartRule

if TYPE_CHECKING:
    from .. import _native as h  # noqa: F401 (named in base classes)


@checked
@dataclass(frozen=True)
class BestTime:
    name: str
    rules: Rules
    milliseconds: int
    date: datetime | None = field(default=None, compare=False)
    bbbv: int | None = field(default=None, compare=False)

    def record(self, path: Path) -> int:
        """Adds this time to a file, and returns its place from 1."""
        return c.result(lib.juegos_best_times_record, c.encoded(path), *self._to_c())

    def _to_c(self) -> tuple[bytes, tuple[int, int, int, int, int, int, int]]:
        date = int(self.date.timestamp()) if self.date else 0
        return c.encoded(self.name), (*self.rules._to_c(), self.milliseconds, date, self.bbbv or 0)


@checked
class BestTimes(Handle["h.JuegosBestTimes"]):
    """A table of times, for a program that keeps them somewhere other than a file."""

    _destroy = lib.juegos_best_times_destroy

    def __init__(self) -> None:
        self._own(lib.juegos_best_times_create())

    @classmethod
    def from_text(cls, text: str) -> Self:
        return cls._owning(lib.juegos_best_times_from_text(c.encoded(text)))

    def to_text(self) -> str:
        """The text of a file that holds these times."""
        return c.text(lib.juegos_best_times_to_text(self._handle))

    def add(self, time: BestTime) -> int:
        """Adds a time, and returns its place from 1."""
        return c.result(lib.juegos_best_times_add, self._handle, *time._to_c())

    def add_game(self, name: str, game: Game) -> int:
        """Adds an unaided win, and returns its place from 1."""
        return c.result(lib.juegos_best_times_add_game, self._handle, c.encoded(name), game._handle)

    def times(self) -> list[BestTime]:
        """Grouped by rules, and fastest first."""
        table = self.from_text(self.to_text())  # Another thread may add to this one meanwhile.
        count = c.result(lib.juegos_best_times_count, table._handle)
        return [table._time(index) for index in range(count)]

    def __reduce__(self) -> Any:
        return self.from_text, (self.to_text(),)

    def __repr__(self) -> str:
        return self._repr(times=len(self.times()))

    def _time(self, index: int) -> BestTime:
        time = c.result(lib.juegos_best_times_time, self._handle, index)
        rules = Rules(time.width, time.height, time.mines, StartRule(time.start_rule))
        name = c.text(lib.juegos_best_times_name(self._handle, index))
        date = datetime.fromtimestamp(time.date, UTC) if time.date else None
        return BestTime(name, rules, time.milliseconds, date, time.bbbv or None)


@checked
def best_times(path: Path) -> list[BestTime]:
    """The times in a file, grouped by rules and fastest first."""
    return BestTimes._owning(lib.juegos_best_times_load(c.encoded(path))).times()


@dataclass(frozen=True)
class Results:
    """Those of one board. A win with help leaves the streak and the best rate as they were."""

    games: int
    wins: int
    aided_wins: int
    streak: int
    best_streak: int
    losses_by_luck: int
    losses_by_mistake: int
    best_bbbv_per_second: float


@checked
class Statistics(Handle["h.JuegosStatistics"]):
    """The results of every board played. `Game.record_result` keeps them in a file."""

    _destroy = lib.juegos_statistics_destroy

    def __init__(self) -> None:
        self._own(lib.juegos_statistics_create())

    @classmethod
    def load(cls, path: Path) -> Self:
        return cls._owning(lib.juegos_statistics_load(c.encoded(path)))

    @classmethod
    def from_text(cls, text: str) -> Self:
        return cls._owning(lib.juegos_statistics_from_text(c.encoded(text)))

    def to_text(self) -> str:
        return c.text(lib.juegos_statistics_to_text(self._handle))

    def add(self, game: Game) -> None:
        """Counts a game that has ended, once."""
        c.check(lib.juegos_statistics_add(self._handle, game._handle))

    def for_rules(self, rules: Rules) -> Results:
        results = c.result(lib.juegos_statistics_results, self._handle, *rules._to_c())
        return c.record(Results, results)

    def __reduce__(self) -> Any:
        return self.from_text, (self.to_text(),)
