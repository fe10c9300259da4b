"""Many games of one kind, stepped by one call."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass
from enum import IntEnum
from math import prod
from typing import TYPE_CHECKING, Any, Self

from . import _calls as c
from . import mastermind, match3, minesweeper
from ._arguments import Numbers, c_array, checked
from ._handles import Cloned
from ._native import ffi, lib
from .match3._level import OwnedLevel

if TYPE_CHECKING:
    from . import _native as h

AnyRules = mastermind.Rules | minesweeper.Rules | match3.Level | tuple[match3.Level, ...]
AnyGame = mastermind.Game | minesweeper.Game | match3.Game
_REWARDS = {"progress": lib.JUEGOS_REWARD_PROGRESS, "points": lib.JUEGOS_REWARD_POINTS}


class End(IntEnum):
    """Whether a step ended a game, and how."""

    NOT_YET = lib.JUEGOS_END_NOT_YET
    WON = lib.JUEGOS_END_WON
    LOST = lib.JUEGOS_END_LOST
    CUT_SHORT = lib.JUEGOS_END_CUT_SHORT


@dataclass(frozen=True)
class BatchShape:
    """The sizes of what belongs to each game. An action is `action` numbers under `choices`, and
    no byte of an observation is above `highest`."""

    games: int
    planes: int
    rows: int
    columns: int
    counters: int
    mask: int
    action: int
    choices: int
    highest: int


@checked
class Batch(Cloned["h.JuegosBatch"]):
    """Games of the same rules or levels, with no undo and no clock.

    Its five buffers have a row for each game, and each step overwrites them; `numpy.asarray` wraps
    one without copying. The step after a game's end ignores its action and shows a new game. An
    illegal action changes nothing and earns 0; the hundredth in a row cuts the game short.
    """

    _destroy = lib.juegos_batch_destroy
    _clone = lib.juegos_batch_clone

    _rules: AnyRules
    shape: BatchShape
    observations: memoryview
    counters: memoryview
    masks: memoryview
    rewards: memoryview
    ends: memoryview

    def __init__(
        self,
        rules: AnyRules | match3.World,
        games: int,
        seed: int | None = None,
        *,
        reward: str = "progress",
        like: BatchShape | None = None,
    ) -> None:
        """Given a world or a list of levels, each game draws one. Only match-3 takes `reward`,
        which may be "points", and `like`, the shape of another batch that this one is to keep."""
        seed, self._reward = c.seeded(seed), c.one_of(reward, _REWARDS, "reward")
        match rules:
            case mastermind.Rules():
                self._own(lib.juegos_batch_create_mastermind(rules._to_c(), games, seed))
            case minesweeper.Rules():
                self._own(lib.juegos_batch_create_minesweeper(*rules._to_c(), games, seed))
            case match3.Level() if like is None and reward == "progress":
                level = OwnedLevel(rules)
                self._own(lib.juegos_batch_create_match3(level._handle, games, seed))
            case match3.Level():
                self._pool([rules], games, seed, like or Batch(rules, 1).shape)
            case _:
                rules = rules.levels if isinstance(rules, match3.World) else tuple(rules)
                self._pool(rules, games, seed, like)
        self._rules = rules

    def _pool(
        self, levels: Iterable[match3.Level], games: int, seed: int, like: BatchShape | None
    ) -> None:
        owners = [OwnedLevel(level) for level in levels]
        handles = ffi.new("JuegosLevel[]", [owner._handle for owner in owners])
        shape = ffi.new("JuegosBatchShape *", astuple(like)) if like else ffi.NULL
        reward = _REWARDS[self._reward]
        self._own(
            lib.juegos_batch_create_match3_pool(handles, len(handles), reward, shape, games, seed)
        )

    def _own(self, handle: "h.JuegosBatch") -> None:
        super()._own(handle)
        self.shape = shape = c.record(BatchShape, c.result(lib.juegos_batch_shape, handle))
        # The fields of a JuegosBatchBuffers. Each pointer keeps its memory alive.
        self._fields: list[Any] = []

        def buffer(code: str, c_type: str, *sides: int) -> memoryview:
            items = c.zeros(code, shape.games * prod(sides))
            self._fields += ffi.from_buffer(c_type, items), len(items)
            return c.shaped(items, (shape.games, *sides))

        self.observations = buffer("B", "uint8_t[]", shape.planes, shape.rows, shape.columns)
        self.counters = buffer("q", "int64_t[]", shape.counters)
        self.masks = buffer("b", "uint8_t[]", shape.mask)
        self.rewards = buffer("d", "double[]")
        self.ends = buffer("B", "uint8_t[]")
        self._buffers: h.JuegosBatchBuffers = ffi.new("JuegosBatchBuffers *", self._fields)[0]
        self._observe()

    def _observe(self) -> None:
        c.check(lib.juegos_batch_observe(self._handle, self._buffers))

    def clone(self) -> Self:
        twin = super().clone()
        twin._rules, twin._reward = self._rules, self._reward
        return twin

    def __reduce__(self) -> Any:
        checkpoint = c.text(lib.juegos_batch_checkpoint(self._handle))
        return Batch._restored, (self._rules, self._reward, self.shape, checkpoint)

    @classmethod
    def _restored(cls, rules: AnyRules, reward: str, shape: BatchShape, checkpoint: str) -> Self:
        batch = cls(rules, shape.games, reward=reward, like=shape)
        c.check(lib.juegos_batch_restore(batch._handle, c.encoded(checkpoint)))
        batch._observe()
        return batch

    def __len__(self) -> int:
        return self.shape.games

    def __repr__(self) -> str:
        return self._repr(shape=self.shape)

    def step(self, actions: Numbers, *, threads: int = 1) -> None:
        """Plays an action in each game. Contiguous 64-bit integers are not copied. More threads,
        or 0 for all cores, repay only steps that take milliseconds, and change no result."""
        numbers = c_array("int64_t[]", actions, "actions")
        c.check(lib.juegos_batch_step(self._handle, numbers, len(numbers), threads, self._buffers))

    def reset(self, seed: int | None = None) -> None:
        """Begins again. Place i of n plays the games i, i + n, i + 2n... of `game_seed`."""
        c.check(lib.juegos_batch_reset(self._handle, c.seeded(seed)))
        self._observe()

    def reset_each(self, seeds: Numbers) -> None:
        """Begins again with a seed for each place, which then plays as a batch of one would."""
        numbers = c_array("uint64_t[]", seeds, "seeds")
        c.check(lib.juegos_batch_reset_each(self._handle, numbers, len(numbers)))
        self._observe()

    def renew(self) -> None:
        """Deals the next game wherever one has ended, without waiting for the next step."""
        c.check(lib.juegos_batch_renew(self._handle))
        self._observe()

    def game(self, index: int) -> AnyGame:
        """A copy of one game, with the mines, the secret or the candies to come."""
        text = c.text(lib.juegos_batch_saved_game(self._handle, index))
        match self._rules:
            case mastermind.Rules():
                return mastermind.Game.from_text(text)
            case minesweeper.Rules():
                return minesweeper.Game.from_text(text)
        return match3.Game.from_text(text)

    def describe(self, index: int) -> str:
        """One game as its player sees it, in lines of text."""
        return c.text(lib.juegos_batch_describe(self._handle, index))
