"""A `Batch` in gymnasium's terms, as a vector and as a single environment."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, ClassVar

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.envs.registration import EnvSpec
from gymnasium.vector import AutoresetMode
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from .. import match3
from .._arguments import checked
from .._batch import AnyGame, Batch, End
from .._calls import one_of, tr

Info = dict[str, Any]
Array = NDArray[Any]

_METADATA: Info = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}
# Comparing with a Python int would convert it at every step.
_WON, _LOST, _CUT_SHORT = (np.array(end, np.uint8) for end in (End.WON, End.LOST, End.CUT_SHORT))


class _PlainSpec:
    """A spec turns its dataclasses into JSON, so it is given a world's levels and not the world."""

    def __setattr__(self, name: str, value: Any) -> None:
        if isinstance(value, EnvSpec) and isinstance(value.kwargs.get("levels"), match3.World):
            value = replace(value, kwargs=value.kwargs | {"levels": value.kwargs["levels"].levels})
        super().__setattr__(name, value)


class VectorEnv(_PlainSpec, gymnasium.vector.VectorEnv[Any, Any, Array]):
    """Every array that it returns is the caller's to keep."""

    metadata = _METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}
    _OPTIONS: ClassVar[tuple[str, ...]] = ()

    def __init__(
        self,
        batch: Batch,
        render_mode: str | None = None,
        threads: int = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    ) -> None:
        self.render_mode = one_of(render_mode, [None, *_METADATA["render_modes"]], "render_mode")
        mode = AutoresetMode(autoreset_mode)
        one_of(mode.value, ["NextStep", "SameStep"], "autoreset_mode")
        self.metadata = self.metadata | {"autoreset_mode": mode}
        self.num_envs, self._threads = len(batch), threads
        self._adopt(batch)
        shape = batch.shape

        def box(views: Array) -> spaces.Box:
            highest = shape.highest if views.dtype == np.uint8 else 2**32 - 1
            return spaces.Box(0, highest, views.shape[1:], views.dtype.type)

        boxes = _each(box, self._views)
        self.single_observation_space = spaces.Dict(boxes) if isinstance(boxes, dict) else boxes
        self.single_action_space = (
            spaces.Discrete(shape.choices)
            if shape.action == 1
            else spaces.MultiDiscrete([shape.choices] * shape.action)
        )
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def _adopt(self, batch: Batch) -> None:
        self._batch, self._masks = batch, np.asarray(batch.masks)
        self._rewards, self._ends = np.asarray(batch.rewards), np.asarray(batch.ends)
        self._everywhere = np.ones(len(batch), bool)
        self._views = self._look_at(np.asarray(batch.observations), np.asarray(batch.counters))

    def _look_at(self, planes: Array, counters: Array) -> Any:
        """The observations, as views of the batch's memory."""
        return planes[:, 0]

    def _picture(self, index: int) -> Array:
        raise NotImplementedError

    def _choose(self, options: Info) -> None:
        """Obeys the options of a reset."""

    def __setstate__(self, state: Info) -> None:
        """In a copy, the arrays must look at the copied batch."""
        vars(self).update(state)
        self._adopt(self._batch)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Any, Info]:
        """With one seed, place i plays the games i, i + num_envs... of `juegos.game_seed`. With a
        list, each plays as a single environment with its seed would."""
        for name in set(options or ()) - set(self._OPTIONS):
            known = ", ".join(self._OPTIONS) or tr("none", "ninguna")
            raise ValueError(
                tr(
                    f"`{name}` is not an option of this environment; it takes: {known}",
                    f"`{name}` no es una opción de este entorno; admite: {known}",
                )
            )
        self._choose(options or {})
        if isinstance(seed, list | tuple) or np.ndim(seed) > 0:  # type: ignore[arg-type]
            self._batch.reset_each([self._seed(each) for each in np.array(seed, object)])
        else:
            self._batch.reset(self._seed(seed))  # type: ignore[arg-type]
        return _each(np.copy, self._views), self._info()

    @checked
    def _seed(self, seed: int | None) -> int:
        """One past 64 bits, such as `np_random_seed`, gives what that generator gave unseeded."""
        super().reset(seed=None if seed is None else int(seed))
        return int(self.np_random.integers(2**63) if seed is None or seed >= 2**64 else seed)

    def step(self, actions: Any) -> tuple[Any, Array, Array, Array, Info]:
        self._batch.step(actions, threads=self._threads)
        seen, rewards, info = _each(np.copy, self._views), self._rewards.copy(), self._info()
        terminated = info["is_success"] | (self._ends == _LOST)
        truncated = self._ends == _CUT_SHORT
        if self.metadata["autoreset_mode"] is AutoresetMode.SAME_STEP and self._ends.any():
            seen, info = self._renew(seen, info, terminated | truncated)
        return seen, rewards, terminated, truncated, info

    def _renew(self, seen: Any, info: Info, ended: Array) -> tuple[Any, Info]:
        last = np.full(self.num_envs, None, object)
        for index in np.flatnonzero(ended).tolist():
            last[index] = _at(index, seen)
        info |= {key: ended.copy() for key in info if key.startswith("_")}
        self._batch.renew()
        final = {"final_obs": last, "_final_obs": ended, "final_info": info, "_final_info": ended}
        return _each(np.copy, self._views), self._info() | final

    def _info(self) -> Info:
        # By gymnasium's convention, `_key` tells which games have `key`.
        info = {"is_success": self._ends == _WON, "_is_success": self._everywhere.copy()}
        if self._masks.size:
            info |= {"action_mask": self._masks.copy(), "_action_mask": self._everywhere.copy()}
        return info

    def action_masks(self) -> Array:
        """A row of booleans for each game. With no mask, every choice of every digit is true."""
        if self._masks.size:
            return self._masks.astype(bool)
        return np.ones((self.num_envs, self._batch.shape.action * self._batch.shape.choices), bool)

    def game(self, index: int) -> AnyGame:
        """A copy of the game in one place, with all that is hidden in it."""
        return self._batch.game(index)

    def render(self) -> Any:
        draw = self._batch.describe if self.render_mode == "ansi" else self._picture
        return tuple(map(draw, range(self.num_envs))) if self.render_mode else None


class Env(_PlainSpec, gymnasium.Env[Any, Any]):
    """One game at a time: a vector of one, without its first axis."""

    metadata = _METADATA

    def __init__(self, games: VectorEnv) -> None:
        self._games, self.render_mode = games, games.render_mode
        self.observation_space = games.single_observation_space
        self.action_space = games.single_action_space

    @checked
    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Any, Info]:
        """With a seed, it plays game 0 of `juegos.game_seed`."""
        self._games.np_random = self.np_random
        seen, info = self._games.reset(seed=seed, options=options)
        if seed is not None:
            self._np_random, self._np_random_seed = self._games.np_random, int(seed)
        return _at(0, seen), _first_info(info)

    def step(self, action: Any) -> tuple[Any, float, bool, bool, Info]:
        seen, rewards, terminated, truncated, info = self._games.step([action])
        return _at(0, seen), rewards.item(), terminated.item(), truncated.item(), _first_info(info)

    def action_masks(self) -> Array:
        """The legal actions, as MaskablePPO asks for them."""
        masks: Array = self._games.action_masks()[0]
        return masks

    def game(self) -> AnyGame:
        """A copy of the game, with all that is hidden in it."""
        return self._games.game(0)

    def render(self) -> Any:
        return self._games.render()[0] if self.render_mode else None


def _each(change: Any, arrays: Any) -> Any:
    if isinstance(arrays, dict):
        return {key: change(array) for key, array in arrays.items() if not key.startswith("_")}
    return change(arrays)


def _at(index: int, arrays: Any) -> Any:
    return _each(lambda array: array[index], arrays)


def _first_info(info: Info) -> Info:
    return {**_at(0, info), "is_success": info["is_success"].item()}
