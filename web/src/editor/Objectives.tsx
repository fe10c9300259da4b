import { match3 } from "juegos";
import type { JSX } from "preact";

import { objectiveImage } from "../candy/art";
import { Button, Field } from "../shell/controls";
import { tr } from "../shell/language";
import { editLevel } from "./draft";
import { Entry, numberOf, Reason, useRefusal } from "./Entry";
import type { LevelProps } from "./LevelForm";

export function Objectives({ level, index }: LevelProps): JSX.Element {
  const [reason, tryTo] = useRefusal(level);
  const objectives: readonly match3.ObjectiveOptions[] = level.objectives;
  const set = (objectives: readonly match3.ObjectiveOptions[]): void =>
    editLevel(index, { objectives });
  const palette = level.palette();
  const unusedColor =
    palette.find((color) => objectives.every((objective) => objective.color !== color)) ??
    palette[0];
  const kinds: [match3.ObjectiveKind, name: string, count: number][] = [
    ["candies", tr("Candies", "Dulces"), 20],
    ["explosions", tr("Explosions", "Explosiones"), 5],
    ["jelly", tr("Jelly", "Gelatina"), 0],
    ["crates", tr("Crates", "Cajas"), 0],
  ];

  return (
    <section class="card stack">
      <h3>{tr("Objectives", "Objetivos")}</h3>
      {level.objectives.map((objective, place) => {
        const change = (change: match3.ObjectiveOptions): void =>
          set(objectives.with(place, { ...objective, ...change }));
        return (
          <div class="objective" role="group" aria-label={objective.label()}>
            <p>
              <img src={objectiveImage(objective)} alt="" />
              {kinds.find(([kind]) => kind === objective.kind)?.[1]}
            </p>
            {objective.color && (
              <>
                <Field label={tr("Colour", "Color")}>
                  <select
                    value={objective.color}
                    onChange={({ currentTarget }) =>
                      tryTo(() => change({ color: currentTarget.value as match3.Color }))
                    }
                  >
                    {match3.COLORS.map((color) => (
                      <option value={color}>{match3.describeColor(color)}</option>
                    ))}
                  </select>
                </Field>
                <Entry
                  numeric
                  live
                  label={tr("Count", "Cantidad")}
                  value={objective.count}
                  onEnter={(text) => change({ count: numberOf(text) })}
                />
              </>
            )}
            <Entry
              numeric
              live
              label={tr("Bonus", "Premio")}
              value={objective.bonus}
              onEnter={(text) => change({ bonus: numberOf(text) })}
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
        {kinds.map(([kind, name, count]) => (
          <Button
            icon="plus"
            onClick={() =>
              tryTo(() => set([...objectives, { kind, color: unusedColor, count, bonus: 200 }]))
            }
          >
            {name}
          </Button>
        ))}
      </div>
      <Reason text={reason} />
    </section>
  );
}
