import type { match3 } from "juegos";
import type { JSX } from "preact";

import { candyImage } from "../candy/art";
import { counted, tr } from "../shell/language";

/** The stars that a level can give: without scores for two and three, every win is one. */
export const starsOn = (level: match3.Level): number => level.starsFor(2n ** 63n);

export function Stars({ won, of }: { won: number; of: number }): JSX.Element {
  return (
    <span
      class="stars"
      role="img"
      aria-label={counted(won, ["star", "stars"], ["estrella", "estrellas"])}
    >
      {Array.from({ length: of }, (_, index) => (
        <Star lit={index < won} />
      ))}
    </span>
  );
}

export function Star({ lit }: { lit: boolean }): JSX.Element {
  return <img class={lit ? "star lit" : "star"} src={candyImage("yellow")} alt="" />;
}

export function StarCount({
  campaign,
  levels,
}: {
  campaign: match3.Campaign;
  levels: readonly match3.Level[];
}): JSX.Element {
  const won = levels.reduce((sum, _, index) => sum + campaign.stars(index), 0);
  const all = levels.reduce((sum, level) => sum + starsOn(level), 0);
  return (
    <span
      class="star-count"
      role="img"
      aria-label={tr(`Stars: ${won} of ${all}`, `Estrellas: ${won} de ${all}`)}
    >
      <Star lit />
      {won} / {all}
    </span>
  );
}
