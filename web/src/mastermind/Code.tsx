import "./code.css";

import type { mastermind } from "juegos";
import type { JSX } from "preact";

import { counted, tr } from "../shell/language";

/** A row of balls. Any character but a digit is a ball whose digit is secret. */
export function Code({
  code,
  label = [...code].join(" "),
}: {
  code: string;
  label?: string;
}): JSX.Element {
  return (
    <span class="code" role="img" aria-label={label}>
      {[...code].map((digit, index) => (
        <span key={index + digit} class="ball" data-digit={digit} style={{ "--index": index }}>
          {digit}
        </span>
      ))}
    </span>
  );
}

export function describeFeedback(
  { present, exact }: mastermind.Feedback,
  asCattle: boolean,
): string {
  const misplaced = present - exact;
  const [placed, others] = asCattle
    ? [
        counted(exact, ["bull", "bulls"], ["toro", "toros"]),
        counted(misplaced, ["cow", "cows"], ["vaca", "vacas"]),
      ]
    : [
        tr(`${exact} in place`, `${exact} en su lugar`),
        tr(`${misplaced} elsewhere`, `${misplaced} en otro lugar`),
      ];
  return `${placed} ${tr("and", "y")} ${others}`;
}

/** More pegs than this are quicker to read as two numbers. */
const MOST_PEGS = 6;

export function Pegs({
  feedback,
  digits,
  label,
}: {
  feedback: mastermind.Feedback;
  digits: number;
  label: string;
}): JSX.Element {
  const { present, exact } = feedback;
  return (
    <span class="pegs" role="img" aria-label={label}>
      {digits > MOST_PEGS ? (
        <>
          <i class="peg exact" />
          <b>{exact}</b>
          <i class="peg misplaced" />
          <b>{present - exact}</b>
        </>
      ) : (
        Array.from({ length: digits }, (_, index) => (
          <i
            class={`peg ${index < exact ? "exact" : index < present ? "misplaced" : ""}`}
            style={{ "--index": index }}
          />
        ))
      )}
    </span>
  );
}
