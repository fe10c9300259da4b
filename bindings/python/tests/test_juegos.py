import copy
import re
from dataclasses import replace
from pathlib import Path

import pytest
from juegos import JuegosError, State, Status, mastermind, match3, minesweeper

ROOT = Path(__file__).parents[3]


def status_of(call, *arguments, **options):
    with pytest.raises(JuegosError) as raised:
        call(*arguments, **options)
    return raised.value.status


def test_mastermind_scores_and_series(tmp_path):
    assert mastermind.attempt_points(4, 4, mastermind.score_guess(4192, 3942, 4)) == 1125
    codes = mastermind.CodeSet(4, [4192, 1234])
    assert codes.score(1234) == [(3, 0), (4, 4)] and codes.tally(1234) == {(3, 0): 1, (4, 4): 1}

    series, rules = mastermind.Series(1), mastermind.Rules(19)
    for _ in range(3):
        series.start(rules)
        series.guess(series.game().secret)
    series.start(mastermind.Rules.bulls_and_cows(), 123)
    assert status_of(series.guess_text, "1123") == Status.ILLEGAL_MOVE
    assert series.guess_text("0") is None
    series.save(tmp_path / "series.toml")
    resumed = mastermind.Series.load(tmp_path / "series.toml")
    assert (resumed.score, resumed.state) == (27 * 10**18, State.LOST)
    assert resumed.game().rules == mastermind.Rules(4, leading_zero=True, repeats=False)
    assert status_of(mastermind.Rules, 20) == Status.OUT_OF_RANGE


def test_mastermind_solver():
    rules = mastermind.Rules.classic()
    assert rules.format_code(rules.parse_code("0011")) == "0011"
    assert mastermind.strategy(rules, mastermind.Method.KNUTH).distribution == [1, 6, 62, 533, 694]
    game, solver = mastermind.Game(rules, 1), mastermind.Solver(rules)
    assert solver.rules == game.rules == rules
    while game.state == State.PLAYING:
        attempt = game.guess(solver.best_guess(mastermind.Method.KNUTH))
        solver.add_clue(attempt.guess, attempt.feedback)
    assert (solver.remaining(), solver.consistent_code()) == (1, game.secret)
    assert solver.clues == [(attempt.guess, attempt.feedback) for attempt in game.attempts]
    solver.add_clue(game.secret, (0, 0))
    assert status_of(solver.next_guess) == Status.CONTRADICTION


def test_minesweeper_moves_and_files():
    layout = minesweeper.Layout.from_text("*..*\n....\n...*")
    assert minesweeper.Layout.from_mbf(layout.to_mbf()).cells() == layout.cells()
    assert layout.metrics() == minesweeper.Metrics(bbbv=4, openings=1, islands=1)
    game = minesweeper.Game.from_layout(layout)
    assert game.view(game.reveal(0, 2).changed) == bytes([1, 1, 2, 0, 0, 1])
    game.toggle_flag(1, 0)
    twin = copy.deepcopy(game)
    assert game.chord(1, 1).state == State.LOST
    game.undo()
    assert game.view() == twin.view() == minesweeper.Game.from_text(game.to_text()).view()
    assert (game.cell(1, 0), game.mines_left) == (minesweeper.Cell.FLAG, 2)
    assert list(minesweeper.Position.from_text("3x1x1\nH1H").odds()) == [0.5, -1, 0.5]


def test_minesweeper_solver_and_best_times(tmp_path):
    start, path = minesweeper.StartRule.NO_GUESS, tmp_path / "times.toml"
    rules = minesweeper.Rules.preset(minesweeper.Size.LARGE, minesweeper.Difficulty.HARD, start)
    game = minesweeper.Game(rules)
    assert game.layout() is None and minesweeper.autoplay(rules, 5).wins == 5
    assert minesweeper.autoplay(rules, 5, effort=minesweeper.Effort.HIGH).wins == 5
    game.reveal(3, 3)
    while game.state == State.PLAYING:
        hint = game.position().hint(effort=minesweeper.Effort.HIGH)
        game.reveal(hint.x, hint.y)
    assert minesweeper.BestTime("Ana", rules, 10**9).record(path) == 1
    assert game.record_time(path, "Íñigo") == 1
    assert [time.name for time in minesweeper.best_times(path)] == ["Íñigo", "Ana"]
    table = minesweeper.BestTimes()
    assert table.add(minesweeper.BestTime("Ana", rules, 10**9)) == 1
    assert table.add_game("Íñigo", game) == 1
    assert table.to_text() == path.read_text(encoding="utf-8")
    assert copy.copy(table).times() == minesweeper.best_times(path)


def test_match3_worlds_and_campaigns(tmp_path):
    goal = match3.Objective(match3.Color.RED, 1, 50)
    level = match3.Level("Uno", 3, 3, 100, 5, objectives=(goal,), board="RRO/OOR/YGY")
    world = match3.World("Mini", [level, replace(level, name="Dos", board=None)])
    assert status_of(replace, level, rows=4) == Status.OUT_OF_RANGE
    assert status_of(match3.World, "a\0b") == Status.INVALID_TEXT
    assert match3.World.from_csv(world.to_csv()).levels == world.levels

    campaign = match3.Campaign(world)
    game = campaign.start(0, seed=1)
    assert campaign.world().levels == world.levels
    assert world.remove_level(0) == level == game.level
    assert game.legal_moves() == [game.hint()] == [game.bot_move(match3.Bot.EXPERT)]
    outcome = game.swap(game.hint())
    assert outcome.points == sum(event.points for event in game.events()) == game.score
    assert campaign.record(0, game) and campaign.standing(1) == match3.Standing.OPEN
    campaign.save(tmp_path / "progress.toml")
    resumed = match3.Campaign.load(match3.World("Mini", [level]), tmp_path / "progress.toml")
    assert resumed.best_score(0) == game.score


def test_values_are_validated_and_tidied_when_made():
    assert status_of(match3.Objective, match3.Color.RED, 0, 10) == Status.OUT_OF_RANGE
    assert status_of(minesweeper.Rules, 3, 3, 9) == Status.OUT_OF_RANGE
    level = match3.Level(" Uno ", 4, 5, 1, 1, objectives=[match3.Objective(match3.Color.RED, 1, 1)])
    assert {level} == set(match3.World("Mini", [level]).levels)
    game = match3.Game(level)
    assert (game.rows, game.columns) == (4, 5)


def test_analysis_tuning_and_cancelling():
    world = match3.World.load(ROOT / "src/match3/built_in/goma.toml")
    bots = world.analyze(games=100)[-1].bots
    assert bots[match3.Bot.RANDOM].win_rate.rate < bots[match3.Bot.EXPERT].win_rate.rate
    assert len(bots[match3.Bot.GREEDY].lacked_objectives) == 4
    tuned, levels = world.tune(match3.Bot.GREEDY, 0.5, games=200)
    assert [level.max_moves for level in tuned.levels] == [level.max_moves for level in levels]

    assert status_of(world.analyze, progress=lambda done, total: False) == Status.CANCELLED
    with pytest.raises(ZeroDivisionError):
        world.analyze(progress=lambda done, total: total // done > 0)


def test_everything_stored_comes_back_the_same(tmp_path):
    guessed = mastermind.Game(mastermind.Rules(6), 1)
    assert guessed.guess(guessed.hint()).hinted
    series = mastermind.Series(1)
    series.start(mastermind.Rules.classic())
    series.guess(series.hint())
    series.give_up()
    swept = minesweeper.Game(minesweeper.Rules(9, 9, 20, minesweeper.StartRule.OPENING), 1)
    swept.budget = 10**6
    swept.reveal(4, 4)
    assert swept.odds() == swept.position().odds() and swept.aid == minesweeper.Aid.ODDS
    swept.is_paused = True
    matched = match3.Game(match3.Level("Uno", 5, 5, 10**6, 5), 1)
    matched.swap(matched.hint())

    for stored in (guessed, series, swept, swept.layout(), swept.position(), matched):
        kind, text = type(stored), stored.to_text()
        stored.save(tmp_path / "stored")
        copies = [stored.clone(), kind.from_text(text), kind.load(tmp_path / "stored")]
        assert [other.to_text() for other in copies] == [text] * 3
    assert minesweeper.Game.from_text(swept.to_text()).budget == 10**6


@pytest.mark.parametrize("page", ["docs/python.md", "docs/agents.md"])
def test_the_manual_runs(page):
    blocks, scope = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL), {}
    assert blocks
    for block in blocks:
        exec(block, scope)
    scope.clear()


def test_swaps_are_checked_and_oriented() -> None:
    game = match3.Game(match3.Level("a", 3, 3, 100, 5, board="RRO/OBR/YGY"))
    swaps = [(2, 0, 2, 1), (0, 0, 2, 2), (0, 2, 1, 2)]
    assert [game.check_swap(swap) for swap in swaps] == list(match3.SwapCheck)[:3]
    assert game.oriented((2, 0, 2, 1)) == (2, 1, 2, 0)


def test_a_clue_may_hold_any_guess() -> None:
    rules = mastermind.Rules.bulls_and_cows()
    solver = mastermind.Solver(rules)
    for guess in ("1133", "4466"):
        solver.add_clue(rules.parse_digits(guess), (0, 0))
    assert solver.remaining() == 360


def test_a_reseeded_game_tells_what_a_reveal_opened() -> None:
    rules = minesweeper.Rules(16, 9, 10)
    game, twin = minesweeper.Game(rules, 1), minesweeper.Game(rules, 2)
    game.reseed(2)
    assert game.reveal(4, 3) == twin.reveal(4, 3) and game.view() == twin.view()
    shown = {y * 16 + x for x in range(16) for y in range(9) if game.cell(x, y) <= 8}
    assert sorted(game.last_opened()) == sorted(shown)
    assert status_of(game.reseed, 3) == Status.WRONG_STATE
