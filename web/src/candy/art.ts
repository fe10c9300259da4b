// The candies, drawn as SVG on a square of 100. Each colour has a shape of its own.
import type { match3 } from "juegos";

interface Flavour {
  /** Highlight, body, shade and outline. */
  inks: [string, string, string, string];
  shape: string;
  /** Drawn on the body, inside its outline. */
  relief: string;
  /** Where the light glints: x, y and the angle. */
  glint: [number, number, number];
}

const disc = (r: number): string =>
  `M${50 - r} 50a${r} ${r} 0 1 1 ${2 * r} 0a${r} ${r} 0 1 1 ${-2 * r} 0Z`;
export const around = (count: number, draw: (index: number) => string): string =>
  Array.from(
    { length: count },
    (_, i) => `<g transform="rotate(${(360 * i) / count} 50 50)">${draw(i)}</g>`,
  ).join("");
export const dots = (places: number[], ink: string): string =>
  places
    .map(
      (place, i) =>
        `<circle cx="${Math.floor(place / 100)}" cy="${place % 100}" r="${1.2 + (i % 3) * 0.4}" fill="${ink}"/>`,
    )
    .join("");

const STAR =
  "M45 13q5-9 10 0l9 17 19 3q10 2 3 10L73 57l3 20q1 10-8 6l-18-9-18 9q-9 4-8-6l3-20-13-14q-7-8 3-10l19-3Z";

const FLAVOURS: Record<match3.Color, Flavour> = {
  red: {
    inks: ["#ff8f9c", "#f5234b", "#b80a35", "#7d0626"],
    shape: "M50 27C60 6 91 12 91 39c0 21-24 38-36 47q-5 3-10 0C33 77 9 60 9 39 9 12 40 6 50 27Z",
    relief: `<path d="M80 44c-3 13-16 24-27 32" fill="none" stroke="#ffa3b0" stroke-width="4" stroke-linecap="round" opacity=".6"/>`,
    glint: [28, 29, -38],
  },
  orange: {
    inks: ["#ffd27a", "#ff9412", "#e25a00", "#963800"],
    shape: "M43 15q7-11 14 0l32 52q5 9-4 13-35 14-70 0-9-4-4-13Z",
    relief: `<path d="M47 29 23 68q8 3 16 4Zm3 3-6 41h12Zm3-3 8 43q8-1 16-4Z" fill="#ffe3a1" stroke="#ffe3a1" stroke-width="1.5" stroke-linejoin="round" opacity=".65"/>`,
    glint: [37, 36, -58],
  },
  yellow: {
    inks: ["#fffbb8", "#ffd91a", "#f5a300", "#a36400"],
    shape: STAR,
    relief: around(5, () => `<path d="M50 50V6l15 24Z" fill="#d98200" opacity=".22"/>`),
    glint: [34, 40, -14],
  },
  green: {
    inks: ["#b5f77e", "#3ccb37", "#129130", "#0a5c20"],
    shape:
      "M25 14c15-8 31 0 35 14 2 8 6 11 14 13 19 6 22 32 3 43-20 11-49 1-61-22C7 45 9 23 25 14Z",
    relief: `<path d="M79 66q-5 12-22 11" fill="none" stroke="#c9ffa0" stroke-width="4" stroke-linecap="round" opacity=".6"/>${dots([4630, 3844, 5246, 2650, 6652, 4458, 5862, 7856, 3466], "#ecffd9")}`,
    glint: [30, 26, -42],
  },
  blue: {
    inks: ["#a3e6ff", "#219bff", "#1157d8", "#0b3591"],
    shape: "M44 10q6-6 12 0l33 34q5 6 0 12L56 90q-6 6-12 0L11 56q-5-6 0-12Z",
    relief: `<path d="M50 4 4 50h24l22-23Z" fill="#fff" opacity=".35"/><path d="M50 96 96 50H72L50 73Z" fill="#062a8c" opacity=".35"/><path d="M50 27 72 50 50 73 28 50Z" fill="#7fd6ff" fill-opacity=".5" stroke="#d6f4ff" stroke-width="1.5" stroke-linejoin="round"/>`,
    glint: [35, 32, -46],
  },
  purple: {
    inks: ["#eaa8ff", "#b03df0", "#7418c4", "#480d80"],
    shape:
      "M35 24a15 15 0 0 1 30 0 15 15 0 0 1 15 26 15 15 0 0 1-15 26 15 15 0 0 1-30 0 15 15 0 0 1-15-26 15 15 0 0 1 15-26Z",
    relief: `${around(6, () => `<path d="M62 50h19" stroke="#53109a" stroke-width="2.5" stroke-linecap="round" opacity=".5"/>`)}<path d="${disc(13)}" fill="url(#body)" stroke="#5d12a8" stroke-width="2"/><circle cx="46" cy="45" r="3" fill="#fff" opacity=".8"/>`,
    glint: [25, 33, -50],
  },
  white: {
    inks: ["#ffffff", "#f6f8ff", "#bfc9e8", "#67729f"],
    shape: `${disc(39)}M38 50a12 12 0 1 0 24 0 12 12 0 1 0-24 0Z`,
    relief: around(
      8,
      () =>
        `<path d="M50 30q2-7 8-11" fill="none" stroke="#9fdfe0" stroke-width="4" stroke-linecap="round"/>`,
    ),
    glint: [29, 28, -45],
  },
  chocolate: {
    inks: ["#c98d5e", "#8f5029", "#5c2c12", "#381806"],
    shape: "M25 14h50q11 0 11 11v50q0 11-11 11H25q-11 0-11-11V25q0-11 11-11Z",
    relief: [
      [21, 21],
      [53, 21],
      [21, 53],
      [53, 53],
    ]
      .map(
        ([x, y]) =>
          `<rect x="${x}" y="${y}" width="26" height="27" rx="5" fill="#401c08"/><rect x="${x}" y="${y}" width="25" height="24" rx="5" fill="url(#body)"/>`,
      )
      .join(""),
    glint: [31, 28, -20],
  },
};

const INKS = Object.values(FLAVOURS).map(({ inks }) => inks[1]);

const BOMB: Flavour = {
  inks: ["#8a6a8f", "#40254a", "#1d0f26", "#12081a"],
  shape: disc(40),
  relief: [9, 21, 32]
    .map((radius, ring) =>
      around(3 + ring * 4, (i) => {
        const ink = INKS[(i + ring * 2) % 7];
        return `<rect x="45" y="${47 - radius}" width="10" height="5.5" rx="2.7" fill="${ink}" transform="rotate(${i * 67 + ring * 40} 50 ${50 - radius})"/>`;
      }),
    )
    .join(""),
  glint: [32, 26, -38],
};

const stripes = (angle: number, ink: string): string =>
  `<path d="M0 30q50 7 100 0M0 48q50 7 100 0M0 66q50 7 100 0" fill="none" stroke="${ink}" stroke-width="8" transform="rotate(${angle} 50 50)"/>`;

function glossy(
  { inks: [light, body, shade, outline], shape, relief, glint: [x, y, angle] }: Flavour,
  coat = relief,
): string {
  return `<radialGradient id="body" cx=".36" cy=".28" r=".85"><stop stop-color="${light}"/><stop offset=".45" stop-color="${body}"/><stop offset="1" stop-color="${shade}"/></radialGradient>
<linearGradient id="rim" x2=".4" y2="1"><stop stop-color="#fff" stop-opacity=".6"/><stop offset=".5" stop-color="#fff" stop-opacity="0"/><stop offset="1" stop-color="${outline}" stop-opacity=".5"/></linearGradient>
<clipPath id="inside"><path d="${shape}"/></clipPath>
<path d="${shape}" transform="translate(0 5)" fill="#1c0630" stroke="#1c0630" stroke-width="4" opacity=".3"/>
<path d="${shape}" fill="url(#body)" stroke="${outline}" stroke-width="4.5" stroke-linejoin="round" paint-order="stroke"/>
<g clip-path="url(#inside)">${coat}<path d="${shape}" fill="none" stroke="url(#rim)" stroke-width="8"/></g>
<g transform="translate(${x} ${y}) rotate(${angle})" fill="#fff"><ellipse rx="9.5" ry="4.5" opacity=".85"/><circle cx="-14.5" cy="2" r="2.2" opacity=".7"/></g>`;
}

function wrapped(flavour: Flavour): string {
  const [light, body, , outline] = flavour.inks;
  const twist = `<path d="M24 50 3 31q-3 6 1 10-5 4-1 9-4 5 1 9-4 4-1 10Z" fill="${body}" stroke="${outline}" stroke-width="2.5" stroke-linejoin="round"/><path d="M18 50 6 41m12 9L6 59" stroke="${light}" stroke-width="2"/>`;
  return `<g transform="rotate(-45 50 50) translate(-4 0) scale(1.08 1)">${around(2, () => twist)}</g>
<rect x="17" y="17" width="66" height="66" rx="20" fill="${light}" stroke="${outline}" stroke-width="2.5"/>
<g transform="translate(17 16) scale(.66)">${glossy(flavour)}</g>
<rect x="20" y="20" width="60" height="60" rx="17" fill="none" stroke="#fff" stroke-width="3" opacity=".85"/>
<path d="M21 58 58 21h11L21 69Z" fill="#fff" opacity=".3"/>`;
}

function flyer(flavour: Flavour): string {
  const wing = `<path d="M40 52C30 20 12 12 3 14q-2 12 6 17-5 9 5 14-1 11 14 13Z" fill="#fff" stroke="${flavour.inks[3]}" stroke-width="3" stroke-linejoin="round"/>`;
  return `${wing}<g transform="matrix(-1 0 0 1 100 0)">${wing}</g><g transform="translate(15 24) scale(.7)">${glossy(flavour)}</g>`;
}

export function draw({ kind, color }: match3.Piece): string {
  if (!color) return glossy(BOMB);
  const flavour = FLAVOURS[color];
  if (kind === "plain") return glossy(flavour);
  if (kind === "flyer") return flyer(flavour);
  if (kind === "wrapped") return wrapped(flavour);
  return glossy(
    flavour,
    stripes(kind === "rowStriped" ? 0 : 90, color === "white" ? "#17a5b0" : "#fff"),
  );
}

const images = new Map<string, string>();

export function image(key: string, content: () => string, width = 100, height = 100): string {
  const address =
    images.get(key) ??
    `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${content()}</svg>`)}`;
  images.set(key, address);
  return address;
}

export const pieceImage = (piece: match3.Piece): string =>
  image(`${piece.kind} ${piece.color}`, () => draw(piece));

export const candyImage = (color: match3.Color): string => pieceImage({ kind: "plain", color });

export const inkOf = (piece: match3.Piece | null): string =>
  piece?.color ? FLAVOURS[piece.color].inks[1] : "#ffe9a8";
