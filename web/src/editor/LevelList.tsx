import { match3 } from "juegos";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { Button } from "../shell/controls";
import { Icon } from "../shell/Icon";
import { formatPercent, tr } from "../shell/language";
import { attempt } from "../shell/notices";
import { edit, newLevel, present } from "./draft";
import { flagsOf, type Measure } from "./measures";

export interface WorldProps {
  levels: readonly match3.Level[];
  measures: Measure[];
  chosen: number;
  onChoose: (index: number) => void;
}

export function LevelList({ levels, measures, chosen, onChoose }: WorldProps): JSX.Element {
  const level = levels[chosen];
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    const [box, item] = [list.current, list.current?.children[chosen] as HTMLElement | undefined];
    if (box && item)
      box.scrollTo(item.offsetLeft - box.clientWidth / 4, item.offsetTop - box.clientHeight / 2);
  }, [chosen]);

  const put = (level: match3.Level, index: number, others = present().levels): void =>
    attempt(() => {
      edit({ levels: others.toSpliced(index, 0, level) });
      onChoose(index);
    });
  const without = levels.toSpliced(chosen, 1);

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
          onClick={() => put(newLevel(levels.length + 1), levels.length)}
        >
          {tr("Add", "Añadir")}
        </Button>
        {level && (
          <>
            <Button
              icon="up"
              label={tr("Move earlier", "Mover antes")}
              disabled={chosen === 0}
              onClick={() => put(level, chosen - 1, without)}
            />
            <Button
              icon="down"
              label={tr("Move later", "Mover después")}
              disabled={chosen === without.length}
              onClick={() => put(level, chosen + 1, without)}
            />
            <Button
              icon="copy"
              label={tr("Duplicate the level", "Duplicar el nivel")}
              onClick={() => put(new match3.Level({ ...level, id: null }), chosen + 1)}
            />
            <Button
              icon="trash"
              label={tr("Remove the level", "Quitar el nivel")}
              onClick={() => edit({ levels: without })}
            />
          </>
        )}
      </div>
    </section>
  );
}
