"""Pickles that each release wrote, and what a new one keeps."""

import pickle
from pathlib import Path
from typing import Any

from juegos import JuegosError, Status, WinRate, mastermind, minesweeper
from juegos.match3 import Bot, Campaign, Color, Level, Objective, Reach, World


def sample(number: int) -> Any:
    path = Path(__file__).parents[3] / f"tests/data/python-format-{number}.pickle"
    return pickle.loads(path.read_bytes())


def test_the_first_releases_pickles_load() -> None:
    level, error = sample(1)
    assert level == Level("a", 5, 5, 9, 3, objectives=(Objective(Color.BLUE, 2, 7),))
    assert isinstance(error, JuegosError) and error.status is Status.GAME_OVER


def test_all_that_the_second_release_pickled_loads_whole() -> None:
    old = sample(2)
    assert pickle.loads(pickle.dumps(old))["level"] == old["level"] and repr(old)
    assert all(member.name == name for member, name in old["enums"])
    assert old["error"].status is Status.OUT_OF_RANGE

    assert old["guessed"].secret == 4192 and old["guessed"].attempts == [old["attempt"]]
    assert old["series"].score == 9000 and old["code_rules"] == mastermind.Rules(4)
    assert old["strategy"].total == old["strategy"].tree.total == 13
    assert old["swept"].layout() == old["layout"] and old["swept"].position() == old["position"]
    assert old["position"].budget == 1234 and old["times"].times() == [old["time"]]
    assert old["time"].rules == minesweeper.Rules(9, 9, 10)

    level, game = old["level"], old["game"]
    assert level == old["world"].levels[1] == game.level and old["big"].min_score == 2**31 + 5
    assert level.objectives[::3] == (Objective.jelly(10), Objective(Color.BLUE, 2, 7))
    assert (level.star_scores, level.fields) == ((500, 600), {"notes": "a boss"})
    assert (game.score, game.board_text()) == (100, "RPR!PY/RGOGB/OYG*.")
    assert game.terrain() == old["terrain"] and len(old["steps"]) == 18
    assert old["campaign"].best_score(0) == 60 and old["built_in_campaign"].best_score(0) == 2000
    (report,), (tuned,) = old["reports"], old["tuned"]
    assert report.trivial and report.bots[Bot.GREEDY].win_rate == WinRate.from_counts(10, 10)
    assert (tuned.reach, tuned.players) == (Reach.TOO_EASY, None)


def test_the_third_releases_pickles_load() -> None:
    old = sample(3)
    games = [old["batch"].game(index) for index in (0, 1)]
    assert all(game.level in old["world"].levels and len(game.history()) == 1 for game in games)
    assert old["review"].moves[1].verdict == minesweeper.Verdict.FORCED_GUESS
    assert old["statistics"].for_rules(old["time"].rules).games == 2
    assert (old["time"].bbbv, old["time"].date.year) == (7, 2026)


def test_a_world_and_a_campaign_keep_their_identity(tmp_path: Path) -> None:
    named = World("Mint", [Level("a", 5, 5, 1, 3)])
    named.save(tmp_path / "a.toml")
    worlds = [World.built_in("goma"), World.load(tmp_path / "a.toml"), named]
    copies = pickle.loads(pickle.dumps(worlds))
    assert [copy.identity for copy in copies] == [world.identity for world in worlds]
    assert len({copy.identity for copy in copies}) == 3
    copies[2].name = "Sage"
    assert copies[2].identity == "name:Sage"

    campaign = Campaign(worlds[1])
    game = campaign.start(0, 1)
    game.swap(game.hint())
    campaign.record(0, game)
    copy = pickle.loads(pickle.dumps(campaign))
    assert (copy.world().identity, copy.best_score(0)) == (worlds[1].identity, game.score)
    assert Campaign.from_text(named, copy.to_text()).best_score(0) == 0
    named.identity = worlds[1].identity
    assert Campaign.from_text(named, copy.to_text()).best_score(0) == game.score
