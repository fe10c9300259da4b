// A link carries its level as the TOML of a world of one, and the seed if it shares a game.

import { match3 } from "juegos";

import { tr } from "../shell/language";
import { href } from "../shell/route";
import { share } from "../shell/share";
import type { Deal } from "./saved";

export const LINK = "enlace";

/** The designer's own fields stay out of it. */
export function levelText(level: match3.Level): string {
  return new match3.World("Mundo", [{ ...level, fields: [] }]).toToml();
}

export function levelOf(text: string): match3.Level {
  const [level] = match3.World.fromToml(text).levels;
  if (!level) throw new Error(tr("the link holds no level", "el enlace no trae ningún nivel"));
  return level;
}

export function addressOfDeal({ game, seed }: Deal): string {
  return href(`mundos/${LINK}`, { seed, level: levelText(game.level) });
}

export function shareGame(level: match3.Level, seed: bigint): void {
  share(
    `mundos/${LINK}`,
    { seed: `${seed}`, level: levelText(level) },
    tr(
      "Whoever opens this link plays this level with the same candies.",
      "Quien abra este enlace jugará este nivel con los mismos dulces.",
    ),
  );
}

export function shareLevel(level: match3.Level): void {
  share(
    `mundos/${LINK}`,
    { level: levelText(level) },
    tr(
      "Whoever opens this link can play this level. Your notes are left out.",
      "Quien abra este enlace podrá jugar este nivel. Sus notas no se incluyen.",
    ),
  );
}
