import { match3 } from "juegos";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Button } from "../shell/controls";
import { Icon } from "../shell/Icon";
import { formatPercent, tr } from "../shell/language";
import { attempt } from "../shell/notices";
import { edit, newKey, newLevel, present } from "./draft";
import { flagsOf, type Measure } from "./measures";

export interface WorldProps {
  levels: readonly match3.Level[];
  measures: Measure[];
  chosen: number;
  onChoose: (index: number) => void;
}

export function LevelList({ levels, measures, chosen, onChoose }: WorldProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const [box, item] = [list.current, list.current?.children[chosen] as HTMLElement | undefined];
    if (box && item)
      box.scrollTo(item.offsetLeft - box.clientWidth / 4, item.offsetTop - box.clientHeight / 2);
  }, [chosen]);

  const { order, levels: byKey } = present();
  const { [order[chosen] ?? ""]: level, ...others } = byKey;
  const without = order.toSpliced(chosen, 1);
  const add = (level: match3.Level, index: number, key = newKey()): void =>
    attempt(() => {
      edit({ order: order.toSpliced(index, 0, key), levels: { ...byKey, [key]: level } });
      onChoose(index);
    });
  const move = (index: number): void =>
    edit({ order: without.toSpliced(index, 0, order[chosen] as string) });

  return (
    <section class="card stack level-list">
      <h2>{tr("Levels", "Niveles")}</h2>
      <ol ref={list}>
        {levels.map(({ name }, index) => {
          const measure = measures[index] as Measure;
          const flags = flagsOf(measure).join(" ");
          return (
            <li>
              <button
                type="button"
                aria-current={index === chosen}
                title={flags}
                onClick={() => onChoose(index)}
              >
                <b>{index + 1}</b>
                <span>{name}</span>
                {flags && <Icon name="warning" />}
                <small>{measure.curve ? formatPercent(measure.curve.winRate.rate) : "…"}</small>
              </button>
            </li>
          );
        })}
      </ol>
      <div class="row">
        <Button
          icon="plus"
          class="add"
          onClick={() => add(newLevel(levels.length + 1), levels.length)}
        >
          {tr("Add", "Añadir")}
        </Button>
        {level && (
          <>
            <Button
              icon="up"
              label={tr("Move earlier", "Mover antes")}
              disabled={chosen === 0}
              onClick={() => move(chosen - 1)}
            />
            <Button
              icon="down"
              label={tr("Move later", "Mover después")}
              disabled={chosen === without.length}
              onClick={() => move(chosen + 1)}
            />
            <Button
              icon="copy"
              label={tr("Duplicate the level", "Duplicar el nivel")}
              onClick={() => add(new match3.Level({ ...level, id: null }), chosen + 1)}
            />
            <Button
              icon="trash"
              label={tr("Remove the level", "Quitar el nivel")}
              onClick={() => edit({ order: without, levels: others })}
            />
          </>
        )}
      </div>
    </section>
  );
}
