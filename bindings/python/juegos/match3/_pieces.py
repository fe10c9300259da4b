"""What a cell holds."""

from enum import IntEnum
from typing import TYPE_CHECKING, NamedTuple

from .. import _calls as c
from .._native import lib

if TYPE_CHECKING:
    from .. import _native as h


class Color(IntEnum):
    RED = lib.JUEGOS_COLOR_RED
    ORANGE = lib.JUEGOS_COLOR_ORANGE
    YELLOW = lib.JUEGOS_COLOR_YELLOW
    GREEN = lib.JUEGOS_COLOR_GREEN
    BLUE = lib.JUEGOS_COLOR_BLUE
    PURPLE = lib.JUEGOS_COLOR_PURPLE
    WHITE = lib.JUEGOS_COLOR_WHITE
    CHOCOLATE = lib.JUEGOS_COLOR_CHOCOLATE

    def describe(self) -> str:
        return c.text(lib.juegos_color_describe(self))


NO_COLOR = lib.JUEGOS_COLOR_NONE
"""In a view, a bomb or no piece."""


class PieceKind(IntEnum):
    NONE = lib.JUEGOS_PIECE_NONE
    PLAIN = lib.JUEGOS_PIECE_PLAIN
    ROW_STRIPED = lib.JUEGOS_PIECE_ROW_STRIPED
    COLUMN_STRIPED = lib.JUEGOS_PIECE_COLUMN_STRIPED
    WRAPPED = lib.JUEGOS_PIECE_WRAPPED
    BOMB = lib.JUEGOS_PIECE_BOMB
    FLYER = lib.JUEGOS_PIECE_FLYER


class GroundKind(IntEnum):
    ORDINARY = lib.JUEGOS_GROUND_ORDINARY
    HOLE = lib.JUEGOS_GROUND_HOLE
    JELLY = lib.JUEGOS_GROUND_JELLY
    CRATE = lib.JUEGOS_GROUND_CRATE


class Combo(IntEnum):
    TWO_STRIPED = lib.JUEGOS_COMBO_TWO_STRIPED
    STRIPED_AND_WRAPPED = lib.JUEGOS_COMBO_STRIPED_AND_WRAPPED
    TWO_WRAPPED = lib.JUEGOS_COMBO_TWO_WRAPPED
    BOMB_AND_PLAIN = lib.JUEGOS_COMBO_BOMB_AND_PLAIN
    BOMB_AND_STRIPED = lib.JUEGOS_COMBO_BOMB_AND_STRIPED
    BOMB_AND_WRAPPED = lib.JUEGOS_COMBO_BOMB_AND_WRAPPED
    TWO_BOMBS = lib.JUEGOS_COMBO_TWO_BOMBS
    TWO_FLYERS = lib.JUEGOS_COMBO_TWO_FLYERS
    FLYER_AND_STRIPED = lib.JUEGOS_COMBO_FLYER_AND_STRIPED
    FLYER_AND_WRAPPED = lib.JUEGOS_COMBO_FLYER_AND_WRAPPED
    BOMB_AND_FLYER = lib.JUEGOS_COMBO_BOMB_AND_FLYER


class Piece(NamedTuple):
    kind: PieceKind
    color: Color | None
    """None for a bomb."""

    def describe(self) -> str:
        """Its kind, without its colour."""
        return c.text(lib.juegos_piece_describe(self.kind))


class Ground(NamedTuple):
    kind: GroundKind
    layers: int

    def describe(self) -> str:
        """Its kind, without its layers."""
        return c.text(lib.juegos_ground_describe(self.kind))


def read_color(color: int) -> Color | None:
    return None if color == NO_COLOR else Color(color)


def read_piece(piece: "h.JuegosPiece") -> Piece | None:
    kind = PieceKind(piece.kind)
    return None if kind is PieceKind.NONE else Piece(kind, read_color(piece.color))


def read_ground(ground: "h.JuegosGround") -> Ground:
    return Ground(GroundKind(ground.kind), ground.layers)
