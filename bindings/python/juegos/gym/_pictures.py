"""Observations as RGB pictures, a square tile for each cell."""

import numpy as np

from ..match3 import Color, GroundKind, PieceKind
from ..minesweeper import Cell
from ._envs import Array

_SIDE = 32
_Y, _X = np.mgrid[:_SIDE, :_SIDE] - (_SIDE - 1) / 2
_RING = np.maximum(abs(_X), abs(_Y))
_TILE, _DISC = _RING < 15, np.hypot(_X, _Y) < 12
# Three dots wide and five high, with an octal digit for each row.
_FONT = [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717]
_MARKS = {
    PieceKind.ROW_STRIPED: _DISC & (abs(_Y) % 8 < 2),
    PieceKind.COLUMN_STRIPED: _DISC & (abs(_X) % 8 < 2),
    PieceKind.WRAPPED: (_RING > 4) & (_RING < 7),
    PieceKind.BOMB: _DISC & (abs(_X) % 6 < 2) & (abs(_Y) % 6 < 2),
    PieceKind.FLYER: abs(_X) + abs(_Y) < 7,
}
_CANDIES = {
    "RED": 0xE53935,
    "ORANGE": 0xFB8C00,
    "YELLOW": 0xFDD835,
    "GREEN": 0x43A047,
    "BLUE": 0x1E88E5,
    "PURPLE": 0x8E24AA,
    "WHITE": 0xD5D0C8,
    "CHOCOLATE": 0x795548,
}
_PEGS = [*_CANDIES.values(), 0x00ACC1, 0x9E9E9E]
_DARK, _GREY, _LIGHT, _WHITE, _JELLY, _WOOD = (
    0x20232A,
    0x78848F,
    0xDDE2E6,
    0xFFFFFF,
    0x9FD8E8,
    0xB98A55,
)
_Stroke = tuple[Array, int]


def _number(number: int) -> Array:
    dots = [_FONT[int(digit)] >> np.arange(14, -1, -1).reshape(5, 3) & 1 for digit in str(number)]
    text = np.hstack([np.pad(digit, ((0, 0), (0, 1))) for digit in dots])[:, :-1]
    text = text.repeat(3, axis=0).repeat(3, axis=1)
    spare = [((_SIDE - side) // 2, (_SIDE - side + 1) // 2) for side in text.shape]
    return np.pad(text, spare).astype(bool)


def _paint(cells: list[list[list[_Stroke]]]) -> Array:
    tiles = np.full((len(cells), len(cells[0]), _SIDE, _SIDE), _DARK)
    for y, x in np.ndindex(tiles.shape[:2]):
        for shape, color in cells[y][x]:
            tiles[y, x][shape] = color
    picture = np.block([list(row) for row in tiles])
    return np.stack([picture >> 16, picture >> 8, picture], axis=-1).astype(np.uint8)


def minesweeper(board: Array) -> Array:
    def strokes(cell: int) -> list[_Stroke]:
        if cell == Cell.HIDDEN:
            return [(_TILE, _GREY)]
        if cell > Cell.HIDDEN:
            return [(_TILE, _CANDIES["RED"] if cell == Cell.EXPLODED else _LIGHT), (_DISC, _DARK)]
        return [(_TILE, _LIGHT), (_number(cell), _DARK if cell else _LIGHT)]

    return _paint([[strokes(cell) for cell in row] for row in board.tolist()])


def mastermind(rows: Array) -> Array:
    def strokes(row: list[int]) -> list[list[_Stroke]]:
        *digits, present, exact, played = row
        if not played:
            return [[(_DISC, _GREY)]] * len(digits) + [[], []]
        pegs = [[(_DISC, _PEGS[digit]), (_number(digit), _DARK)] for digit in digits]
        return [*pegs, [(_number(present), _GREY)], [(_number(exact), _WHITE)]]

    return _paint([strokes(row) for row in rows.tolist()])


def match3(board: Array, obstacles: Array | None) -> Array:
    def strokes(y: int, x: int) -> list[_Stroke]:
        color, piece, ground, layers = board[:, y, x].tolist()
        under, top = (layers * (ground == kind) for kind in (GroundKind.JELLY, GroundKind.CRATE))
        if obstacles is not None:
            under, top = obstacles[:: len(obstacles) // 2, y, x].tolist()
        drawn = [] if ground == GroundKind.HOLE else [(_TILE, _JELLY if under else _GREY)]
        if piece:
            drawn += [(_DISC, _CANDIES[Color(color - 1).name] if color else _DARK)]
            drawn += [(_MARKS[piece], _WHITE)] if piece in _MARKS else []
        if top:
            drawn += [(_TILE & (_RING > 11) if piece else _TILE, _WOOD), (_number(top), _DARK)]
        return drawn

    return _paint([[strokes(y, x) for x in range(board.shape[2])] for y in range(board.shape[1])])
