"""Rules, layouts, positions and games."""

from array import array
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from .. import _calls as c
from .._arguments import Numbers, c_array, checked, exactly
from .._calls import Path, Progress
from .._core import STATES, State, WinRate
from .._handles import H, Played, Stored
from .._native import ffi, lib
from ._review import Move, Review, move_of, review_of

if TYPE_CHECKING:
    from .. import _native as h


class StartRule(IntEnum):
    SAFE = lib.JUEGOS_START_SAFE
    OPENING = lib.JUEGOS_START_OPENING
    NO_GUESS = lib.JUEGOS_START_NO_GUESS


class Size(IntEnum):
    SMALL = lib.JUEGOS_SIZE_SMALL
    MEDIUM = lib.JUEGOS_SIZE_MEDIUM
    LARGE = lib.JUEGOS_SIZE_LARGE


class Difficulty(IntEnum):
    EASY = lib.JUEGOS_DIFFICULTY_EASY
    NORMAL = lib.JUEGOS_DIFFICULTY_NORMAL
    HARD = lib.JUEGOS_DIFFICULTY_HARD


class Effort(IntEnum):
    """How much work goes into choosing a guess."""

    NORMAL = lib.JUEGOS_EFFORT_NORMAL
    HIGH = lib.JUEGOS_EFFORT_HIGH


class Cell(IntEnum):
    """In a view, 0 to 8 is an open cell and these are the rest."""

    HIDDEN = lib.JUEGOS_CELL_HIDDEN
    FLAG = lib.JUEGOS_CELL_FLAG
    QUESTION = lib.JUEGOS_CELL_QUESTION
    MINE = lib.JUEGOS_CELL_MINE
    EXPLODED = lib.JUEGOS_CELL_EXPLODED
    WRONG_FLAG = lib.JUEGOS_CELL_WRONG_FLAG


class Aid(IntEnum):
    NONE = lib.JUEGOS_AID_NONE
    HINT = lib.JUEGOS_AID_HINT
    ODDS = lib.JUEGOS_AID_ODDS
    UNDO = lib.JUEGOS_AID_UNDO
    RESTART = lib.JUEGOS_AID_RESTART
    LAYOUT = lib.JUEGOS_AID_LAYOUT
    SEED = lib.JUEGOS_AID_SEED
    MUST_GUESS = lib.JUEGOS_AID_MUST_GUESS

    def describe(self) -> str:
        """What the player used, such as "a hint"."""
        return c.text(lib.juegos_aid_describe(self))


@checked
@dataclass(frozen=True)
class Rules:
    """A board's size, its number of mines and its start rule. Validated when made."""

    width: int
    height: int
    mines: int
    start: StartRule = StartRule.SAFE

    def __post_init__(self) -> None:
        Game(self, 0)

    @classmethod
    def preset(cls, size: Size, difficulty: Difficulty, start: StartRule = StartRule.SAFE) -> Self:
        sides = ffi.new("uint32_t[2]")
        c.check(lib.juegos_minesweeper_preset_size(size, sides, sides + 1))
        mines = c.result(lib.juegos_minesweeper_preset_mines, difficulty, sides[0], sides[1])
        return cls(sides[0], sides[1], mines, start)

    def _to_c(self) -> tuple[int, int, int, int]:
        return self.width, self.height, self.mines, self.start


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int


@dataclass(frozen=True)
class Reveal:
    """The game's state, the number of safe cells opened and the cells to redraw."""

    state: State
    opened: int
    changed: Rect


def _reveal(reveal: "h.JuegosReveal") -> Reveal:
    rect = reveal.changed
    return Reveal(
        STATES[reveal.state], reveal.opened, Rect(rect.x, rect.y, rect.width, rect.height)
    )


@dataclass(frozen=True)
class Hint:
    """A cell to open. Its risk is exactly 0 only if it is certainly safe."""

    x: int
    y: int
    risk: float


@dataclass(frozen=True)
class Metrics:
    bbbv: int
    openings: int
    islands: int


@checked
def autoplay(
    rules: Rules,
    games: int,
    seed: int | None = None,
    *,
    effort: Effort = Effort.NORMAL,
    threads: int = 0,
    progress: Progress | None = None,
) -> WinRate:
    """How often the solver wins the games of `juegos.game_seed`."""
    with c.work(threads, progress) as work:
        rate = c.result(
            lib.juegos_minesweeper_autoplay_with,
            *rules._to_c(),
            effort,
            games,
            c.seeded(seed),
            work,
        )
    return c.record(WinRate, rate)


class _Board(Stored[H]):
    _width: "Callable[[H, h.Pointer[int]], int]"
    _height: "Callable[[H, h.Pointer[int]], int]"
    _mines: "Callable[[H, h.Pointer[int]], int]"

    def __repr__(self) -> str:
        return self._repr(width=self.width, height=self.height, mines=self.mines)

    @property
    def width(self) -> int:
        return c.result(self._width, self._handle)

    @property
    def height(self) -> int:
        return c.result(self._height, self._handle)

    @property
    def mines(self) -> int:
        return c.result(self._mines, self._handle)


class _Value(_Board[H]):
    """A board that never changes, and so is compared by what it holds."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and self.to_text() == other.to_text()

    def __hash__(self) -> int:
        return hash(self.to_text())


@checked
class _Solved(_Board[H]):
    _budget: "Callable[[H, h.Pointer[int]], int]"
    _set_budget: Callable[[H, int], int]
    _hint: "Callable[[H, int, h.Pointer[h.JuegosHint]], int]"
    _odds: "Callable[[H, h.Pointer[float], int], int]"

    @property
    def budget(self) -> int:
        """The steps that the solver may take."""
        return c.result(self._budget, self._handle)

    @budget.setter
    def budget(self, budget: int) -> None:
        c.check(self._set_budget(self._handle, budget))

    def hint(self, *, effort: Effort = Effort.NORMAL) -> Hint:
        """A safe cell if there is one, and else the best guess."""
        return c.record(Hint, c.result(self._hint, self._handle, effort))

    def odds(self) -> "array[float]":
        """Each cell's probability of a mine, row by row, and -1 for an open cell."""
        risks = c.zeros("d", self.width * self.height)
        c.check(self._odds(self._handle, ffi.from_buffer("double[]", risks), len(risks)))
        return risks


@checked
class Layout(_Value["h.JuegosLayout"]):
    """Where the mines are. Files ending in .mbf or .abf are MBF, and others text."""

    _destroy = lib.juegos_layout_destroy
    _clone = lib.juegos_layout_clone
    _to_text = lib.juegos_layout_to_text
    _from_text = lib.juegos_layout_from_text
    _save = lib.juegos_layout_save
    _load = lib.juegos_layout_load
    _width = lib.juegos_layout_width
    _height = lib.juegos_layout_height
    _mines = lib.juegos_layout_mines

    def __init__(self, width: int, height: int, cells: Numbers) -> None:
        """`cells` goes row by row, non-zero for a mine."""
        mines = c_array("uint8_t[]", cells, "cells")
        self._own(lib.juegos_layout_create(width, height, mines, len(mines)))

    @classmethod
    def generate(cls, rules: Rules, x: int, y: int, seed: int | None = None) -> Self:
        """The layout that a first reveal at (x, y) gives."""
        return cls._owning(lib.juegos_layout_generate(*rules._to_c(), x, y, c.seeded(seed)))

    @classmethod
    def from_mbf(cls, data: Numbers) -> Self:
        mbf = c_array("uint8_t[]", data, "data")
        return cls._owning(lib.juegos_layout_from_mbf(mbf, len(mbf)))

    def to_mbf(self) -> bytes:
        return c.to_bytes(c.listed(lib.juegos_layout_to_mbf, self._handle))

    def cells(self) -> bytes:
        return c.to_bytes(c.listed(lib.juegos_layout_cells, self._handle))

    def metrics(self) -> Metrics:
        metrics = c.result(lib.juegos_layout_metrics, self._handle)
        return Metrics(metrics.bbbv, metrics.openings, metrics.islands)


@checked
class Position(_Value["h.JuegosPosition"], _Solved["h.JuegosPosition"]):
    """All that a player sees. Its text is the .mine format."""

    _destroy = lib.juegos_position_destroy
    _clone = lib.juegos_position_clone
    _to_text = lib.juegos_position_to_text
    _from_text = lib.juegos_position_from_text
    _save = lib.juegos_position_save
    _load = lib.juegos_position_load
    _width = lib.juegos_position_width
    _height = lib.juegos_position_height
    _mines = lib.juegos_position_mines
    _budget = lib.juegos_position_budget
    _set_budget = lib.juegos_position_set_budget
    _hint = lib.juegos_position_hint_with
    _odds = lib.juegos_position_odds

    def __init__(self, width: int, height: int, mines: int, cells: Numbers) -> None:
        """`cells` is a view: 0 to 8 or a `Cell`, row by row."""
        view = c_array("uint8_t[]", cells, "cells")
        self._own(lib.juegos_position_create(width, height, mines, view, len(view)))

    def __reduce__(self) -> Any:
        """The text has no place for the budget."""
        return *super().__reduce__(), (None, {"budget": self.budget})

    def cells(self) -> bytes:
        return c.to_bytes(c.listed(lib.juegos_position_cells, self._handle))


@checked
class Game(_Solved["h.JuegosMinesweeper"], Played["h.JuegosMinesweeper"]):
    """A game whose mines are laid at the first reveal.

    A clone has the same hidden mines, laid or not: a fair search starts from `position()`.
    """

    _destroy = lib.juegos_minesweeper_destroy
    _clone = lib.juegos_minesweeper_clone
    _to_text = lib.juegos_minesweeper_to_text
    _from_text = lib.juegos_minesweeper_from_text
    _save = lib.juegos_minesweeper_save
    _load = lib.juegos_minesweeper_load
    _state = lib.juegos_minesweeper_state
    _width = lib.juegos_minesweeper_width
    _height = lib.juegos_minesweeper_height
    _mines = lib.juegos_minesweeper_mines
    _budget = lib.juegos_minesweeper_budget
    _set_budget = lib.juegos_minesweeper_set_budget
    _hint = lib.juegos_minesweeper_hint_with
    _odds = lib.juegos_minesweeper_odds

    def __init__(self, rules: Rules, seed: int | None = None) -> None:
        self._own(lib.juegos_minesweeper_create(*rules._to_c(), c.seeded(seed)))

    def __repr__(self) -> str:
        return self._repr(
            width=self.width, height=self.height, mines=self.mines, state=self.state.name
        )

    @classmethod
    def from_layout(cls, layout: Layout) -> Self:
        return cls._owning(lib.juegos_layout_start(layout._handle))

    @classmethod
    def from_evf(cls, data: Numbers) -> Self:
        """The game of a replay. `load` reads one too."""
        evf = c_array("uint8_t[]", data, "data")
        return cls._owning(lib.juegos_minesweeper_from_evf(evf, len(evf)))

    @property
    def rules(self) -> Rules:
        return Rules(
            self.width,
            self.height,
            self.mines,
            StartRule(c.result(lib.juegos_minesweeper_start_rule, self._handle)),
        )

    @property
    def mines_left(self) -> int:
        return c.result(lib.juegos_minesweeper_mines_left, self._handle)

    @property
    def milliseconds(self) -> int:
        return c.result(lib.juegos_minesweeper_milliseconds, self._handle)

    @property
    def is_started(self) -> bool:
        return c.result(lib.juegos_minesweeper_is_started, self._handle)

    @property
    def is_paused(self) -> bool:
        return c.result(lib.juegos_minesweeper_is_paused, self._handle)

    @is_paused.setter
    def is_paused(self, paused: bool) -> None:
        c.check(lib.juegos_minesweeper_set_paused(self._handle, bool(paused)))

    @property
    def aid(self) -> Aid:
        """The first help that the game had, which keeps it out of the best times."""
        return Aid(c.result(lib.juegos_minesweeper_aid, self._handle))

    def add_aid(self, aid: Aid) -> None:
        c.check(lib.juegos_minesweeper_add_aid(self._handle, aid))

    def reveal(self, x: int, y: int) -> Reveal:
        return _reveal(c.result(lib.juegos_minesweeper_reveal, self._handle, x, y))

    def chord(self, x: int, y: int) -> Reveal:
        return _reveal(c.result(lib.juegos_minesweeper_chord, self._handle, x, y))

    def toggle_flag(self, x: int, y: int) -> None:
        c.check(lib.juegos_minesweeper_toggle_flag(self._handle, x, y))

    def toggle_question(self, x: int, y: int) -> None:
        c.check(lib.juegos_minesweeper_toggle_question(self._handle, x, y))

    def undo(self) -> None:
        c.check(lib.juegos_minesweeper_undo(self._handle))

    def restart(self) -> None:
        c.check(lib.juegos_minesweeper_restart(self._handle))

    def reseed(self, seed: int) -> None:
        """Changes the seed of mines that are not laid yet."""
        c.check(lib.juegos_minesweeper_reseed(self._handle, seed))

    def last_opened(self) -> "array[int]":
        """The cells that the last reveal or chord opened, as y * width + x, in no fixed order."""
        return array("I", c.to_bytes(c.listed(lib.juegos_minesweeper_last_opened, self._handle)))

    def cell(self, x: int, y: int) -> int:
        """0 to 8 for an open cell, or a `Cell`."""
        return c.result(lib.juegos_minesweeper_cell, self._handle, x, y)

    def view(self, rect: Numbers | None = None) -> bytes:
        """The board or a part of it, row by row."""
        if rect is None:
            return c.to_bytes(c.listed(lib.juegos_minesweeper_view, self._handle))
        part = exactly(4, rect, "rect")
        return c.to_bytes(c.listed(lib.juegos_minesweeper_view_rect, self._handle, part))

    def position(self) -> Position:
        return Position._owning(lib.juegos_minesweeper_clone_position(self._handle))

    def layout(self) -> Layout | None:
        """The mines, once they are laid."""
        layout = Layout._owning(lib.juegos_minesweeper_clone_layout(self._handle))
        return layout if layout._handle.id else None

    def moves(self) -> list[Move]:
        """Every click so far, without those undone."""
        return list(map(move_of, c.listed(lib.juegos_minesweeper_moves, self._handle)))

    def rewound(self, moves: int) -> Self:
        """A copy as it stood after its first `moves` moves."""
        return self._owning(lib.juegos_minesweeper_clone_rewound(self._handle, moves))

    def must_guess(self) -> bool:
        """Whether no hidden cell is certainly safe. It counts as an aid."""
        return c.result(lib.juegos_minesweeper_must_guess, self._handle)

    def review(self) -> Review:
        """Judges each reveal and chord. Before the end, this counts as looking at the odds."""
        return review_of(self._handle)

    def record_result(self, path: Path) -> None:
        """Counts a game that has ended in a file of statistics, once."""
        c.check(lib.juegos_minesweeper_record_result(self._handle, c.encoded(path)))

    def record_time(self, path: Path, name: str) -> int:
        """Adds an unaided win to a file of best times, and returns its place from 1."""
        return c.result(
            lib.juegos_minesweeper_record_time, self._handle, c.encoded(path), c.encoded(name)
        )
