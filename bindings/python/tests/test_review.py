"""Minesweeper's reviews, and its replays beside the package that defines their format."""

import pickle
import random
from datetime import UTC, datetime

import ms_toollib
from juegos import State
from juegos.minesweeper import (
    Aid,
    BestTimes,
    Click,
    Game,
    Layout,
    Rules,
    Statistics,
    Verdict,
)


def test_a_review_judges_each_move_and_statistics_count_the_game(tmp_path):
    game = Game.from_layout(Layout.from_text("*..."))
    game.reveal(1, 0)
    game.toggle_flag(3, 0)
    assert not game.must_guess()
    game.reveal(0, 0)
    review = pickle.loads(pickle.dumps(game)).review()
    assert [(m.index, m.risk, m.least_risk, m.verdict) for m in review.moves] == [
        (0, 0.25, 0.25, Verdict.FORCED_GUESS),
        (2, 0.5, 0, Verdict.NEEDLESS_GUESS),
    ]
    assert "safe cell" in review.description and game.moves()[1].click == Click.FLAG
    assert game.rewound(2).odds()[0] == 0.5
    game.record_result(tmp_path / "all.toml")
    assert Statistics.load(tmp_path / "all.toml").for_rules(game.rules).losses_by_mistake == 1


def test_asking_is_an_aid_and_a_best_time_has_its_date():
    game, times = Game(Rules(3, 3, 0), 1), BestTimes()
    asked = game.clone()
    assert not asked.must_guess() and asked.aid == Aid.MUST_GUESS
    game.reveal(0, 0)
    times.add_game("Ana", game)
    times.add(times.times()[0])
    assert {(time.bbbv, time.date <= datetime.now(UTC)) for time in times.times()} == {(1, True)}


def recorded(seed):
    """A game with flags, chords of every grip, wasted clicks and sometimes a slip."""
    draw = random.Random(seed)
    width, height, side = draw.randint(5, 16), draw.randint(5, 12), draw.choice([16, 21])
    layout = Layout.generate(Rules(width, height, width * height // 7), 2, 2, seed)
    rows = [[-(cell == "*") for cell in row] for row in layout.to_text().split()]
    video = ms_toollib.BaseVideo(ms_toollib.cal_board_numbers(rows), side)
    x, y, presses = 2, 2, "lc lr"
    while video.game_board_state not in (3, 4):
        for press in ["mv", *presses.split()]:
            video.step(press, (y * side + draw.randrange(side), x * side + draw.randrange(side)))
        x, y = draw.randrange(width), draw.randrange(height)
        shown, slips = video.game_board[y][x], draw.random() < 0.03
        if shown < 10:
            grips = ["lc rc lr rr", "rc lc rr lr", "lc rc rr rc lr rr", "rc rr", "lc lr"]
            presses = draw.choice(grips)
        else:
            flags = (rows[y][x] < 0) != slips
            presses = "rc rr" if flags != (shown == 11) else "lc lr"
    video.generate_evf_v4_raw_data()
    return layout, bytes(video.raw_data)


def test_replays_agree_with_ms_toollib(tmp_path):
    states = []
    for seed in range(60):
        layout, data = recorded(seed)
        (path := tmp_path / "game.evf").write_bytes(data)
        theirs = ms_toollib.EvfVideo(str(path))
        theirs.parse()
        theirs.analyse()
        theirs.current_time = 1e6
        game = Game.load(path)
        review = game.review()
        assert game.layout() == layout == Layout.load(path) == Game.from_evf(data).layout()
        assert (review.state == State.WON) == theirs.is_completed
        assert (review.bbbv, review.clicks) == (theirs.bbbv, theirs.cl), seed
        assert abs(review.milliseconds - theirs.rtime_ms) <= 1
        assert review.bbbv_done == theirs.bbbv_solved, seed
        states.append(review.state)
    assert min(states.count(State.WON), states.count(State.LOST)) > 10
