"""Obstacles, rules and edits, and the steps that tell what they did."""

import pickle
from dataclasses import replace

import pytest
from juegos import Batch, JuegosError, State
from juegos.match3 import (
    NO_COLOR,
    Action,
    Cause,
    Color,
    Game,
    Level,
    Objective,
    ObstacleDefinition,
    Piece,
    PieceKind,
    Place,
    Rule,
    Special,
    SwapCheck,
    World,
    obstacle_catalogue,
)
from juegos.match3 import EventKind as Kind


def drawn(rows: dict[int, str]) -> str:
    return "/".join(rows.get(y, "").ljust(8, ".") for y in range(7))


SLIME = ObstacleDefinition(
    "slime", drawn({6: ".......1"}), place=Place.CELL, hit_by=[Cause.BOMB], spreads=True
)
ORCHARD = Level(
    "Orchard",
    7,
    8,
    6000,
    40,
    colors=4,
    specials=True,
    move_bonus=1,
    rules=[Rule.SQUARES, Rule.TAP, Rule.FINALE],
    terrain=drawn({0: "X", 5: "..JD.1"}),
    obstacles=[
        ObstacleDefinition("cherry", drawn({1: "....1"}), supply=3),
        ObstacleDefinition("cake", drawn({2: "33", 3: "33"})),
        ObstacleDefinition("lock", drawn({3: "......2"})),
        SLIME,
    ],
    objectives=[Objective.obstacles("cherry", 1, 5)],
)
OPENING = [
    Action.set_obstacle(3, 6, "slime", 2),
    Action.put(5, 0, Piece(PieceKind.FLYER, Color.RED)),
    Action.hit([(0, 6)]),
    Action.take_moves(2),
    Action.extra_moves(3),
    Action.hammer(0, 2),
    Action.shuffle(),
]


def cells_of(game):
    return [
        {"piece": piece, **obstacles._asdict()}
        for piece, obstacles in zip(game.board(), game.obstacles(), strict=True)
    ]


def apply(step, cells, kinds):
    """All that a front end must do with a step. It knows no rule, and no obstacle by name."""
    event, obstacle = step.event, step.obstacle
    cell, other = cells[event.y * 8 + event.x], cells[event.to_y * 8 + event.to_x]
    if event.kind in (Kind.SWAP, Kind.FALL, Kind.SLIDE):
        for slot in ("piece", "top"):
            cell[slot], other[slot] = other[slot], cell[slot]
    elif event.kind in (Kind.REMOVE, Kind.DISCARD):
        cell["piece"] = None
    elif event.kind in (Kind.NEW_CANDY, Kind.MAKE, Kind.PLACE, Kind.PUT):
        cell["piece"] = step.piece
    elif obstacle:
        slot = "under" if kinds[obstacle.kind].place is Place.UNDER else "top"
        stays = obstacle.layers and event.kind is not Kind.EXIT
        (other if event.kind is Kind.SPREAD else cell)[slot] = obstacle if stays else None


def test_steps_of_every_kind_lead_from_each_board_to_the_next():
    kinds, seen = ORCHARD.obstacle_kinds(), set()
    for seed in range(20):
        game, played = Game(ORCHARD, seed), []
        while game.state is State.PLAYING:
            cells, turn = cells_of(game), len(played)
            move = game.hint() if turn % 3 else game.legal_moves()[-1]
            played.append(OPENING[turn] if turn < len(OPENING) else Action.swap(move))
            game.play(played[-1])
            for step in game.steps():
                seen.add(step.event.kind)
                apply(step, cells, kinds)
            assert cells == cells_of(game)
        assert game.history() == played
    assert seen == set(Kind)


def test_edits_are_undone_after_a_resume():
    game = Game(ORCHARD, 1)
    game.play(OPENING[0])
    assert game.obstacle_text("slime") == drawn({6: "...2...1"})
    with pytest.raises(JuegosError, match="egg"):
        game.play(Action.set_obstacle(3, 6, "egg", 2))
    resumed = pickle.loads(pickle.dumps(game))
    resumed.undo()
    assert resumed.obstacle_text("slime") == SLIME.map
    assert resumed.check_swap((6, 3, 6, 4)) is SwapCheck.COVERED


def test_a_level_comes_back_whole_and_tells_its_kinds():
    level = replace(
        ORCHARD,
        rules=list(Rule),
        weights={Color.RED: 2},
        queue="/RG//////Y",
        objectives=[Objective.specials(special, 2, 0) for special in Special],
    )
    assert World.from_toml(World("w", [level]).to_toml()).levels == (level,)
    assert level.rules == tuple(Rule) and level.weights == {Color.RED: 2}
    assert level.obstacle_kinds()[0] in obstacle_catalogue()
    name, properties = level.describe_obstacle(3)
    assert name == "slime" and "spreads" in properties
    shape = Batch(level, 1).shape
    assert (shape.planes, shape.mask) == (4 + 10, 3 * 7 * 8)


def test_a_bomb_and_a_hole_have_no_colour():
    game = Game(Level("a", 3, 3, 999, 5, board=".*R/G??/B??", terrain="X../.../..."), 1)
    assert game.view()[:3] == bytes([NO_COLOR, NO_COLOR, Color.RED])
    game.swap((1, 0, 2, 0))
    assert None in [event.color for event in game.events() if event.kind is Kind.REMOVE]
