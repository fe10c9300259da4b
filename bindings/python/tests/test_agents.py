"""Batches, the gymnasium environments and the examples."""

import copy
import pickle
import runpy
import subprocess
import sys
from pathlib import Path
from typing import Any

import gymnasium
import juegos.gym
import numpy as np
import pytest
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import check_env, data_equivalence
from juegos import Batch, JuegosError, game_seed, mastermind, match3, minesweeper

IDS = ["juegos/Minesweeper-v0", "juegos/Match3-v0", "juegos/Mastermind-v0"]
EXAMPLES = Path(__file__).parents[1] / "examples"


def test_juegos_imports_neither_numpy_nor_gymnasium() -> None:
    program = "import juegos, sys; assert not {'numpy', 'gymnasium'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", program], check=True)


def test_a_batch_shows_what_a_lone_game_does_in_the_enums_numbers() -> None:
    board, terrain = "r-r!ory+/.grgb/oyg*.", "jd.../2..../....x"
    goals = (match3.Objective.jelly(10),)
    level = match3.Level("a", 3, 5, 900, 5, objectives=goals, board=board, terrain=terrain)
    batch, game = Batch(level, 2, seed=4, reward="points"), match3.Game(level, game_seed(4, 1))
    planes = np.asarray(batch.observations)[1].reshape(4, -1)
    for actions in ([4, 15 + 2], None):
        pieces = [piece or match3.Piece(match3.PieceKind.NONE, None) for piece in game.board()]
        assert planes.T.tolist() == [
            [0 if piece.color is None else 1 + piece.color, piece.kind, *ground]
            for piece, ground in zip(pieces, game.terrain(), strict=True)
        ]
        if actions:
            batch.step(actions)
            assert batch.rewards.tolist() == [0, game.swap((2, 0, 2, 1)).points]
    assert np.asarray(batch.counters).tolist()[0] == [5, 900, 3, 4, 0, 5, 1]
    assert batch.clone().describe(0).startswith("R- R! O  R  Y+  J D . . .\n")
    with pytest.raises(JuegosError, match="game 1 holds -1, but must be 0 to 29"):
        batch.step(np.array([0, -1], np.int32))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", IDS)
def test_gymnasium_finds_no_fault(name: str) -> None:
    check_env(gymnasium.make(name, render_mode="ansi").unwrapped)


def sample(envs: Any, info: dict[str, Any]) -> Any:
    masks = info.get("action_mask")
    return np.array(
        [envs.single_action_space.sample(mask) for mask in ([None] * 4 if masks is None else masks)]
    )


@pytest.mark.parametrize("name", IDS)
def test_a_native_vector_resets_on_the_step_after_an_end(name: str) -> None:
    native = gymnasium.make_vec(name, 4)
    assert type(native).__name__ in juegos.gym.__all__
    envs: Any = gymnasium.wrappers.vector.RecordEpisodeStatistics(native)
    envs.single_action_space.seed(1)
    first, info = envs.reset(seed=1)
    kept, ended, episodes = copy.deepcopy(first), np.zeros(4, bool), 0
    for _ in range(100):
        seen, rewards, terminated, truncated, info = envs.step(sample(envs, info))
        assert seen in envs.observation_space
        assert not (rewards[ended].any() or (terminated | truncated)[ended].any())
        ended = terminated | truncated
        episodes += ended.sum()
    assert episodes == envs.episode_count >= 8
    assert data_equivalence(first, kept) and data_equivalence(envs.reset(seed=1)[0], kept)


@pytest.mark.parametrize("name", IDS)
def test_native_and_gymnasiums_own_vectors_have_one_form(name: str) -> None:
    native, synced = (gymnasium.make_vec(name, 4, mode) for mode in (None, "sync"))
    assert native.observation_space == synced.observation_space
    assert native.action_space == synced.action_space
    forms = []
    for envs in (native, synced):
        *_, rewards, terminated, truncated, info = envs.step(sample(envs, envs.reset(seed=1)[1]))
        arrays = {"rewards": rewards, "terminated": terminated, "truncated": truncated, **info}
        forms.append({key: (array.shape, array.dtype) for key, array in arrays.items()})
    assert forms[0] == forms[1]


def test_an_environment_plays_the_rules_given_and_hides_the_mines() -> None:
    rules = minesweeper.Rules(7, 5, 8)
    env = gymnasium.make("juegos/Minesweeper-v0", rules=rules, render_mode="ansi")
    game = minesweeper.Game(rules, game_seed(3, 0))
    assert env.reset(seed=3)[1]["action_mask"].shape == (35,)
    assert env.render() == "#######\n" * 5
    twin = copy.deepcopy(env)
    for each in (env, twin):
        board, reward, *_ = each.step(2 * 7 + 3)
        assert (
            reward == (game.clone().reveal(3, 2).opened) and board.max() == minesweeper.Cell.HIDDEN
        )
    game.reveal(3, 2)
    assert board.tobytes() == game.view()
    with pytest.raises(TypeError, match=r"`rules` must be minesweeper\.Rules"):
        gymnasium.make("juegos/Minesweeper-v0", rules=mastermind.Rules(4))


def test_the_secret_wins_mastermind() -> None:
    rules, env = mastermind.Rules.classic(), gymnasium.make("juegos/Mastermind-v0")
    digits = [int(d) for d in rules.format_code(mastermind.Game(rules, game_seed(1, 0)).secret)]
    assert not env.reset(seed=1)[0].any()
    rows, *rest = env.step(digits)
    assert rows[0].tolist() == [*digits, 4, 4, 1] and rest == [
        12,
        True,
        False,
        {"is_success": True},
    ]


def act(env: Any) -> Any:
    masks = env.unwrapped.action_masks()
    return [1, 2, 3, 4] if "Mastermind" in env.spec.id else masks.argmax()


@pytest.mark.parametrize("name", IDS)
def test_an_environment_pickles_in_mid_game_and_draws_itself(name: str) -> None:
    env = gymnasium.make(name, render_mode="rgb_array")
    env.reset(seed=5)
    blank: Any = env.render()
    env.step(act(env))
    twin = pickle.loads(pickle.dumps(env))
    picture = twin.render()
    assert picture.dtype == np.uint8 and picture.shape[2] == 3 and (picture != blank).any()
    assert data_equivalence(twin.step(act(twin)), env.step(act(env)))
    assert data_equivalence(twin.reset(), env.reset())


@pytest.mark.parametrize("name", IDS)
def test_seeds_may_be_of_any_size_and_one_for_each_game(name: str) -> None:
    env = gymnasium.make(name)
    first = env.reset(), env.step(act(env))
    assert env.np_random_seed >= 2**64
    assert data_equivalence((env.reset(seed=env.np_random_seed), env.step(act(env))), first)
    native, synced = (gymnasium.make_vec(name, 4, mode) for mode in (None, "sync"))
    actions = sample(native, native.reset(seed=[7, 3, 2**70, 3])[1])
    synced.reset(seed=[7, 3, 2**70, 3])
    assert data_equivalence(native.step(actions)[:4], synced.step(actions)[:4])
    with pytest.raises(ValueError, match="`levle` is not an option"):
        env.reset(options={"levle": 0})


@pytest.mark.parametrize("name", IDS)
def test_same_step_autoreset_shows_the_new_game_and_keeps_the_old(name: str) -> None:
    envs = gymnasium.make_vec(name, 4, autoreset_mode="SameStep")
    later = gymnasium.make_vec(name, 4)
    _, info = envs.reset(seed=1)
    later.reset(seed=1)
    while "final_obs" not in info:
        actions = sample(envs, info)
        (seen, *outcome, info), (last, *expected, _) = envs.step(actions), later.step(actions)
        assert data_equivalence(outcome, expected)
    fresh, place = later.step(actions)[0], info["_final_obs"].argmax()

    def at(seen: Any) -> Any:
        return list(gymnasium.vector.utils.iterate(envs.observation_space, seen))[place]

    assert data_equivalence((info["final_obs"][place], at(seen)), (at(last), at(fresh)))


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        (IDS[0], {"rules": minesweeper.Rules(7, 5, 8, minesweeper.StartRule.OPENING)}),
        (IDS[1], {"level": match3.World.built_in("turron").levels[4], "reward": "points"}),
        (IDS[1], {"levels": match3.World.built_in("cereza")}),
        (IDS[2], {"rules": mastermind.Rules(4, symbols=7)}),
    ],
)
def test_a_spec_survives_json(name: str, arguments: dict[str, Any]) -> None:
    env: Any = gymnasium.make(name, **arguments)
    twin: Any = gymnasium.make(EnvSpec.from_json(env.spec.to_json()))
    assert data_equivalence(*((each.reset(seed=1), each.step(act(each))) for each in (env, twin)))
    vector: Any = gymnasium.make_vec(name, 2, **arguments)
    assert gymnasium.make_vec(EnvSpec.from_json(vector.spec.to_json())).num_envs == 2


def test_a_pool_draws_its_levels_and_a_bot_can_play_them() -> None:
    world = match3.World.built_in("cereza")
    env: Any = gymnasium.make("juegos/Match3-v0", levels=world).unwrapped
    names, taps = set(), 0
    for seed in range(40):
        seen, _ = env.reset(seed=seed)
        total, ended = 0.0, False
        while not ended:
            move = env.game().bot_move(match3.Bot.GREEDY, 1)
            assert env.action_masks()[env.action_of(move)] and seen in env.observation_space
            seen, reward, ended, _, info = env.step(env.action_of(move))
            total, taps = total + reward, taps + (move[:2] == move[2:])
        assert total > 1.999 if info["is_success"] else total < 1
        names.add(env.game().level.name)
    assert len(names) > 10 and taps > 0
    for choice in (3, np.int64(3), world.levels[3].name, world.levels[3]):
        env.reset(options={"level": choice})
        assert env.game().level == world.levels[3]
    with pytest.raises(JuegosError, match="more rows or columns"):
        env.reset(options={"level": match3.Level("wide", 5, 20, 100, 5)})


def test_forty_red_does_not_look_like_forty_blue() -> None:
    def seen(color: match3.Color) -> Any:
        level = match3.Level("a", 7, 7, 0, 9, objectives=(match3.Objective.candies(color, 40, 0),))
        return gymnasium.make("juegos/Match3-v0", level=level).reset(seed=1)[0]

    assert seen(match3.Color.RED)["objectives"].tolist() == [[2, 1, 0, 0]]
    assert seen(match3.Color.BLUE)["objectives"].tolist() == [[2, 5, 0, 0]]


def test_the_examples_agents_clearly_beat_random_play() -> None:
    measured = runpy.run_path(str(EXAMPLES / "measure.py"))["rates"]
    assert measured["mine"].low > measured["random"].high
    trained = runpy.run_path(str(EXAMPLES / "train.py"))["rates"]
    assert trained["trained"].low > 3 * trained["random"].high
