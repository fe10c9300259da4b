"""While one thread changes an object, each list that another reads is one that the object had."""

import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from typing import Any

from juegos import mastermind, match3, minesweeper

Call = Callable[[], object]


def assert_whole_reads(changes: Sequence[Call], reads: Sequence[Call]) -> None:
    """The changes, in order, must come back to where they began. The other thread makes one after
    every call to the library, which is the worst that chance could do."""
    states = []
    for change in [*changes, *changes]:
        change()
        states.append([read() for read in reads])
    turns = cycle(changes)

    def interrupt(_: Any, event: str, function: Any) -> None:
        if event == "c_return" and function.__name__.startswith("juegos_"):
            pool.submit(next(turns)).result()

    with ThreadPoolExecutor(1) as pool:
        for read, *values in zip(reads, *states, strict=True):
            for _ in changes:
                sys.setprofile(interrupt)
                try:
                    value = read()
                finally:
                    sys.setprofile(None)
                assert value in values
                next(turns)()


def test_a_match3_game() -> None:
    game = match3.Game(match3.Level("a", 12, 12, 10**6, 9, colors=5), 1)
    moves = [lambda: game.swap(game.hint())] * 2
    reads = [game.legal_moves, game.events, game.steps, game.history, game.view]
    assert_whole_reads([*moves, game.undo, game.undo], reads)


def test_a_world() -> None:
    level = match3.Level("a", 5, 5, 1, 1, specials=True)
    world = match3.World("w", [match3.Level("b", 5, 5, 1, 1)])
    reads = [lambda: world.levels, lambda: world.to_rows("w"), lambda: world.to_bytes("w.csv")]
    assert_whole_reads([lambda: world.insert_level(0, level), lambda: world.remove_level(0)], reads)


def test_a_minesweeper_game() -> None:
    game = minesweeper.Game.from_layout(minesweeper.Layout(20, 20, [1] + [0] * 398 + [1]))
    changes = [lambda: game.reveal(1, 0), lambda: game.reveal(9, 9), game.restart]
    assert_whole_reads(changes, [game.last_opened, game.view])


def test_a_solver() -> None:
    solver = mastermind.Solver(mastermind.Rules(4))
    changes = [lambda: solver.add_clue(1234, (1, 0)), lambda: solver.remove_clue(0)]
    assert_whole_reads(changes, [lambda: solver.clues])
