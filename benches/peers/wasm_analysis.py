"""A match-3 analysis in Node, beside the same games on one native thread. Run `make js` first.

They run in turns, in CPU time, and each line is Node's share of the native rate in the median turn.
"""

import json
import subprocess
import time
from pathlib import Path
from statistics import median

from juegos.match3 import Bot, Level, World

TURNS = 5
GAMES = {Bot.RANDOM: 600, Bot.GREEDY: 300, Bot.EXPERT: 20}
IN_NODE = """
import { createInterface } from "node:readline";
import init, { match3 } from "juegos";
await init();
for await (const line of createInterface(process.stdin)) {
  const [toml, bot, games] = JSON.parse(line);
  const [world, start] = [match3.World.fromToml(toml), process.cpuUsage()];
  const wins = world.analyze({ bots: [bot], games }).map(({ winRate }) => Number(winRate.wins));
  const { user, system } = process.cpuUsage(start);
  console.log(JSON.stringify([wins, (user + system) / 1e6]));
}
"""


def share(node: "subprocess.Popen[str]", world: World, bot: Bot) -> float:
    assert node.stdin and node.stdout
    print(json.dumps([world.to_toml(), bot.name, GAMES[bot]]), file=node.stdin, flush=True)
    wins, seconds = json.loads(node.stdout.readline())
    start = time.process_time()
    reports = world.analyze([bot], GAMES[bot], threads=1)
    native = time.process_time() - start
    assert wins == [report.bots[bot].win_rate.wins for report in reports]
    return float(native / seconds)


def square(side: int, specials: bool) -> World:
    level = Level("Square", side, side, 30 * side**2, 30, specials=specials)
    return World(f"{side}x{side}{' with specials' * specials}", [level])


if __name__ == "__main__":
    worlds = [World.built_in(name) for name in World.built_in_names()]
    worlds += [square(side, specials) for side in (12, 16, 24, 32) for specials in (False, True)]
    command, pipe = ["node", "--input-type=module", "--eval", IN_NODE], subprocess.PIPE
    package = Path(__file__).parents[2] / "bindings/js"
    with subprocess.Popen(command, cwd=package, stdin=pipe, stdout=pipe, text=True) as node:
        for world in worlds:
            for bot in GAMES:
                share(node, world, bot)  # V8 optimises each function once it has run for a while.
            shares = {bot: median(share(node, world, bot) for _ in range(TURNS)) for bot in GAMES}
            print(
                world.name, *(f"{bot.describe()} {at:.0%}" for bot, at in shares.items()), sep="; "
            )
