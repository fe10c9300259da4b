"""What is particular to each game's environments. Rules and levels may also be given as the
dictionaries that a spec's JSON makes of them."""

from collections.abc import Iterable
from typing import Any

from .. import mastermind, match3, minesweeper
from .._arguments import Numbers, checked, exactly
from .._batch import Batch
from .._calls import one_of, tr
from .._json import rebuilt
from . import _pictures
from ._envs import Array, Env, Info, VectorEnv

_BEGINNER = minesweeper.Rules.preset(minesweeper.Size.SMALL, minesweeper.Difficulty.EASY)
_CLASSIC = mastermind.Rules.classic()
# It is part of what v0 means, so it is not taken from a built-in world, which may be retuned.
_LEVEL = match3.Level(
    "Match3-v0",
    rows=9,
    columns=9,
    min_score=5000,
    max_moves=20,
    objectives=(match3.Objective.candies(match3.Color.RED, 40, 500),),
    specials=True,
)
_BOARD_PLANES, _DESCRIPTION = 4, 4
# How far a move reaches, in each block of actions.
_BLOCKS = [(1, 0), (0, 1), (0, 0)]


@checked
class MinesweeperVectorEnv(VectorEnv):
    def __init__(
        self, num_envs: int, rules: minesweeper.Rules | Info = _BEGINNER, **options: Any
    ) -> None:
        super().__init__(Batch(rebuilt(minesweeper.Rules, rules), num_envs), **options)

    def _picture(self, index: int) -> Array:
        return _pictures.minesweeper(self._views[index])


class MinesweeperEnv(Env):
    def __init__(
        self, rules: minesweeper.Rules | Info = _BEGINNER, render_mode: str | None = None
    ) -> None:
        super().__init__(MinesweeperVectorEnv(1, rules, render_mode=render_mode))


@checked
class MastermindVectorEnv(VectorEnv):
    def __init__(
        self, num_envs: int, rules: mastermind.Rules | Info = _CLASSIC, **options: Any
    ) -> None:
        super().__init__(Batch(rebuilt(mastermind.Rules, rules), num_envs), **options)

    def _picture(self, index: int) -> Array:
        return _pictures.mastermind(self._views[index])


class MastermindEnv(Env):
    def __init__(
        self, rules: mastermind.Rules | Info = _CLASSIC, render_mode: str | None = None
    ) -> None:
        super().__init__(MastermindVectorEnv(1, rules, render_mode=render_mode))


@checked
class Match3VectorEnv(VectorEnv):
    """`reset(options={"level": ...})` takes an index, a name or any level that fits the spaces."""

    _OPTIONS = ("level",)

    def __init__(
        self,
        num_envs: int,
        level: match3.Level | Info | None = None,
        *,
        levels: match3.World | Iterable[match3.Level | Info] | None = None,
        reward: str = "progress",
        **options: Any,
    ) -> None:
        if level is not None and levels is not None:
            raise TypeError(tr("give `level` or `levels`", "indique `level` o `levels`"))
        given = levels.levels if isinstance(levels, match3.World) else levels
        self.levels: tuple[match3.Level, ...] = rebuilt(
            tuple[match3.Level, ...], [level or _LEVEL] if given is None else list(given)
        )
        self._reward = reward
        self._usual = Batch(
            self.levels[0] if given is None else self.levels, num_envs, reward=reward
        )
        super().__init__(self._usual, **options)

    def _look_at(self, planes: Array, counters: Array) -> Any:
        objectives = (counters.shape[1] - 2) // (1 + _DESCRIPTION)
        views = {
            "board": planes[:, :_BOARD_PLANES],
            "obstacles": planes[:, _BOARD_PLANES:],
            "counters": counters[:, : 2 + objectives],
            "objectives": counters[:, 2 + objectives :].reshape(
                len(planes), objectives, _DESCRIPTION
            ),
        }
        return {key: view for key, view in views.items() if view.size}

    def _choose(self, options: Info) -> None:
        level = options.get("level")
        if level is None:
            return self._adopt(self._usual)
        if isinstance(level, str):
            named = {each.name: each for each in reversed(self.levels)}
            level = named[one_of(level, named, "level")]
        elif not isinstance(level, match3.Level):
            level = self.levels[one_of(level, range(len(self.levels)), "level")]
        self._adopt(Batch(level, self.num_envs, reward=self._reward, like=self._usual.shape))

    def _picture(self, index: int) -> Array:
        obstacles = self._views.get("obstacles")
        board = self._views["board"][index]
        return _pictures.match3(board, None if obstacles is None else obstacles[index])

    def action_of(self, move: Numbers) -> int:
        """The action that plays a move of the game, such as `bot_move` gives."""
        x, y, to_x, to_y = exactly(4, move, "move")
        block = one_of((abs(to_x - x), abs(to_y - y)), _BLOCKS, "move")
        shape = self._batch.shape
        return int(
            (_BLOCKS.index(block) * shape.rows + min(y, to_y)) * shape.columns + min(x, to_x)
        )


class Match3Env(Env):
    _games: Match3VectorEnv

    def __init__(
        self,
        level: match3.Level | Info | None = None,
        render_mode: str | None = None,
        **options: Any,
    ) -> None:
        """`options` are `levels` and `reward`."""
        super().__init__(Match3VectorEnv(1, level, render_mode=render_mode, **options))

    def action_of(self, move: Numbers) -> int:
        """The action that plays a move of the game, such as `bot_move` gives."""
        return self._games.action_of(move)
