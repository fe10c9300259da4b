"""Gymnasium environments. Importing this registers `juegos/Minesweeper-v0` and
`juegos/Mastermind-v0`, which take `rules`, and `juegos/Match3-v0`, which takes `level` or `levels`.
"""

import gymnasium

from ._games import (
    MastermindEnv,
    MastermindVectorEnv,
    Match3Env,
    Match3VectorEnv,
    MinesweeperEnv,
    MinesweeperVectorEnv,
)

__all__ = [
    "MastermindEnv",
    "MastermindVectorEnv",
    "Match3Env",
    "Match3VectorEnv",
    "MinesweeperEnv",
    "MinesweeperVectorEnv",
]

for _game in ("Minesweeper", "Mastermind", "Match3"):
    gymnasium.register(
        f"juegos/{_game}-v0",
        entry_point=f"{__name__}:{_game}Env",
        vector_entry_point=f"{__name__}:{_game}VectorEnv",
    )
