// The ways into a level: along a world's path, or from a link.

import { type match3, randomSeed } from "juegos";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import { Button } from "../shell/controls";
import { tr } from "../shell/language";
import { numberIn, wholeLink } from "../shell/link";
import { messageOf } from "../shell/notices";
import { href } from "../shell/route";
import { addressOfDeal, LINK, levelOf, levelText } from "./links";
import { Play, type Setting } from "./Play";
import {
  campaignOf,
  canGoOn,
  changeProgress,
  type Deal,
  deal,
  gameSlot,
  isUnderWay,
} from "./saved";
import { Title } from "./Title";

export function CampaignLevel({
  name,
  world,
  index,
}: {
  name: string;
  world: match3.World;
  index: number;
}): JSX.Element {
  const [campaign, { levels }, back] = [campaignOf(world), world, href(`mundos/${name}`)];
  if (!levels[index])
    return <Refusal back={back} text={tr("There is no such level.", "Ese nivel no existe.")} />;
  if (campaign.standing(index) === "locked") {
    return (
      <Refusal
        back={back}
        text={tr(
          "Win the level before to open this one.",
          "Gane el nivel anterior para abrir este.",
        )}
      />
    );
  }
  const start = (seed = randomSeed()): Deal => ({ game: campaign.start(index, seed), seed });
  const setting: Setting = {
    start,
    name,
    back,
    number: index + 1,
    next: index + 1 < levels.length ? href(`mundos/${name}/${index + 2}`) : undefined,
    best: campaign.bestScore(index),
    onWin: (game) => changeProgress(world, (campaign) => campaign.record(index, game)),
  };
  const addressOf = ({ game }: Deal): string | undefined => {
    const place = campaign.indexOf(game);
    return place === null ? undefined : href(`mundos/${name}/${place + 1}`);
  };
  return (
    <Seat
      setting={setting}
      start={start}
      isWanted={({ game }) => campaign.indexOf(game) === index}
      addressOf={addressOf}
    />
  );
}

export function LinkedLevel({ parameters }: { parameters: URLSearchParams }): JSX.Element {
  const back = href("mundos");
  const linked = useMemo(() => {
    try {
      const link = wholeLink(parameters);
      return deal(levelOf(link.level ?? ""), "seed" in link ? numberIn(link, "seed") : undefined);
    } catch (error) {
      return messageOf(error);
    }
  }, []);
  if (typeof linked === "string") {
    return (
      <Refusal
        back={back}
        text={`${tr("The link is incomplete or damaged.", "El enlace está incompleto o dañado.")} ${linked}`}
      />
    );
  }
  const { level } = linked.game;
  return (
    <Seat
      setting={{ name: LINK, back, seed: parameters.has("seed") ? linked.seed : undefined }}
      start={() => deal(level, linked.seed)}
      isWanted={({ game, seed }) =>
        levelText(game.level) === levelText(level) &&
        (!parameters.has("seed") || seed === linked.seed)
      }
      addressOf={addressOfDeal}
    />
  );
}

interface SeatProps {
  setting: Setting;
  start: () => Deal;
  isWanted: (kept: Deal) => boolean;
  addressOf: (kept: Deal) => string | undefined;
}

/** Goes on with the kept game if it is the one wanted, and asks before dropping another. */
function Seat({ setting, start, isWanted, addressOf }: SeatProps): JSX.Element | null {
  const slot = gameSlot(setting.name);
  const kept = slot.value;
  const [seated, setSeated] = useState(false);
  useLayoutEffect(() => {
    const staysOpen = kept && (isUnderWay(kept) || (isWanted(kept) && canGoOn(kept)));
    if (!staysOpen) slot.save(start());
    setSeated(true);
  }, []);
  if (!seated) return null;
  if (kept && isWanted(kept)) return <Play setting={setting} kept={kept} />;

  const [other, address] = [kept?.game.level.name, kept && addressOf(kept)];
  const text = kept
    ? tr(
        `You have an unfinished game of “${other}”.`,
        `Tiene una partida de «${other}» sin terminar.`,
      )
    : tr("Another tab erased this game.", "Otra pestaña borró esta partida.");
  return (
    <Refusal back={setting.back} text={text}>
      <div class="row">
        {address && (
          <a class="button primary" href={address}>
            {tr("Go on with it", "Seguir con ella")}
          </a>
        )}
        <Button onClick={() => slot.save(start())}>
          {tr("Drop it and play this level", "Dejarla y jugar este nivel")}
        </Button>
      </div>
    </Refusal>
  );
}

function Refusal({
  back,
  text,
  children,
}: {
  back: string;
  text: string;
  children?: JSX.Element;
}): JSX.Element {
  return (
    <div class="stack">
      <Title back={back} text={tr("One moment", "Un momento")} />
      <div class="card stack refusal">
        <p role="alert">{text}</p>
        {children}
      </div>
    </div>
  );
}
