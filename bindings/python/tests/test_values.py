"""What goes in and what comes out: buffers, wrong types, pickles, equality and repr."""

import ctypes
import multiprocessing
import pickle
from array import array
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from operator import methodcaller
from typing import Any

import numpy as np
import pytest
from juegos import Batch, JuegosError, Status, WinRate, mastermind, match3, minesweeper

LEVEL = match3.Level("a", 3, 3, 100, 5, board="RRO/OBR/YGY")
MINED = minesweeper.Rules(9, 9, 10)
ROWS = [[1, 0, 0], [0, 0, 1]]
FLAT = [1, 0, 0, 0, 0, 1]


@pytest.mark.parametrize(
    "cells",
    [
        ROWS,
        FLAT,
        iter(FLAT),
        bytearray(FLAT),
        memoryview(bytes(FLAT)),
        array("i", FLAT),
        (ctypes.c_uint16 * 6)(*FLAT),
        *(np.array(ROWS, kind) for kind in (bool, np.uint8, np.int8, np.int64, ">i4")),
        np.array(ROWS, np.uint8, order="F"),
        np.repeat(np.array(FLAT, np.uint8), 2)[::2],
        list(np.array(ROWS, bool)),
    ],
)
def test_any_sequence_or_buffer_is_taken_for_bytes(cells: Any) -> None:
    assert minesweeper.Layout(3, 2, cells) == minesweeper.Layout.from_text("*..\n..*")


@pytest.mark.parametrize(
    "move", [[2, 0, 2, 1], ((2, 0), (2, 1)), np.array([2, 0, 2, 1]), np.array([[2, 0], [2, 1]])]
)
def test_any_sequence_is_taken_for_a_move(move: Any) -> None:
    assert match3.Game(LEVEL, 1).swap(move) == match3.Game(LEVEL, 1).swap((2, 0, 2, 1))


def test_numpy_numbers_are_numbers() -> None:
    width, height, mines, seed = np.array([9, 9, 10, 1])
    game = minesweeper.Game(minesweeper.Rules(width, height, mines), seed)
    game.reveal(*np.unravel_index(40, (9, 9)))
    assert game.rules == MINED and game.view(np.array([4, 4, 1, 1]))[0] == game.cell(4, 4) <= 8


def test_scores_come_as_a_buffer() -> None:
    codes = mastermind.CodeSet(4, np.arange(1000, 3000))
    buffer = codes.score_buffer(1234)
    scores = np.asarray(buffer)
    assert scores.tolist() == [list(feedback) for feedback in codes.score(1234)]
    scores[0, 1] = 77
    assert buffer[0, 1] == 77 and len(mastermind.CodeSet(4, []).score_buffer(1234)) == 0


WRONG: list[tuple[str, Callable[[Any], object], object]] = [
    ("move", lambda value: match3.Game(LEVEL).swap(value), "2021"),
    ("move", lambda value: match3.Game(LEVEL).swap(value), (2, 0)),
    ("move", lambda value: match3.Game(LEVEL).swap(value), np.array([2.0, 0, 2, 1])),
    ("move", lambda value: match3.Game(LEVEL).swap(value), None),
    ("y", lambda value: minesweeper.Game(MINED).reveal(1, value), np.float32(1.5)),
    ("x", lambda value: minesweeper.Game(MINED).reveal(y=1, x=value), np.array([1, 2])),
    ("rules", minesweeper.Game, mastermind.Rules(4)),
    ("rules", mastermind.Game, MINED),
    ("seed", lambda value: match3.Game(LEVEL, value), "1"),
    ("cells", lambda value: minesweeper.Layout(3, 2, value), np.zeros(6)),
    ("cells", lambda value: minesweeper.Layout(3, 2, value), "*....*"),
    ("name", match3.World, b"w"),
    ("levels", lambda value: match3.World("w", value), [1]),
    ("objectives", lambda value: match3.Level("a", 5, 5, 1, 1, objectives=value), ["red"]),
    ("rows", lambda value: match3.Level("a", value, 5, 1, 1), 5.0),
    ("path", minesweeper.Game.load, 3),
    ("budget", lambda value: setattr(minesweeper.Game(MINED), "budget", value), 1e6),
    ("progress", lambda value: minesweeper.autoplay(MINED, 1, progress=value), True),
    ("feedback", lambda value: mastermind.attempt_points(4, 1, value), (1,)),
    ("actions", lambda value: Batch(MINED, 2).step(value), np.zeros(2)),
]


@pytest.mark.parametrize(("name", "call", "value"), WRONG)
def test_a_wrong_type_is_named(name: str, call: Callable[[Any], object], value: object) -> None:
    with pytest.raises(TypeError, match=f"^`{name}` must"):
        call(value)


def test_what_has_a_text_form_crosses_a_process_pool() -> None:
    swept, matched, series = minesweeper.Game(MINED, 1), match3.Game(LEVEL, 1), mastermind.Series(1)
    swept.reveal(4, 4)
    swept.is_paused = True
    matched.swap(matched.hint())
    series.start(mastermind.Rules(4))
    series.guess(1234)
    world = match3.World("w", [LEVEL])
    campaign = match3.Campaign(world)
    campaign.record(0, matched)
    things: list[Any] = [swept, swept.layout(), swept.position(), matched, series, series.game()]
    things.append(campaign)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        copies = list(pool.map(methodcaller("clone"), [*things, world]))
        error = pool.submit(minesweeper.Rules, 1, 1, 1).exception()
    assert copies.pop() == world
    assert [copy.to_text() for copy in copies] == [thing.to_text() for thing in things]
    assert [repr(copy) for copy in copies] == [repr(thing) for thing in things]
    assert isinstance(error, JuegosError) and error.status is Status.OUT_OF_RANGE


def test_values_are_equal_by_what_they_hold() -> None:
    position = minesweeper.Position.from_text("3x1x1\nH1H")
    position.budget = 1234
    layout, world = minesweeper.Layout(3, 2, FLAT), match3.World("w", [LEVEL])
    values = [position, layout, world, LEVEL, MINED, WinRate.from_counts(4, 1)]
    copies = pickle.loads(pickle.dumps(values))
    assert copies == values and set(copies) == set(values) and copies[0].budget == 1234
    assert layout != minesweeper.Layout(2, 3, FLAT) and world != match3.World("w")
    assert repr(world) == "<World name='w' levels=1>"
    assert repr(layout) == "<Layout width=3 height=2 mines=2>"
    assert repr(match3.Game(LEVEL)) == "<Game level='a' score=0 moves_left=5 state=PLAYING>"
    with pytest.raises(TypeError, match="no text form"):
        pickle.dumps(mastermind.Solver(mastermind.Rules(4)))


def test_a_listed_move_plays_as_its_numbers_do() -> None:
    game = match3.Game(match3.Level("a", 9, 9, 10**6, 30), 1)
    for move in game.legal_moves():
        listed, typed = game.clone(), game.clone()
        assert listed.swap(move) == typed.swap(list(move))
        assert listed.to_text() == typed.to_text() != game.to_text()
