import type { match3 } from "juegos";
import type { JSX } from "preact";

import { Button } from "../shell/controls";
import { ask } from "../shell/Dialog";
import { tr } from "../shell/language";
import { Preference } from "../shell/preference";
import { useSettling } from "../shell/settle";
import { basics, type Lesson, lessonsOf } from "./lessons";

/** The names of the lessons that the player has read, a line each. */
const learnt = new Preference<string>("lessons");

/** The first thing in a level that is new to the player. */
export function Novelty({ level }: { level: match3.Level }): JSX.Element | undefined {
  const known = learnt.value?.split("\n") ?? [];
  const lesson = lessonsOf(level).find(({ name }) => !known.includes(name));
  useSettling(lesson?.name);
  return (
    lesson && (
      <div class="card lesson" role="note">
        <Line {...lesson} />
        <Button
          icon="check"
          label={tr("Got it", "Entendido")}
          onClick={() => learnt.set([...known, lesson.name].join("\n"))}
        />
      </div>
    )
  );
}

function Line({ image, text }: Lesson): JSX.Element {
  return (
    <>
      <img src={image} alt="" />
      <p>{text}</p>
    </>
  );
}

export function showHelp(level: match3.Level): void {
  const lessons = new Map([...basics(), ...lessonsOf(level)].map((one) => [one.name, one]));
  void ask(tr("How to play", "Cómo se juega"), () => (
    <>
      {[...lessons.values()].map((lesson) => (
        <div class="lesson">
          <Line {...lesson} />
        </div>
      ))}
      <p class="soft">
        {tr(
          "Swipe a candy, or tap one and then another. On a keyboard, Space picks it up and an arrow swaps it; H gives a hint and U undoes.",
          "Deslice un dulce, o toque uno y luego otro. Con el teclado: Espacio lo toma y una flecha lo cambia; H da una pista y U deshace.",
        )}
      </p>
    </>
  ));
}
