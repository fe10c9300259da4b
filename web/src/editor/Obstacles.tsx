import { match3 } from "juegos";
import type { JSX } from "preact";

import { obstacleImage } from "../candy/obstacles";
import { Button } from "../shell/controls";
import { tr } from "../shell/language";
import { explain } from "../worlds/lessons";
import { take } from "./Brushes";
import { without } from "./drawing";
import { Reason, useRefusal } from "./Entry";
import type { LevelProps } from "./LevelForm";
import * as input from "./options";
import { Options } from "./options";

type Definition = match3.ObstacleOptions;

const place = input.oneOf<match3.Place>(() => [
  ["cell", tr("instead of a candy", "en vez de un dulce")],
  ["under", tr("under a candy", "bajo un dulce")],
  ["over", tr("over a candy", "sobre un dulce")],
]);
const motion = input.oneOf<match3.Motion>(() => [
  ["fixed", tr("stays put", "no se mueve")],
  ["falls", tr("falls", "cae")],
  ["swaps", tr("falls and swaps", "cae y se cambia")],
]);
const causes = input.anyOf<match3.Cause>(() => [
  ["line", tr("A line through it", "Una línea por él")],
  ["beside", tr("A line beside it", "Una línea al lado")],
  ["blast", tr("A special or booster", "Un especial o potenciador")],
  ["bomb", tr("A bomb's colour beside it", "El color de una bomba al lado")],
  ["spill", tr("Jam that spreads", "La mermelada que avanza")],
]);
const color = input.oneOf<match3.Color | null>(() => [
  [null, tr("any", "cualquiera")],
  ...input.colors(),
]);

/** The usual obstacle of a place. The other places' properties would be refused there. */
function usual(name: string, place: match3.Place): Definition {
  return { name, place, hitBy: [place === "cell" ? "beside" : "line", "blast"] };
}

/** The level's kinds: the supply of those that move, and all the properties of its own. */
export function Obstacles({ level, onChange }: LevelProps): JSX.Element {
  const [reason, tryTo] = useRefusal(level);
  const [kinds, obstacles] = [level.obstacleKinds(), level.obstacles as readonly Definition[]];
  const add = (): void => {
    let number = 1;
    const name = (): string => tr(`block ${number}`, `bloque ${number}`);
    while (kinds.some((kind) => kind.name === name())) number++;
    onChange({ obstacles: [...obstacles, usual(name(), "cell")] });
    take({ tool: `:${name()}` });
  };

  return (
    <section class="card stack">
      <h3>{tr("Obstacles", "Obstáculos")}</h3>
      {obstacles.map((definition, index) => {
        const kind = kinds[index] as match3.ObstacleKind;
        const isOwn = !!definition.place;
        const isOwnCell = definition.place === "cell";
        const asks = ({ obstacle }: match3.Objective): boolean => obstacle === definition.name;
        const change = (change: Partial<Definition>): void => {
          const { name, map } = definition;
          const next = change.place
            ? { ...usual(name, change.place), map }
            : { ...definition, ...change };
          onChange({
            obstacles: obstacles.with(index, next),
            objectives: level.objectives.map((one) =>
              asks(one) ? { ...one, obstacle: next.name } : one,
            ),
          });
          if (change.name) take({ tool: `:${change.name.trim()}` });
        };
        const remove = (): void =>
          onChange({
            ...without(level, index),
            objectives: level.objectives.filter((one) => !asks(one)),
          });
        return (
          <div
            key={`${index} of ${obstacles.length}`}
            class="entries halves obstacle"
            role="group"
            aria-label={match3.describeObstacle(kind)}
          >
            <div class="full lesson">
              <img src={obstacleImage(kind)} alt="" />
              <p>{explain(kind)}</p>
              <Button
                icon="trash"
                kind="quiet"
                label={tr("Remove the obstacle", "Quitar el obstáculo")}
                onClick={() => tryTo(remove)}
              />
            </div>
            <Options
              of={{ ...kind, supply: definition.supply, atOnce: definition.atOnce }}
              onChange={change}
              options={[
                isOwn && ["name", input.text, tr("Its name", "Su nombre")],
                isOwn && ["place", place, tr("It lies", "Está")],
                isOwn && ["color", color, tr("Colour that wears it", "Color que lo gasta")],
                isOwn && ["hitBy", causes, tr("It loses a layer to", "Le quita una capa")],
                isOwnCell && ["size", input.pair, tr("Width", "Ancho"), tr("Height", "Alto")],
                isOwnCell && ["motion", motion, tr("Motion", "Movimiento")],
                isOwnCell && ["exits", input.Flag, tr("Goes out at the bottom", "Sale por abajo")],
                isOwnCell && ["spreads", input.Flag, tr("Spreads", "Se extiende")],
                isOwnCell && [
                  "source",
                  input.Flag,
                  tr("Candies come out of it", "De él salen dulces"),
                ],
                kind.motion !== "fixed" && [
                  "supply",
                  input.whole,
                  tr("More to come", "Más por llegar"),
                ],
                !!definition.supply && [
                  "atOnce",
                  input.optionalWhole,
                  tr("Most at once", "Máximo a la vez"),
                ],
              ]}
            />
          </div>
        );
      })}
      <div class="row">
        <Button icon="plus" onClick={() => tryTo(add)}>
          {tr("Define a kind of your own", "Definir un tipo propio")}
        </Button>
      </div>
      <Reason text={reason} />
    </section>
  );
}
