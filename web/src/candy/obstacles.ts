// The catalogue's obstacles, and one for any other kind, drawn as SVG on a square of 100.

import type { match3 } from "juegos";

import { around, candyImage, dots, draw, image, pieceImage } from "./art";

type Kind = match3.ObstacleKind;

const shape = (d: string, fill: string, outline: string): string =>
  `<path d="${d}" fill="${fill}" stroke="${outline}" stroke-width="4" stroke-linejoin="round"/>`;
const line = (d: string, ink: string, width = 4): string =>
  `<path d="${d}" fill="none" stroke="${ink}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round"/>`;
const ball = (x: number, y: number, radius: number, fill: string, outline: string): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}" stroke="${outline}" stroke-width="3"/>`;
const TILE = "M19 5h62q14 0 14 14v62q0 14-14 14H19Q5 95 5 81V19Q5 5 19 5Z";

function jelly(layers: number): string {
  const [top, bottom] = layers > 1 ? ["#ff6fbd", "#d81b8c"] : ["#ffd9ef", "#ffa3d6"];
  const inner =
    layers > 1
      ? `<rect x="11" y="11" width="78" height="78" rx="13" fill="none" stroke="#ffd9ef" stroke-width="3" stroke-dasharray="9 6"/>`
      : "";
  return `<linearGradient id="jelly" x2="0" y2="1"><stop stop-color="${top}"/><stop offset="1" stop-color="${bottom}"/></linearGradient>
<rect x="3" y="3" width="94" height="94" rx="19" fill="url(#jelly)" fill-opacity=".88" stroke="#ffe9f6" stroke-width="3"/>${inner}
<path d="M10 30q0-20 20-20" fill="none" stroke="#fff" stroke-width="4" stroke-linecap="round"/>${dots([8684, 7890, 9074], "#fff")}`;
}

/** A plank crate gains a brace with its second layer, and iron with its third. */
function crate(layers: number): string {
  const [wood, dark] =
    [
      ["#f2c283", "#b9772f"],
      ["#d99a55", "#8a4f1c"],
      ["#b9773c", "#66370f"],
    ][layers - 1] ?? [];
  const brace = (d: string): string =>
    `<path d="${d}" stroke="${dark}" stroke-width="16"/><path d="${d}" stroke="${wood}" stroke-width="11"/>`;
  const frame = layers > 2 ? ["#4b5468", "#b4bed1"] : [dark, wood];
  return `<rect x="5" y="8" width="90" height="90" rx="11" fill="#1c0630" opacity=".35"/><rect x="8" y="8" width="84" height="84" rx="6" fill="${wood}"/>
<path d="M10 38h80M10 62h80" stroke="${dark}" stroke-width="2.5"/><path d="M24 28h22m12 22h18M30 73h26" stroke="${dark}" stroke-width="1.5" stroke-linecap="round" opacity=".5"/>
<rect x="12" y="12" width="76" height="76" fill="${dark}" opacity=".22"/>${layers > 1 ? brace("M15 85 85 15") : ""}${layers > 2 ? brace("M15 15 85 85") : ""}
<g fill="none"><rect x="11" y="11" width="78" height="78" rx="4" stroke="${frame[0]}" stroke-width="16"/><rect x="11" y="11" width="78" height="78" rx="4" stroke="${frame[1]}" stroke-width="11"/><path d="M20 8h60" stroke="#fff" stroke-width="2" stroke-linecap="round" opacity=".55"/></g>
${around(4, () => `<circle cx="12" cy="12" r="2.5" fill="${frame[0]}"/>`)}`;
}

const cake = (): string =>
  shape("M4 84q46 22 92 0-46-16-92 0Z", "#eef1ff", "#67729f") +
  shape("M13 38v42q37 16 74 0V38Z", "#e9b26c", "#7a4218") +
  line("M16 66q34 14 68 0", "#d81b6a", 6) +
  shape(
    "M13 38C13 16 87 16 87 38v12q-5 9-11 1-6 15-15 3-10 14-20 1-10 11-16-3-8 7-12-2Z",
    "#ffd9ef",
    "#a8124f",
  ) +
  ball(50, 22, 9, "#f5234b", "#7d0626") +
  dots([2838, 3830, 4242, 6040, 6630, 7438], "#17a5b0");

const toast = (): string =>
  shape("M11 40C-5 20 14 4 50 4s55 16 39 36v47q0 8-8 8H19q-8 0-8-8Z", "#f4dcae", "#b9772f") +
  dots([1622, 8420, 2086, 8084, 5012], "#c9965a");

const stone = (): string =>
  shape("M9 44 26 13l38-6 27 27 3 36-19 23H27L7 73Z", "#a3a9b8", "#434a5e") +
  `<path d="M14 44 29 17l33-5 8 27-32 12Z" fill="#ccd1dc"/>` +
  line("M70 39l19-3M38 51l-4 22-20-2m20 2 8 16M70 39l3 30", "#6f778c", 3);

const safe = (): string =>
  shape(TILE, "#4f7f92", "#1c3542") +
  shape("M19 18h62v64H19Z", "#7fb0c0", "#1c3542") +
  around(3, () => line("M50 27v46", "#1c3542", 6)) +
  ball(50, 50, 13, "#ffd91a", "#8a5a00") +
  line("M17 30v8m0 24v8", "#ffd91a", 7);

const lock = (): string =>
  line("M6 6 94 94M94 6 6 94", "#2b3245", 11) +
  `<g stroke-dasharray="9 9">${line("M6 6 94 94M94 6 6 94", "#d5dbe8", 5)}</g>` +
  line("M42 74v-7a8 8 0 0 1 16 0v7", "#2b3245", 6) +
  shape("M35 73h30v22H35Z", "#ffc93a", "#6d4300") +
  line("M50 81v6", "#6d4300");

const honey = (): string =>
  shape(TILE, "#ffb020", "#9c5200") +
  around(3, () => shape("M50 50V27L31 16 12 27v23l19 11Z", "#ffd968", "#d98200")) +
  line("M14 24q0-10 12-11", "#fff");

const egg = (): string =>
  shape("M50 6C70 6 84 38 84 60a34 33 0 0 1-68 0C16 38 30 6 50 6Z", "#fff3d9", "#9a6b35") +
  line("M21 58l10-9 10 10 9-10 10 10 10-10 9 9", "#17b3b0", 6) +
  dots([3676, 5080, 6476, 4232, 5832], "#f0438c");

const cherry = (): string =>
  line("M29 56Q36 26 58 10q0 28 14 48", "#7fd65a", 5) +
  shape("M58 10q22-8 33 14Q68 32 58 10Z", "#55b94a", "#14541f") +
  ball(28, 68, 21, "#c8103c", "#ffd9df") +
  ball(71, 72, 21, "#e2194a", "#ffd9df") +
  line("M17 66q1-8 8-10M60 70q1-8 8-10", "#fff");

const wall = (): string =>
  shape("M3 3h94v94H3Z", "#b5533c", "#4d1c14") +
  line("M6 34h88M6 66h88M50 6v28M27 34v32m46-32v32M50 66v28", "#e8cdb5");

const chute = (): string =>
  shape("M4 5h92v22L72 64v31H28V64L4 27Z", "#9fb2cc", "#2b3a55") +
  line("M7 27h86M31 84h38", "#2b3a55", 3) +
  line("M50 38v30m-11-11 11 12 11-12", "#ffe45c", 7);

/** Each with the place that it is drawn for, and the layers that it tells without a number. */
const CATALOGUE = new Map<string, [match3.Place, draw: (layers: number) => string, told?: number]>([
  ["jelly", ["under", jelly, 2]],
  ["crate", ["cell", crate, 3]],
  ["cake", ["cell", cake]],
  ["toast", ["under", toast]],
  ["stone", ["cell", stone]],
  ["safe", ["cell", safe]],
  ["lock", ["over", lock]],
  ["honey", ["cell", honey]],
  ["egg", ["cell", egg]],
  ["cherry", ["cell", cherry]],
  ["wall", ["cell", wall]],
  ["chute", ["cell", chute]],
]);

const label = (text: string, x: number, y: number, size: number, ink: string): string =>
  `<text x="${x}" y="${y}" dy=".35em" font-size="${size}" font-family="sans-serif" font-weight="700" text-anchor="middle" fill="${ink}">${text}</text>`;

/** Its name gives it a hue and a letter, and its properties a form. */
function anyKind({ name, place, motion, source }: Kind): string {
  const hue = [...name].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 360, 0);
  const [light, body, dark] = [85, 62, 22].map((shade) => `hsl(${hue} 65% ${shade}%)`) as [
    string,
    string,
    string,
  ];
  const letter = /[\p{L}\p{N}]/u.exec(name)?.[0].toUpperCase() ?? "?";
  const tag = ball(17, 17, 13, light, dark) + label(letter, 17, 17, 19, dark);
  if (place === "under") return shape(TILE, body, light) + tag;
  const bars = TILE + "M35 5v90M65 5v90";
  if (place === "over") return line(bars, dark, 9) + line(bars, body) + tag;
  const form = motion === "fixed" ? shape(TILE, body, dark) : ball(50, 50, 43, body, dark);
  const spout = source ? shape("M34 82h32L50 97Z", light, dark) : "";
  return form + ball(50, 50, 28, light, dark) + label(letter, 50, 50, 38, dark) + spout;
}

/** As large as its block. */
export function obstacleImage(kind: Kind, layers = 1): string {
  const [[columns, rows], known] = [kind.size, CATALOGUE.get(kind.name)];
  const [, drawn, told = 1] = known?.[0] === kind.place ? known : [];
  const [width, height] = [100 * columns, 100 * rows];
  const content = (): string =>
    [
      `<g transform="scale(${columns} ${rows})">${drawn?.(Math.min(layers, told)) ?? anyKind(kind)}</g>`,
      kind.color &&
        `<g transform="translate(${width - 44}) scale(.44)">${draw({ kind: "plain", color: kind.color })}</g>`,
      layers > told &&
        ball(width - 18, height - 18, 16, "#fff", "#2b1433") +
          label(`${layers}`, width - 18, height - 18, 26, "#2b1433"),
    ]
      .filter(Boolean)
      .join("");
  return image(JSON.stringify([kind, layers]), content, width, height);
}

/** What is spilt, which covers the cells that have lost a kind hit by `spill`. */
export const jamImage = (): string =>
  image("jam", () => shape(TILE, "#5e1140", "#c2417c") + line("M14 30q0-16 16-16", "#ffb3cf"));

export function specialImage(special: match3.Special): string {
  const kind = special === "striped" ? "rowStriped" : special;
  return pieceImage({ kind, color: kind === "bomb" ? null : "blue" });
}

/** The name of the obstacle that each short form of an objective asks for. */
export const SHORT_FORMS = new Map<match3.ObjectiveKind, string>([
  ["jelly", "jelly"],
  ["crates", "crate"],
]);

export function objectiveImage(
  objective: match3.Objective,
  level: match3.Level,
): string | undefined {
  if (objective.color) return candyImage(objective.color);
  if (objective.special) return specialImage(objective.special);
  const name = objective.obstacle ?? SHORT_FORMS.get(objective.kind);
  const kind = level
    .obstacleKinds()
    .find((kind, index) => name === kind.name || name === level.obstacles[index]?.name);
  return kind ? obstacleImage(kind) : undefined;
}
