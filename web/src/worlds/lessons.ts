// A line for each thing that a level can hold.

import { match3 } from "juegos";

import { candyImage } from "../candy/art";
import { obstacleImage, specialImage } from "../candy/obstacles";
import { capitalised, tr } from "../shell/language";
import { EXTRA_MOVES } from "./table";

export interface Lesson {
  /** The same in both languages. */
  name: string;
  image: string;
  text: string;
}

const lesson = (name: string, image: string, text: string): Lesson => ({ name, image, text });

const explosions = (): Lesson =>
  lesson(
    "explosions",
    candyImage("orange"),
    tr(
      "Each line of a colour is one explosion of it, however long. Lines that touch are one.",
      "Cada línea de un color es una explosión suya, sea cual sea su largo. Las que se tocan son una.",
    ),
  );

export function basics(): Lesson[] {
  return [
    lesson(
      "lines",
      candyImage("red"),
      tr(
        "Swap two neighbours to line up three. Meet the goals before the moves run out.",
        "Cambie dos dulces vecinos para alinear tres. Cumpla las metas antes de quedarse sin jugadas.",
      ),
    ),
    explosions(),
    lesson(
      "boosters",
      candyImage("purple"),
      tr(
        `You have one booster a game, and it costs no move: the hammer hits one cell, a shuffle mixes the candies, or you get ${EXTRA_MOVES} more moves.`,
        `Tiene un potenciador por partida, y no cuesta una jugada: el martillo golpea una casilla, barajar mezcla los dulces, o recibe ${EXTRA_MOVES} jugadas más.`,
      ),
    ),
  ];
}

function specials(): Lesson[] {
  return [
    lesson(
      "striped",
      specialImage("striped"),
      tr(
        "Four in a line make a striped candy, which clears its row or column.",
        "Cuatro en línea dan un rayado, que barre su fila o su columna.",
      ),
    ),
    lesson(
      "wrapped",
      specialImage("wrapped"),
      tr(
        "An L or a T makes a wrapped candy, which bursts all around.",
        "Una L o una T da un envuelto, que estalla a su alrededor.",
      ),
    ),
    lesson(
      "bomb",
      specialImage("bomb"),
      tr(
        "Five make a bomb, which takes a whole colour. Try swapping two specials!",
        "Cinco dan una bomba, que se lleva todo un color. ¡Pruebe a juntar dos especiales!",
      ),
    ),
  ];
}

export function explain(kind: match3.ObstacleKind): string {
  // The site draws such a kind the other way round, as the jam that takes its place.
  const jam = tr(" Match on jam to spread it.", " Alinee sobre la mermelada para untarla.");
  const [name, properties] = [
    match3.describeObstacle(kind),
    match3.describeObstacleProperties(kind),
  ];
  return `${capitalised(name)}: ${properties}.${kind.hitBy.includes("spill") ? jam : ""}`;
}

function rules(): Record<match3.Rule, [title: string, text: string]> {
  return {
    squares: [
      tr("Squares", "Cuadros"),
      tr("four in a square count as a line", "cuatro en cuadro cuentan como una línea"),
    ],
    tap: [
      tr("Taps", "Toques"),
      tr(
        "tap a special, or swap it any way, to fire it",
        "toque un especial, o cámbielo hacia donde sea, para dispararlo",
      ),
    ],
    finale: [
      tr("Finale", "Gran final"),
      tr(
        "when you win, each move left becomes a striped candy",
        "al ganar, cada jugada que sobra se vuelve un rayado",
      ),
    ],
    playOn: [
      tr("Play on", "Hasta el final"),
      tr(
        "the level lasts until the last move, so go for stars",
        "el nivel dura hasta la última jugada: vaya por las estrellas",
      ),
    ],
  };
}

export const titleOf = (rule: match3.Rule): string => rules()[rule][0];

const flyer = (): Lesson =>
  lesson(
    "flyer",
    specialImage("flyer"),
    tr(
      "A square makes a flyer, which flies off to hit what you need most.",
      "Un cuadro da un volador, que sale a golpear lo que más falta le hace.",
    ),
  );

/** What a level has beyond plain lines, the rarest first. */
export function lessonsOf(level: match3.Level): Lesson[] {
  return [
    ...level
      .obstacleKinds()
      .map((kind) => lesson(Object.values(kind).join(), obstacleImage(kind), explain(kind))),
    ...level.rules.map((rule) =>
      lesson(rule, candyImage("yellow"), `${rules()[rule].join(": ")}.`),
    ),
    ...(level.specials && level.rules.includes("squares") ? [flyer()] : []),
    ...(level.specials ? specials() : []),
    ...(level.objectives.some(({ kind }) => kind === "explosions") ? [explosions()] : []),
  ];
}
