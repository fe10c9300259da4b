import { match3 } from "juegos";
import type { JSX } from "preact";

import { objectiveImage, SHORT_FORMS } from "../candy/obstacles";
import { Button } from "../shell/controls";
import { capitalised, tr } from "../shell/language";
import { Reason, useRefusal } from "./Entry";
import type { LevelProps } from "./LevelForm";
import { colors, oneOf, optionalWhole, Options, whole } from "./options";

const color = oneOf<match3.Color | null>(colors);
const special = oneOf<match3.Special | null>(() => [
  ["striped", tr("striped", "rayado")],
  ["wrapped", tr("wrapped", "envuelto")],
  ["bomb", tr("bomb", "bomba")],
  ["flyer", tr("flyer", "volador")],
]);

export function Objectives({ level, onChange }: LevelProps): JSX.Element {
  const [reason, tryTo] = useRefusal(level);
  const objectives: readonly match3.ObjectiveOptions[] = level.objectives;
  const set = (objectives: readonly match3.ObjectiveOptions[]): void => onChange({ objectives });
  const palette = level.palette();
  const unusedColor =
    palette.find((color) => objectives.every((objective) => objective.color !== color)) ??
    palette[0];
  const offers: [name: string, match3.ObjectiveOptions][] = [
    [tr("Candies", "Dulces"), { kind: "candies", color: unusedColor, count: 20 }],
    [tr("Explosions", "Explosiones"), { kind: "explosions", color: unusedColor, count: 5 }],
    [tr("Specials", "Especiales"), { kind: "specials", special: "striped", count: 2 }],
    ...level.obstacleKinds().map((kind): [string, match3.ObjectiveOptions] => {
      const [short] = [...SHORT_FORMS].find(([, name]) => name === kind.name) ?? [];
      const objective = short
        ? { kind: short }
        : { kind: "obstacle" as const, obstacle: kind.name };
      return [capitalised(match3.describeObstacle(kind)), objective];
    }),
  ];

  return (
    <section class="card stack">
      <h3>{tr("Objectives", "Objetivos")}</h3>
      {level.objectives.map((objective, place) => {
        const change = (change: match3.ObjectiveOptions): void =>
          set(objectives.with(place, { ...objective, ...change }));
        return (
          <div
            key={`${place} of ${objectives.length}`}
            class="objective"
            role="group"
            aria-label={objective.label()}
          >
            <p>
              <img src={objectiveImage(objective, level)} alt="" />
              {capitalised(objective.label())}
            </p>
            <Options
              of={objective}
              onChange={change}
              options={[
                !!objective.color && ["color", color, tr("Colour", "Color")],
                !!objective.special && ["special", special, tr("Special", "Especial")],
                !!(objective.color ?? objective.special) && [
                  "count",
                  whole,
                  tr("Count", "Cantidad"),
                ],
                !!objective.obstacle && [
                  "count",
                  optionalWhole,
                  tr("Count, or all", "Cantidad, o todos"),
                ],
                ["bonus", whole, tr("Bonus", "Premio")],
              ]}
            />
            <Button
              icon="trash"
              kind="quiet"
              label={tr("Remove the objective", "Quitar el objetivo")}
              onClick={() => set(objectives.toSpliced(place, 1))}
            />
          </div>
        );
      })}
      <div class="row" role="group" aria-label={tr("Add an objective", "Añadir un objetivo")}>
        {offers.map(([name, offer]) => (
          <Button
            icon="plus"
            onClick={() => tryTo(() => set([...objectives, { ...offer, bonus: 200 }]))}
          >
            {name}
          </Button>
        ))}
      </div>
      <Reason text={reason} />
    </section>
  );
}
