"""Trains MaskablePPO on a pool of match-3 levels, and measures it on levels that it has not seen.

It needs `pip install sb3-contrib`, and takes a few minutes of one core.
"""

import random
from typing import Any

import gymnasium
import juegos.gym  # noqa: F401 (it registers the environments)
import numpy as np
import torch
from juegos import WinRate, match3
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor
from torch import nn

SIDE, COLORS, STEPS, GAMES = 7, 5, 350_000, 200


def level(seed: int) -> match3.Level:
    """Two colours to collect, in few moves."""
    draw = random.Random(seed)
    colors = draw.sample(list(match3.Color)[:COLORS], 2)
    goals = tuple(match3.Objective.candies(color, draw.randint(18, 24), 0) for color in colors)
    return match3.Level(f"{seed}", SIDE, SIDE, 0, draw.randint(14, 18), COLORS, goals)


class Eye(BaseFeaturesExtractor):
    """One small network looks at each colour in turn, and gives a value to each move."""

    def __init__(self, space: gymnasium.Space[Any]) -> None:
        super().__init__(space, 3 * SIDE * SIDE + 3)
        self.shapes = nn.Sequential(nn.Conv2d(1, 16, 5, padding=2), nn.ReLU())
        self.moves = nn.Sequential(nn.Conv2d(33, 32, 3, padding=1), nn.ReLU(), nn.Conv2d(32, 3, 1))

    def forward(self, seen: dict[str, torch.Tensor]) -> torch.Tensor:
        colors = torch.arange(1, COLORS + 1)[None, :, None]
        needs = seen["counters"][:, None, 2:] / 20
        wanted = (needs * (seen["objectives"][:, None, :, 1] == colors)).sum(2)
        planes = (seen["board"][:, :1] == colors[..., None]).float()
        shapes = self.shapes(planes.flatten(0, 1)[:, None]).unflatten(0, (-1, COLORS))
        depth = torch.linspace(0, 1, SIDE)[:, None].expand(len(planes), 1, SIDE, SIDE)
        sums = [shapes.sum(1), (shapes * wanted[..., None, None, None]).sum(1), depth]
        left = torch.cat([seen["counters"][:, :1] / 10, needs[:, 0, :2]], 1)
        return torch.cat([self.moves(torch.cat(sums, 1)).flatten(1), left], 1)


def train(levels: list[match3.Level]) -> MaskablePPO:
    envs = make_vec_env("juegos/Match3-v0", 32, seed=1, env_kwargs={"levels": levels})
    policy = {"features_extractor_class": Eye, "net_arch": {"pi": [], "vf": [32]}}
    options = {"n_steps": 64, "batch_size": 256, "n_epochs": 3, "gae_lambda": 0.5}
    model = MaskablePPO("MultiInputPolicy", envs, 2e-3, policy_kwargs=policy, seed=1, **options)
    # The moves' values are the logits as they stand.
    nn.init.eye_(model.policy.action_net.weight)
    model.policy.action_net.requires_grad_(False)
    return model.learn(STEPS)


def wins(model: MaskablePPO, level: match3.Level) -> int:
    """In the games that `analyze` gives its bots."""
    envs: Any = gymnasium.make_vec("juegos/Match3-v0", GAMES, levels=[level])
    seen, _ = envs.reset(seed=1)
    playing, won = np.ones(GAMES, bool), 0
    while playing.any():
        actions, _ = model.predict(seen, action_masks=envs.action_masks(), deterministic=True)
        seen, _, ended, _, info = envs.step(actions)
        won += int((playing & info["is_success"]).sum())
        playing &= ~ended
    return won


torch.set_num_threads(1)
agent, unseen = train([level(seed) for seed in range(100)]), [level(100 + n) for n in range(10)]
bots = [match3.Bot.RANDOM, match3.Bot.GREEDY]
reports = match3.World("Unseen", unseen).analyze(bots, games=GAMES, seed=1)
counts = {bot.name.lower(): sum(r.bots[bot].win_rate.wins for r in reports) for bot in bots}
for name, count in (counts | {"trained": sum(wins(agent, each) for each in unseen)}).items():
    rate = WinRate.from_counts(GAMES * len(unseen), count)
    print(f"{name:8}{rate.rate:6.1%}  ({rate.low:.1%} to {rate.high:.1%})")
