import type { match3 } from "juegos";
import type { JSX } from "preact";

import { tr } from "../shell/language";
import { editLevel, present } from "./draft";
import { Check, Entry, numberOf, percentOf, rateOfPercent } from "./Entry";
import { resized } from "./terrain";

export interface LevelProps {
  level: match3.Level;
  index: number;
}

/** The numbers that every level has. */
export function Numbers({ level, index }: LevelProps): JSX.Element {
  const set = (change: Partial<match3.LevelOptions>): void => editLevel(index, change);
  return (
    <section class="card entries" aria-label={tr("Numbers", "Números")}>
      <div class="wide">
        <Entry
          label={tr("Level name", "Nombre del nivel")}
          value={level.name}
          onEnter={(name) => set({ name })}
        />
      </div>
      <Entry
        numeric
        label={tr("Rows", "Filas")}
        value={level.rows}
        onEnter={(text) => set(resized(level, numberOf(text), level.columns))}
      />
      <Entry
        numeric
        label={tr("Columns", "Columnas")}
        value={level.columns}
        onEnter={(text) => set(resized(level, level.rows, numberOf(text)))}
      />
      <Entry
        numeric
        live
        label={tr("Colours", "Colores")}
        value={level.colors}
        onEnter={(text) => set({ colors: numberOf(text) })}
      />
      <Entry
        numeric
        live
        label={tr("Moves", "Jugadas")}
        value={level.maxMoves}
        onEnter={(text) => set({ maxMoves: numberOf(text) })}
      />
      <Entry
        numeric
        live
        label={tr("Min. score", "Puntos mín.")}
        value={level.minScore}
        onEnter={(text) => set({ minScore: numberOf(text) })}
      />
      <Check
        label={tr("Special candies", "Dulces especiales")}
        checked={level.specials}
        onChange={(specials) => set({ specials })}
      />
    </section>
  );
}

/** Stars, the target, the id and the designer's own columns. */
export function Details({ level, index }: LevelProps): JSX.Element {
  const set = (change: Partial<match3.LevelOptions>): void => editLevel(index, change);
  const [two, three] = level.starScores ?? [];
  const setStars = (text: string, pair: (score: number) => [number, number]): void =>
    set({ starScores: text ? pair(numberOf(text)) : null });
  const fields = new Map(level.fields);
  const names = new Set(present().levels.flatMap((level) => level.fields.map(([name]) => name)));
  return (
    <section class="card entries details">
      <h3 class="full">{tr("Stars and notes", "Estrellas y notas")}</h3>
      <Entry
        numeric
        label={tr("2 stars", "2 estrellas")}
        value={two ?? ""}
        onEnter={(text) => setStars(text, (score) => [score, Math.max(score, three ?? 0)])}
      />
      <Entry
        numeric
        label={tr("3 stars", "3 estrellas")}
        value={three ?? ""}
        onEnter={(text) => setStars(text, (score) => [two ?? score, score])}
      />
      <Entry
        numeric
        live
        label={tr("Bonus per move", "Premio por jugada")}
        value={level.moveBonus}
        onEnter={(text) => set({ moveBonus: numberOf(text) })}
      />
      <Entry
        numeric
        step="any"
        label={tr("Target win rate, %", "Meta de victorias, %")}
        value={level.targetWinRate === null ? "" : percentOf(level.targetWinRate)}
        onEnter={(text) => set({ targetWinRate: text ? rateOfPercent(text) : null })}
      />
      <Entry
        label={tr("Id", "Identificador")}
        value={level.id ?? ""}
        onEnter={(id) => set({ id: id.trim() || null })}
      />
      <Check
        label={tr("Fixed: never tuned", "Fijo: no se ajusta")}
        checked={level.fixed}
        onChange={(fixed) => set({ fixed })}
      />
      {[...(names.size > 0 ? names : [tr("Notes", "Notas")])].map((name) => (
        <div key={name} class="full">
          <Entry
            multiline
            label={name}
            value={fields.get(name) ?? ""}
            onEnter={(text) => set({ fields: [...new Map(fields).set(name, text)] })}
          />
        </div>
      ))}
    </section>
  );
}
