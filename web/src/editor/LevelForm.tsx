import { match3 } from "juegos";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import { tr } from "../shell/language";
import { titleOf } from "../worlds/lessons";
import { levelsOf, present, worldIn } from "./draft";
import * as input from "./options";
import { Options } from "./options";
import { resized } from "./drawing";

export type Change = Partial<match3.LevelOptions>;

export interface LevelProps {
  level: match3.Level;
  /** May throw. */
  onChange: (change: Change) => void;
}

/** The numbers that every level has. */
export function Numbers({ level, onChange }: LevelProps): JSX.Element {
  return (
    <section class="card entries" aria-label={tr("Numbers", "Números")}>
      <Options
        of={level}
        onChange={(change) => onChange(resized(level, change))}
        options={[
          ["name", input.text, tr("Level name", "Nombre del nivel")],
          ["rows", input.side, tr("Rows", "Filas")],
          ["columns", input.side, tr("Columns", "Columnas")],
          ["colors", input.whole, tr("Colours", "Colores")],
          ["maxMoves", input.whole, tr("Moves", "Jugadas")],
          ["minScore", input.whole, tr("Min. score", "Puntos mín.")],
          ["specials", input.Flag, tr("Special candies", "Dulces especiales")],
        ]}
      />
    </section>
  );
}

const rules = input.anyOf<match3.Rule>(() => match3.RULES.map((rule) => [rule, titleOf(rule)]));

/** The rules that a level switches on, and the candies to come. */
export function Rules({ level, onChange }: LevelProps): JSX.Element {
  const weights = Object.fromEntries(
    level.palette().map((color) => [color, level.weights[color] ?? 1]),
  );
  const weigh = (change: Partial<typeof weights>): void => {
    const all = Object.entries({ ...weights, ...change });
    onChange({ weights: Object.fromEntries(all.filter(([, weight]) => weight !== 1)) });
  };
  return (
    <section class="card entries">
      <h3 class="full">{tr("Rules", "Reglas")}</h3>
      <Options
        of={level}
        onChange={onChange}
        options={[
          ["rules", rules, tr("Switched on", "Activadas")],
          [
            "queue",
            input.optionalText,
            tr(
              "First new candies of each column, such as RG//B",
              "Primeros dulces nuevos de cada columna, como RG//B",
            ),
          ],
        ]}
      />
      <p class="full soft">
        {tr("How often each colour comes", "Con qué frecuencia sale cada color")}
      </p>
      <Options
        of={weights}
        onChange={weigh}
        options={level
          .palette()
          .map((color): input.Option<typeof weights> => [
            color,
            input.whole,
            match3.describeColor(color),
          ])}
      />
    </section>
  );
}

/** Stars, tuning, the id and the designer's own columns. */
export function Details({ level, onChange }: LevelProps): JSX.Element {
  const { sheet } = present();
  const columns = useMemo(() => (sheet ? worldIn(sheet).fieldNames : []), [sheet]);
  const filled = levelsOf(present()).flatMap(({ fields }) => fields.map(([name]) => name));
  const names: string[] = [...new Set([...columns, ...filled])];
  const fields = Object.fromEntries(level.fields);
  return (
    <section class="card entries details">
      <h3 class="full">{tr("Stars and notes", "Estrellas y notas")}</h3>
      <Options
        of={level}
        onChange={onChange}
        options={[
          [
            "starScores",
            input.optionalPair,
            tr("2 stars", "2 estrellas"),
            tr("3 stars", "3 estrellas"),
          ],
          ["moveBonus", input.whole, tr("Bonus per move", "Premio por jugada")],
          [
            "targetWinRate",
            input.optionalPercent,
            tr("Target win rate, %", "Meta de victorias, %"),
          ],
          [
            "moveRange",
            input.optionalPair,
            tr("Tune from, moves", "Ajustar desde, jugadas"),
            tr("Tune up to, moves", "Ajustar hasta, jugadas"),
          ],
          ["id", input.optionalText, tr("Id", "Identificador")],
          ["fixed", input.Flag, tr("Fixed: never tuned", "Fijo: no se ajusta")],
        ]}
      />
      <Options
        of={fields}
        onChange={(change) =>
          onChange({ fields: Object.entries({ ...fields, ...change }) as [string, string][] })
        }
        options={(names.length > 0 ? names : [tr("Notes", "Notas")]).map(
          (name): input.Option<typeof fields> => [name, input.notes, name],
        )}
      />
    </section>
  );
}
