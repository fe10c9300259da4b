// What survives a reload. Nothing is lost without the player being told:
//
//   storage is full or blocked   play goes on in memory, and a notice offers the file
//   an entry cannot be read      it is set aside, and offered on every visit until discarded
//   another tab saves            this one follows; if both had changes, the other's are set aside

import { download } from "./download";
import { tr } from "./language";
import { messageOf, notify, warn, withdraw } from "./notices";
import { redraw } from "./redraw";

export interface Format<T> {
  /** Names the entry, and the file that it is offered as. */
  name: string;
  /** What the player calls it, such as "Minesweeper game". */
  title: () => string;
  /** `before` is what this tab held, if another has just saved. */
  read: (text: string, before?: T) => T;
  write: (value: T) => string;
}

/** A value kept in the browser's storage, in one of the library's text formats. */
export class Stored<T> {
  readonly #format: Format<T>;
  readonly #key: string;
  #value: T | undefined;
  /** The entry as this tab last read or wrote it: null if absent, undefined before the first look. */
  #seen: string | null | undefined;
  /** Why the entry must be set aside before it is written over. */
  #damage: string | undefined;
  #unsaved = false;

  constructor(format: Format<T>) {
    this.#format = format;
    this.#key = `juegos:${format.name}`;
    addEventListener("storage", ({ key }) => {
      if (key === this.#key && this.#seen !== undefined && !this.#unsaved) this.#follow();
    });
    addEventListener("beforeunload", (event) => {
      if (this.#unsaved) event.preventDefault();
    });
  }

  /** It becomes another object when another tab saves, so read it anew at each drawing. */
  get value(): T | undefined {
    if (this.#seen === undefined) this.#load();
    return this.#value;
  }

  /** Keeps a value, which may be the same object after a change, or removes it; then redraws. */
  save(value: T | undefined): void {
    if (this.#seen === undefined) this.#load();
    const text = value === undefined ? null : this.#format.write(value);
    this.#value = value;
    try {
      this.#write(text);
      this.#unsaved = false;
      withdraw(this.#key);
    } catch (error) {
      if (!this.#unsaved && text !== null) this.#warnUnsaved(error);
      this.#unsaved = text !== null;
    }
    redraw();
  }

  #load(): void {
    const before = this.#value;
    [this.#seen, this.#value, this.#damage] = [null, undefined, undefined];
    try {
      this.#seen = localStorage.getItem(this.#key);
      this.#offerSetAside();
    } catch {
      // Blocked storage holds nothing, and the first save reports it.
    }
    try {
      if (this.#seen !== null) this.#value = this.#format.read(this.#seen, before);
    } catch (error) {
      this.#damage = messageOf(error);
      this.#offer(this.#key, this.#seen ?? "", this.#damage);
    }
  }

  #follow(): void {
    this.#load();
    const title = this.#format.title();
    notify(tr(`${title}: updated from another tab.`, `${title}: se actualizó desde otra pestaña.`));
  }

  #write(text: string | null): void {
    const present = localStorage.getItem(this.#key);
    if (present !== null && (present !== this.#seen || this.#damage)) {
      const key = `${this.#key}:aside:${Date.now()}`;
      localStorage.setItem(key, present);
      withdraw(`${this.#key}:offer`);
      this.#offer(key, present, this.#damage);
      [this.#seen, this.#damage] = [present, undefined];
    }
    if (text === null) localStorage.removeItem(this.#key);
    else localStorage.setItem(this.#key, text);
    this.#seen = text;
  }

  #offerSetAside(): void {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(`${this.#key}:aside:`)) this.#offer(key, localStorage.getItem(key) ?? "");
    }
  }

  /** Offers an entry that is not in use, to download or discard. */
  #offer(key: string, text: string, damage?: string): void {
    const { title, name } = this.#format;
    const id = `${key}:offer`;
    const discard = (): void => {
      // Another tab may have put a good entry in its place.
      if (localStorage.getItem(key) === text) localStorage.removeItem(key);
      withdraw(id);
    };
    warn(id, {
      text: () =>
        damage
          ? tr(
              `${title()}: what was saved cannot be read, and is kept aside. ${damage}`,
              `${title()}: lo guardado no se puede leer, y se conserva aparte. ${damage}`,
            )
          : tr(
              `${title()}: another copy is kept aside, damaged or from another tab.`,
              `${title()}: hay otra copia guardada aparte, dañada o de otra pestaña.`,
            ),
      actions: [
        { label: () => tr("Download", "Descargar"), run: () => download(`${name}.toml`, text) },
        { label: () => tr("Discard", "Descartar"), run: discard },
      ],
    });
  }

  #warnUnsaved(error: unknown): void {
    const { title, name, write } = this.#format;
    const full = error instanceof DOMException && error.name === "QuotaExceededError";
    const cause = (): string => (full ? tr("full", "lleno") : tr("blocked", "bloqueado"));
    const run = (): void => {
      if (this.#value !== undefined) download(`${name}.toml`, write(this.#value));
    };
    warn(this.#key, {
      text: () =>
        tr(
          `${title()}: not saved, because the browser's storage is ${cause()}. It will be lost when this tab closes.`,
          `${title()}: no se pudo guardar, porque el almacenamiento del navegador está ${cause()}. Se perderá al cerrar esta pestaña.`,
        ),
      actions: [{ label: () => tr("Download", "Descargar"), run }],
    });
  }
}
