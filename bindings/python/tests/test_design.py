"""A designer's sheet: its own columns, its targets and its tuning."""

import json
import pickle
from dataclasses import replace
from datetime import datetime
from decimal import Decimal

import pytest
from juegos import JuegosError, Status, _json
from juegos._native import lib
from juegos.match3 import Bot, Change, Color, Game, Level, Objective, Reach, World

SHEET = [
    ["name", "rows", "columns", "min_score", "max_moves", "target_win_rate", "notes", "colorss"],
    ["One", 6, 6, 300, 10, "30%", "a boss", None],
    ["Two", 6, 6, 300, 10],
]


def test_a_sheet_keeps_its_own_columns() -> None:
    world = World.from_rows("Mint", SHEET)
    one, two = world.levels
    assert one == Level("One", 6, 6, 300, 10, target_win_rate=0.3, fields={"notes": "a boss"})
    assert two.fields == {} and len({one, two, pickle.loads(pickle.dumps(one))}) == 2
    assert [World.required_columns_in(rows) for rows in (SHEET, [["name"]], [])] == [5, 1, 0]
    assert any("colorss" in warning for warning in world.warnings())
    assert World.from_rows("Mint", world.to_rows("Mint")).levels == world.levels
    with pytest.raises(TypeError, match="`fields`"):
        replace(one, fields={"notes": 1})


def test_tuning_follows_each_levels_target() -> None:
    one, two = World.from_rows("Mint", SHEET).levels
    world = World("Mint", [one, two, replace(one, fixed=True)])
    reports = world.analyze([Bot.RANDOM, Bot.GREEDY], 200)
    assert [report.off_target for report in reports[:2]] == [True, False]
    assert reports[0].win_rate == reports[0].bots[Bot.GREEDY].win_rate
    tuned, levels = world.tune(Bot.GREEDY, games=200, change=Change.GOALS, stars=True)
    assert [level.reach for level in levels] == [Reach.NEAREST, Reach.KEPT, Reach.KEPT]
    first = tuned.levels[0]
    assert first.max_moves == 10 and first.min_score > 1000 and first.star_scores is not None


def test_a_world_goes_to_bytes_and_back_as_it_does_to_a_file(tmp_path):
    world = World.built_in("turron")
    world.save(tmp_path / "a.csv")
    assert world.to_bytes("a.csv") == (tmp_path / "a.csv").read_bytes()
    assert World.from_bytes("a.toml", world.to_toml().encode("utf-16")) == world


def test_a_cell_keeps_its_type() -> None:
    header = ["name", "rows", "columns", "min_score", "max_moves", "cost", "due", "specials", "key"]
    row = ["One", 6.0, 6, "3.000", 10, 12.375, datetime(2024, 3, 1), True, 2**60 + 1]
    (level,) = World.from_rows("Mint", [header, row]).levels
    fields = {"cost": "12.375", "due": "2024-03-01", "key": str(2**60 + 1)}
    assert level == Level("One", 6, 6, 3000, 10, specials=True, fields=fields)
    for score in (12.375, Decimal("12.375")):
        with pytest.raises(JuegosError, match=r"D2.*12\.375"):
            World.from_rows("Mint", [header, ["One", 6, 6, score, 10, float("nan")]])


def test_a_level_has_every_key_and_default_of_the_library() -> None:
    needed = {"name": "a", "rows": 5, "columns": 5, "min_score": 1, "max_moves": 1}
    handle = lib.juegos_level_from_json(json.dumps(needed).encode())
    defaults = _json.loaded(lib.juegos_level_to_json(handle))
    lib.juegos_level_destroy(handle)
    assert _json.plain(Level, Level(**needed)) == defaults


def test_every_mistake_of_a_level_is_told() -> None:
    with pytest.raises(JuegosError) as raised:
        Level("a", 77, 7, 2**31, 12, colors=2)
    assert raised.value.status is Status.OUT_OF_RANGE
    assert all(part in str(raised.value) for part in ("rows is 77", "colors is 2", "negative"))
    with pytest.raises(JuegosError, match="negative"):
        Objective(Color.RED, 1, 2**31)
    with pytest.raises(OverflowError):
        Level("a", 7, 7, -1500, 12)


def test_play_tests_give_peoples_rates_and_tuning_keeps_to_bounds() -> None:
    def tested(number: int) -> Level:
        counts = {"tries": "200", "won": str(180 - 14 * number)}
        return Level(f"L{number}", 6, 6, 600 + 150 * number, 8, fields=counts)

    world = World("Mint", map(tested, range(12)))
    reports = world.analyze(games=60, levels=[0, 11], attempts="tries", wins="won")
    easy, hard = (report.players for report in reports)
    assert reports.players.levels == 12 and hard.low < hard.win_rate < easy.win_rate < easy.high
    assert 0 < reports[1].bots[Bot.GREEDY].saved_by_extra_moves <= 1
    tuned, (level,) = world.tune(win_rate=0.5, games=100, moves=(12, 14), levels=[3])
    assert 12 <= tuned.levels[3].max_moves == level.max_moves <= 14 and level.win_rate.games


def test_the_master_plays_when_asked_and_losses_leave_a_heat_map() -> None:
    terrain = "D...X/...../...../...../....."
    world = World("w", [Level("a", 5, 5, 0, 2, objectives=[Objective.jelly(0)], terrain=terrain)])
    (report,) = world.analyze([Bot.MASTER], 10)
    assert list(report.bots) == [Bot.MASTER]
    assert report.unfinished[0] == [1, 0, 0, 0, None]


def test_a_stored_level_with_an_endless_score_still_plays():
    text = 'format=1\nname="w"\n[[level]]\nname="a"\nrows=5\ncolumns=5\nmax_moves=3\n'
    (level,) = World.from_toml(text + "min_score=4294967295").levels
    assert Game(level, 1).min_score == 2**32 - 1
