// A link holds what makes a game anew: its rules and its seed. The library's saved games hold
// their state instead, so a game's link is kept with it, as a note.

import { useEffect } from "preact/hooks";

import { tr } from "./language";
import { noteOf } from "./note";
import { messageOf, warn, withdraw } from "./notices";
import { go, href, route } from "./route";

export type Link = Record<string, string>;

export function linkIn(savedGame: string): Link {
  return (noteOf(savedGame) ?? {}) as Link;
}

export function sameLink(one: Link, other: Link): boolean {
  return Object.keys({ ...one, ...other }).every((key) => one[key] === other[key]);
}

/** A whole number in a link. Whether it is in range is for the library to say. */
export function numberIn(link: Link, key: string): bigint {
  const text = link[key] ?? "";
  if (/^\d{1,30}$/.test(text)) return BigInt(text);
  throw new Error(tr(`"${key}" must be a whole number`, `«${key}» debe ser un número entero`));
}

const sizeOf = (link: Link): number => Object.values(link).join("").length;

/** The address to share. It begins with its size, since a link that was cut may still make sense. */
export function addressOf(path: string, link: Link): string {
  return href(path, { size: sizeOf(link), ...link });
}

/** The link in an address, unless it was cut. */
export function wholeLink(parameters: URLSearchParams): Link {
  const { size, ...link } = Object.fromEntries(parameters);
  if (sizeOf(link) < Number(size)) throw new Error(tr("its end was cut off", "le falta el final"));
  return link;
}

/** Hands the link in the address to `open`, once: a reload then resumes the game. */
export function useLink(open: (link: Link) => Promise<void>): void {
  const { path, parameters } = route();
  useEffect(() => {
    if (parameters.size === 0) return;
    go(href(path.join("/")), { replace: true });
    withdraw("link");
    Promise.resolve(parameters)
      .then(wholeLink)
      .then(open)
      .catch((error) => {
        const cause = messageOf(error);
        warn("link", {
          text: () => tr(`The link does not work. ${cause}`, `El enlace no sirve. ${cause}`),
        });
      });
  }, [`${parameters}`]);
}
