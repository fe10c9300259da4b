"""Specials, terrain, the newer objectives, stars and boosters."""

from dataclasses import replace

import pytest
from juegos import JuegosError, State
from juegos.match3 import (
    Action,
    ActionKind,
    Bot,
    Campaign,
    Color,
    EventKind,
    Game,
    Ground,
    GroundKind,
    Level,
    Objective,
    Piece,
    PieceKind,
    World,
)

RICH = Level(
    "Rich",
    3,
    5,
    100_000,
    5,
    objectives=(Objective.jelly(10), Objective.crates(20), Objective.candies(Color.RED, 99, 30)),
    board="rrory/.grgb/oyg*.",
    terrain="jd.../1..../....x",
    specials=True,
    star_scores=(500, 600),
    move_bonus=7,
    id="r-1",
)


def test_a_rich_level_comes_back_equal_and_bad_ones_are_refused():
    assert World.from_csv(World("w", [RICH]).to_csv()).levels == (RICH,)
    assert RICH.terrain == "JD.../1..../....X" and RICH.warnings() == []
    assert replace(Objective(Color.RED, 3, 0), count=5).describe().startswith("5 explosions")
    with pytest.raises(JuegosError, match='no obstacle "jelly"'):
        replace(RICH, terrain="...../1..../....X")


def test_a_level_tells_its_stars_and_its_odd_cells():
    assert [RICH.stars_for(score) for score in (499, 500, 600)] == [1, 2, 3]
    assert Level("Odd", 3, 5, 1, 1, terrain="...X1/...XX/...XJ").warning_cells() == [(4, 0), (4, 2)]


def test_things_have_names():
    game = Game(RICH, 1)
    things = [Color.BLUE, game.piece(3, 2), game.ground(0, 1), Bot.EXPERT]
    assert [thing.describe() for thing in things] == ["blue", "colour bomb", "crate", "expert"]
    assert RICH.objectives[0].label() == "layers of jelly"
    assert World.built_in_names() == ["chocolatoso", "goma", "turron", "cereza"]
    assert World.built_in("goma").describe().startswith("Mundo Goma")


def test_steps_tell_what_a_move_made():
    game = Game(RICH, 1)
    assert game.board()[13:] == [Piece(PieceKind.BOMB, None), None]
    assert game.ground(1, 0) == Ground(GroundKind.JELLY, 2) and game.star_scores == (500, 600)
    game.play(Action.swap((2, 0, 2, 1)))
    made = next(step for step in game.steps() if step.event.kind is EventKind.MAKE)
    assert made.piece == Piece(PieceKind.COLUMN_STRIPED, Color.RED)
    counted = {s.event.number: s.done for s in game.steps() if s.event.kind is EventKind.PROGRESS}
    assert counted[1] == 1
    crates = game.objective_progress[1]
    assert (crates.done, crates.asked, crates.label) == (1, 1, "layers of crates")


def test_boosters_are_listed_undone_and_redone():
    game = Game(RICH, 1)
    game.play(Action.hammer(0, 1))
    game.play(Action.extra_moves(3))
    game.undo()
    assert game.moves_left == 5 and game.terrain()[5].kind is GroundKind.ORDINARY
    assert game.boosters_used == 1
    game.redo()
    assert [action.kind for action in game.history()] == [ActionKind.HAMMER, ActionKind.EXTRA_MOVES]
    game.restart()
    assert (game.board_text(), game.terrain_text()) == (RICH.board, RICH.terrain)


def test_a_built_in_world_is_played_for_stars():
    campaign = Campaign(World.built_in("Turrón"))
    for seed in range(50):
        game = campaign.start(0, seed)
        while game.state is State.PLAYING:
            game.swap(game.hint())
        if game.state is State.WON:
            break
    campaign.record(campaign.index_of(game), game)
    assert campaign.stars(0) == game.stars >= 1
    assert campaign.index_of(Game(RICH)) is None
    campaign.reset()
    assert campaign.stars(0) == 0
