"""A level being played."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from .. import _calls as c
from .._arguments import Numbers, checked, exactly
from .._handles import Played
from .._json import loaded
from .._native import ffi, lib
from ._level import Level, ObjectiveKind, OwnedLevel
from ._moves import (
    Action,
    ActionKind,
    Event,
    Move,
    Outcome,
    Step,
    SwapCheck,
    c_move,
    read_action,
    read_event,
    read_move,
    read_moves,
    read_outcome,
    read_step,
)
from ._obstacles import Obstacles, read_obstacles
from ._pieces import NO_COLOR, Color, Ground, Piece, PieceKind, read_color, read_ground, read_piece
from ._reports import Bot

if TYPE_CHECKING:
    from .. import _native as h

# `legal_moves` and `swap` are an agent's whole loop, so they do without the helpers of `c`.
_MOVES, _OUTCOME = map(ffi.typeof, ("JuegosMove[48]", "JuegosOutcome *"))


@dataclass(frozen=True)
class ObjectiveProgress:
    """`label` says what `done` and `asked` count."""

    kind: ObjectiveKind
    color: Color | None
    done: int
    asked: int
    bonus: int
    label: str


@checked
class Game(Played["h.JuegosMatch3"]):
    """A level being played. A clone meets the same candies, until it is given to `reseed`."""

    _destroy = lib.juegos_match3_destroy
    _clone = lib.juegos_match3_clone
    _to_text = lib.juegos_match3_to_text
    _from_text = lib.juegos_match3_from_text
    _save = lib.juegos_match3_save
    _load = lib.juegos_match3_load
    _state = lib.juegos_match3_state

    def __init__(self, level: Level, seed: int | None = None) -> None:
        owner = OwnedLevel(level)
        self._own(lib.juegos_match3_create(owner._handle, c.seeded(seed)))

    def __repr__(self) -> str:
        name = repr(c.text(lib.juegos_match3_level_name(self._handle)))
        return self._repr(
            level=name, score=self.score, moves_left=self.moves_left, state=self.state.name
        )

    @property
    def level(self) -> Level:
        return OwnedLevel._owning(lib.juegos_match3_clone_level(self._handle)).level()

    @property
    def rows(self) -> int:
        return c.result(lib.juegos_match3_rows, self._handle)

    @property
    def columns(self) -> int:
        return c.result(lib.juegos_match3_columns, self._handle)

    @property
    def score(self) -> int:
        return c.result(lib.juegos_match3_score, self._handle)

    @property
    def moves_left(self) -> int:
        return c.result(lib.juegos_match3_moves_left, self._handle)

    @property
    def objective_progress(self) -> list[ObjectiveProgress]:
        items = c.listed(lib.juegos_match3_objective_progress, self._handle)
        return [
            c.record(
                ObjectiveProgress,
                item,
                kind=ObjectiveKind(item.kind),
                color=read_color(item.color),
                label=c.text(lib.juegos_match3_objective_label(self._handle, index)),
            )
            for index, item in enumerate(items)
        ]

    @property
    def min_score(self) -> int:
        return c.result(lib.juegos_match3_min_score, self._handle)

    @property
    def star_scores(self) -> tuple[int, int] | None:
        stars = c.result(lib.juegos_match3_star_scores, self._handle)
        return (stars.two, stars.three) if stars.enabled else None

    @property
    def stars(self) -> int:
        """1 to 3 after a win, and 0 until then."""
        return c.result(lib.juegos_match3_stars, self._handle)

    @property
    def boosters_used(self) -> int:
        """Those played and not undone."""
        return c.result(lib.juegos_match3_boosters_used, self._handle)

    def piece(self, x: int, y: int) -> Piece | None:
        return read_piece(c.result(lib.juegos_match3_piece, self._handle, x, y))

    def ground(self, x: int, y: int) -> Ground:
        return read_ground(c.result(lib.juegos_match3_ground, self._handle, x, y))

    def board(self) -> list[Piece | None]:
        """The piece of every cell, row by row."""
        return [read_piece(item) for item in c.listed(lib.juegos_match3_board, self._handle)]

    def terrain(self) -> list[Ground]:
        """The holes, jelly and crates of every cell, row by row."""
        return [read_ground(item) for item in c.listed(lib.juegos_match3_terrain, self._handle)]

    def obstacles(self) -> list[Obstacles]:
        """The obstacles of every cell, row by row."""
        return list(map(read_obstacles, c.listed(lib.juegos_match3_obstacles, self._handle)))

    def obstacle_text(self, name: str) -> str:
        """One kind's layers now, written as its map."""
        return c.text(lib.juegos_match3_obstacle_text(self._handle, c.encoded(name)))

    def board_text(self) -> str:
        return c.text(lib.juegos_match3_board_text(self._handle))

    def terrain_text(self) -> str:
        return c.text(lib.juegos_match3_terrain_text(self._handle))

    def view(self) -> bytes:
        """The colours of the board, row by row. A bomb or no piece reads as `NO_COLOR`."""
        return c.to_bytes(c.listed(lib.juegos_match3_view, self._handle))

    def legal_moves(self) -> list[Move]:
        moves: h.Pointer[h.JuegosMove] = ffi.new(_MOVES)
        if lib.juegos_match3_legal_moves(self._handle, moves, len(moves)):
            moves = c.listed(lib.juegos_match3_legal_moves, self._handle)
        return read_moves(moves, lib.juegos_last_count())

    def hint(self) -> Move:
        return read_move(c.result(lib.juegos_match3_hint, self._handle))

    def oriented(self, move: Numbers) -> Move:
        """The same swap, turned if need be so that the candy at (x, y) is one that lines up."""
        return read_move(c.result(lib.juegos_match3_oriented, self._handle, c_move(move)))

    def check_swap(self, move: Numbers) -> SwapCheck:
        """Whether a swap is legal and, if not, why. Nothing is played."""
        return SwapCheck(c.result(lib.juegos_match3_check_swap, self._handle, c_move(move)))

    def bot_move(self, bot: Bot, seed: int | None = None) -> Move:
        return read_move(c.result(lib.juegos_match3_bot_move, self._handle, bot, c.seeded(seed)))

    def swap(self, move: Numbers) -> Outcome:
        """Plays a move. One that is refused costs nothing."""
        out: h.Pointer[h.JuegosOutcome] = ffi.new(_OUTCOME)
        c.check(lib.juegos_match3_swap(self._handle, c_move(move), out))
        return read_outcome(out[0])

    def play(self, action: Action) -> Outcome:
        """Plays a move, a booster or an edit."""
        game, cells = self._handle, exactly(4, action.cells, "action.cells")
        x, y = cells[:2]
        match action.kind:
            case ActionKind.HIT:
                targets = ffi.new("JuegosPoint[]", action.targets)
                outcome = c.result(lib.juegos_match3_hit, game, targets, len(targets))
            case ActionKind.PUT:
                kind, color = action.piece or (PieceKind.NONE, None)
                piece = (kind, NO_COLOR if color is None else color)
                outcome = c.result(lib.juegos_match3_put, game, x, y, piece)
            case ActionKind.SET_OBSTACLE:
                name = c.encoded(action.obstacle)
                outcome = c.result(lib.juegos_match3_set_obstacle, game, x, y, name, action.layers)
            case _:
                outcome = c.result(lib.juegos_match3_play, game, (action.kind, cells, action.moves))
        return read_outcome(outcome)

    def events(self) -> list[Event]:
        """What the last action did."""
        return [read_event(item) for item in c.listed(lib.juegos_match3_events, self._handle)]

    def steps(self) -> list[Step]:
        """The events, with each objective's progress and all that it takes to animate them."""
        return [read_step(item) for item in c.listed(lib.juegos_match3_steps, self._handle)]

    def history(self) -> list[Action]:
        """The actions played and not undone. A saved game keeps them."""
        actions = loaded(lib.juegos_match3_history_json(self._handle))
        kinds = self.level.obstacle_kinds() if any("obstacle" in at for at in actions) else ()
        return [read_action(action, kinds) for action in actions]

    def undo(self) -> None:
        c.check(lib.juegos_match3_undo(self._handle))

    def redo(self) -> Outcome:
        return read_outcome(c.result(lib.juegos_match3_redo, self._handle))

    def restart(self) -> None:
        c.check(lib.juegos_match3_restart(self._handle))

    def reseed(self, seed: int | None = None) -> None:
        """Changes the candies to come, and nothing that the player can see."""
        c.check(lib.juegos_match3_reseed(self._handle, c.seeded(seed)))
