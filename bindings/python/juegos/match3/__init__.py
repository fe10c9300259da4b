"""Match-3 worlds. Levels and objectives are plain values; a world holds copies of them."""

from ._campaign import Campaign, Standing
from ._game import Game, ObjectiveProgress
from ._level import Level, Objective, ObjectiveKind, Rule, Special
from ._moves import Action, ActionKind, Event, EventKind, Move, Outcome, Step, SwapCheck
from ._obstacles import (
    Cause,
    Motion,
    Obstacle,
    ObstacleDefinition,
    ObstacleKind,
    Obstacles,
    Place,
    obstacle_catalogue,
)
from ._pieces import NO_COLOR, Color, Combo, Ground, GroundKind, Piece, PieceKind
from ._reports import (
    Bot,
    BotReport,
    Change,
    Estimate,
    LevelReport,
    PlayerModel,
    Reach,
    Reports,
    TunedLevel,
)
from ._world import World

__all__ = [
    "NO_COLOR",
    "Action",
    "ActionKind",
    "Bot",
    "BotReport",
    "Campaign",
    "Cause",
    "Change",
    "Color",
    "Combo",
    "Estimate",
    "Event",
    "EventKind",
    "Game",
    "Ground",
    "GroundKind",
    "Level",
    "LevelReport",
    "Motion",
    "Move",
    "Objective",
    "ObjectiveKind",
    "ObjectiveProgress",
    "Obstacle",
    "ObstacleDefinition",
    "ObstacleKind",
    "Obstacles",
    "Outcome",
    "Piece",
    "PieceKind",
    "Place",
    "PlayerModel",
    "Reach",
    "Reports",
    "Rule",
    "Special",
    "Standing",
    "Step",
    "SwapCheck",
    "TunedLevel",
    "World",
    "obstacle_catalogue",
]
