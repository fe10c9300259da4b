import { mastermind } from "juegos";

import { tr } from "../shell/language";
import { type Link, numberIn } from "../shell/link";

export type Variant = "default" | "classic" | "bulls-and-cows";

export function variants(): [Variant, string][] {
  return [
    ["default", tr("Numbers", "Números")],
    ["classic", tr("Classic", "Clásico")],
    ["bulls-and-cows", tr("Bulls and cows", "Toros y vacas")],
  ];
}

export function rulesOf(link: Link): mastermind.Rules {
  const maxAttempts = link.attempts ? Number(numberIn(link, "attempts")) : null;
  switch (link.rules ?? "default") {
    case "default":
      return new mastermind.Rules({ digits: Number(numberIn(link, "digits")), maxAttempts });
    case "classic":
      return new mastermind.Rules({ ...mastermind.Rules.classic(), maxAttempts });
    case "bulls-and-cows":
      return new mastermind.Rules({ ...mastermind.Rules.bullsAndCows(), maxAttempts });
    default:
      throw new Error(tr("those rules are unknown", "no conozco esas reglas"));
  }
}

/** The digits on screen, by the library's symbol. As in the board game, six symbols count from 1. */
export function keysOf({ symbols }: mastermind.Rules): string {
  return symbols === 10 ? "0123456789" : "123456789".slice(0, symbols);
}

export function show(rules: mastermind.Rules, code: bigint): string {
  return rules.formatCode(code).replace(/\d/g, (symbol) => keysOf(rules).charAt(Number(symbol)));
}

export function read(rules: mastermind.Rules, shown: string): bigint {
  return rules.parseCode(shown.replace(/\d/g, (key) => `${keysOf(rules).indexOf(key)}`));
}

/** Such as "4 digits, from 1 to 6". */
export function describe(rules: mastermind.Rules): string {
  const { digits, symbols, repeats, leadingZero } = rules;
  return [
    repeats
      ? tr(`${digits} digits`, `${digits} dígitos`)
      : tr(`${digits} different digits`, `${digits} dígitos distintos`),
    symbols < 10 && tr(`from 1 to ${symbols}`, `del 1 al ${symbols}`),
    !leadingZero && tr("with no 0 in front", "sin 0 al principio"),
  ]
    .filter(Boolean)
    .join(", ");
}
