// #/mundos            the worlds
// #/mundos/goma       a world's path
// #/mundos/goma/3     its third level
// #/mundos/enlace?…   a level from a link

import "./worlds.css";

import { match3 } from "juegos";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { candyImage } from "../candy/art";
import { draft, worldOf } from "../editor/draft";
import { Icon } from "../shell/Icon";
import { counted, tr } from "../shell/language";
import { href, route } from "../shell/route";
import { CampaignLevel, LinkedLevel } from "./Levels";
import { addressOfDeal, LINK } from "./links";
import { Path } from "./Path";
import { campaignOf, gameSlot, isUnderWay } from "./saved";
import { Scenery } from "./Scenery";
import { StarCount } from "./Stars";

const OWN = "propio";

export function Worlds(): JSX.Element {
  const { path, parameters } = route();
  const [, name = "", number] = path;
  const worlds = useMemo(() => {
    const all = new Map(match3.World.BUILT_IN.map((name) => [name, match3.World.builtIn(name)]));
    return draft.value?.order.length ? all.set(OWN, worldOf(draft.value)) : all;
  }, [draft.value]);
  const world = worlds.get(name);

  if (name === LINK) return <LinkedLevel key={`${parameters}`} parameters={parameters} />;
  if (world && number)
    return <CampaignLevel key={path.join()} name={name} world={world} index={Number(number) - 1} />;
  if (world) return <Path key={name} name={name} world={world} />;
  const shared = gameSlot(LINK).value;
  return (
    <div class="stack">
      <h1>{tr("Choose a world", "Elija un mundo")}</h1>
      <ul class="worlds">
        {[...worlds].map(([name, world]) => (
          <WorldCard key={name} name={name} world={world} />
        ))}
      </ul>
      <p class="row">
        {shared && isUnderWay(shared) && (
          <a class="button primary" href={addressOfDeal(shared)}>
            <Icon name="play" />
            {tr("Go on with the shared level", "Seguir con el nivel compartido")}:{" "}
            {shared.game.level.name}
          </a>
        )}
        <a class="button" href={href("editor")}>
          <Icon name="edit" />
          {tr("Make or open a world of your own", "Invente o abra su propio mundo")}
        </a>
      </p>
    </div>
  );
}

function WorldCard({ name, world }: { name: string; world: match3.World }): JSX.Element {
  const looks: Record<string, [summary: string, candies: match3.Color[]]> = {
    chocolatoso: [
      tr("A good place to start.", "Un buen lugar para empezar."),
      ["orange", "chocolate", "white"],
    ],
    goma: [tr("Boards of every size.", "Tableros de todos los tamaños."), ["green", "red", "blue"]],
    turron: [
      tr("Special candies, jelly and crates.", "Dulces especiales, gelatina y cajas."),
      ["purple", "yellow", "red"],
    ],
    cereza: [
      tr("Cherries, locks, honey and more surprises.", "Cerezas, candados, miel y más sorpresas."),
      ["white", "red", "orange"],
    ],
  };
  const [summary, candies] = looks[name] ?? [
    tr("The one in your editor.", "El que tiene en el editor."),
    ["yellow", "blue", "green"],
  ];
  const { levels } = world;
  return (
    <li>
      <a class="card" href={href(`mundos/${name}`)}>
        <div class="scene" data-world={name}>
          <Scenery />
          {candies.map((color) => (
            <img src={candyImage(color)} alt="" />
          ))}
        </div>
        <h2>{world.name}</h2>
        <p class="soft">{summary}</p>
        <p class="row">
          {counted(levels.length, ["level", "levels"], ["nivel", "niveles"])}
          <StarCount campaign={campaignOf(world)} levels={levels} />
        </p>
      </a>
    </li>
  );
}
