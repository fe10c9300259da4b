import { type Language, setLanguage } from "juegos";

import { Preference } from "./preference";

const chosen = new Preference<Language>("language", ["es", "en"]);

export function language(): Language {
  return chosen.value ?? (navigator.language.startsWith("es") ? "es" : "en");
}

export function chooseLanguage(choice: Language): void {
  chosen.set(choice);
  applyLanguage();
}

/** Tells the page and the library which language to speak. */
export function applyLanguage(): void {
  document.documentElement.lang = language();
  setLanguage(language());
}

/** A text in the player's language. Like the library's `tr!`, it does not compile with one missing. */
export function tr(english: string, spanish: string): string {
  return language() === "es" ? spanish : english;
}

export function formatNumber(number: number | bigint): string {
  return number.toLocaleString(language());
}

export function formatPercent(fraction: number, maximumFractionDigits = 0): string {
  return fraction.toLocaleString(language(), { style: "percent", maximumFractionDigits });
}

type Noun = [singular: string, plural: string];

/** Such as "1 mine" and "1,200 mines". */
export function counted(number: number | bigint, english: Noun, spanish: Noun): string {
  const form = Number(number) === 1 ? 0 : 1;
  return `${formatNumber(number)} ${tr(english[form], spanish[form])}`;
}

export function capitalised(text: string): string {
  return text.replace(/^\p{Ll}/u, (first) => first.toUpperCase());
}
