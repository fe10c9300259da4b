// What Worlds keeps in the browser: one progress for all worlds, and a game for each.

import { match3, randomSeed } from "juegos";

import { noteOf, withNote } from "../shell/note";
import { tr } from "../shell/language";
import { Stored } from "../shell/storage";

/** A game with the seed that dealt it, which a link and a restart need and a saved game lacks. */
export interface Deal {
  game: match3.Game;
  seed: bigint;
}

export function deal(level: match3.Level, seed = randomSeed()): Deal {
  return { game: new match3.Game(level, seed), seed };
}

const BOOSTERS_A_GAME = 1;

export const hasBooster = (game: match3.Game): boolean => game.boostersUsed < BOOSTERS_A_GAME;

/** Extra moves revive a lost game. */
export function canGoOn({ game }: Deal): boolean {
  return game.state === "playing" || (game.state === "lost" && hasBooster(game));
}

/** Whether there is something to lose by dropping it. */
export function isUnderWay({ game }: Deal): boolean {
  return (
    game.state === "playing" && (game.boostersUsed > 0 || game.movesLeft !== game.level.maxMoves)
  );
}

const slots = new Map<string, Stored<Deal>>();

export function gameSlot(name: string): Stored<Deal> {
  const slot =
    slots.get(name) ??
    new Stored<Deal>({
      name: `match3-game-${name}`,
      title: () => tr("Worlds game", "Partida de Mundos"),
      read: (text) => {
        const game = match3.Game.fromText(text);
        const note = noteOf(text) as { seed: string } | undefined;
        return { game, seed: note ? BigInt(note.seed) : randomSeed() };
      },
      write: ({ game, seed }) => withNote(game.toText(), { seed: `${seed}` }),
    });
  slots.set(name, slot);
  return slot;
}

const progress = new Stored<string>({
  name: "match3-progress",
  title: () => tr("Worlds progress", "Progreso de Mundos"),
  read: (text) => match3.Campaign.fromText(new match3.World("any"), text).toText(),
  write: (text) => text,
});

export function campaignOf(world: match3.World): match3.Campaign {
  return progress.value === undefined
    ? new match3.Campaign(world)
    : match3.Campaign.fromText(world, progress.value);
}

export function changeProgress(
  world: match3.World,
  change: (campaign: match3.Campaign) => void,
): void {
  const campaign = campaignOf(world);
  change(campaign);
  progress.save(campaign.toText());
}
