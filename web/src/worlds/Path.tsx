import "./path.css";

import type { match3 } from "juegos";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { candyImage } from "../candy/art";
import { Button } from "../shell/controls";
import { confirm } from "../shell/Dialog";
import { Icon } from "../shell/Icon";
import { tr } from "../shell/language";
import { redraw } from "../shell/redraw";
import { href } from "../shell/route";
import { campaignOf, changeProgress, gameSlot, isUnderWay } from "./saved";
import { Scenery } from "./Scenery";
import { StarCount, Stars, starsOn } from "./Stars";
import { Title } from "./Title";

const narrow = matchMedia("(width < 760px)");
narrow.addEventListener("change", redraw);

/** The road winds like an ox at the plough. x is in hundredths of the width, and y in rows. */
function placeOf(index: number): match3.Point {
  const across = narrow.matches ? [29, 71] : [17, 39, 61, 83];
  const [row, step] = [Math.floor(index / across.length), index % across.length];
  return { x: across.at(row % 2 ? -1 - step : step) ?? 0, y: row + (step % 2 ? 0.42 : 0.28) };
}

function roadTo(last: number): string {
  const legs = Array.from({ length: last }, (_, index) => {
    const [from, to] = [placeOf(index), placeOf(index + 1)];
    const turn = (narrow.matches ? 31 : 15) * Math.sign(from.x - 50);
    const bend = from.x === to.x ? from.x + turn : (from.x + to.x) / 2;
    return `C${bend} ${from.y} ${bend} ${to.y} ${to.x} ${to.y}`;
  });
  return `M-5 .2L${placeOf(0).x} ${placeOf(0).y}${legs.join("")}`;
}

export function Path({ name, world }: { name: string; world: match3.World }): JSX.Element {
  const [{ levels }, campaign, slot] = [world, campaignOf(world), gameSlot(name)];
  const standings = levels.map((_, index) => campaign.standing(index));
  const underWay = slot.value && isUnderWay(slot.value) ? campaign.indexOf(slot.value.game) : null;
  const current = underWay ?? standings.indexOf("open");
  const rows = Math.ceil(placeOf(levels.length - 1).y);
  const here = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => here.current?.scrollIntoView({ block: "nearest" }), []);

  const erase = async (): Promise<void> => {
    const [title, action] = [
      tr("Erase the progress?", "¿Borrar el progreso?"),
      tr("Erase", "Borrar"),
    ];
    const text = tr(
      `The stars and the game of ${world.name} will be lost.`,
      `Se perderán las estrellas y la partida de ${world.name}.`,
    );
    if (!(await confirm(title, text, action))) return;
    changeProgress(world, (campaign) => campaign.reset());
    if (slot.value && campaign.indexOf(slot.value.game) !== null) slot.save(undefined);
  };

  return (
    <div class="stack">
      <Title back={href("mundos")} text={world.name}>
        <StarCount campaign={campaign} levels={levels} />
        <Button
          icon="trash"
          label={tr("Erase the progress", "Borrar el progreso")}
          onClick={erase}
        />
      </Title>
      <div class="scene path" data-world={name} style={{ "--rows": rows }}>
        <div class="horizon">
          <Scenery />
        </div>
        <div class="land">
          <svg viewBox={`0 0 100 ${rows}`} preserveAspectRatio="none" aria-hidden="true">
            <path class="verge" d={roadTo(levels.length - 1)} />
            <path class="road" d={roadTo(levels.length - 1)} />
            <path
              class="walked"
              d={roadTo(standings.findLastIndex((standing) => standing !== "locked"))}
            />
          </svg>
          <ol>
            {levels.map((level, index) => {
              const [{ x, y }, standing] = [placeOf(index), standings[index]];
              const Stop = standing === "locked" ? "div" : "a";
              return (
                <li
                  ref={index === current ? here : null}
                  class={standing}
                  style={{ left: `${x}%`, top: `${(100 * y) / rows}%` }}
                >
                  <Stop
                    href={standing === "locked" ? undefined : href(`mundos/${name}/${index + 1}`)}
                    aria-current={index === current && "step"}
                  >
                    {index === current && <img class="walker" src={candyImage("red")} alt="" />}
                    <b>{index + 1}</b>
                    <span class="name">
                      {standing === "locked" && <Icon name="lock" />}
                      {level.name}
                      {standing === "locked" && (
                        <span class="unseen">{tr(", locked", ", cerrado")}</span>
                      )}
                      {index === underWay && <em>{tr(" · in progress", " · en juego")}</em>}
                    </span>
                    {standing === "passed" && (
                      <Stars won={campaign.stars(index)} of={starsOn(level)} />
                    )}
                  </Stop>
                </li>
              );
            })}
          </ol>
        </div>
      </div>
    </div>
  );
}
