import { tr } from "./language";

export interface Section {
  path: "mentemaestra" | "buscaminas" | "mundos" | "editor";
  name: string;
  summary: string;
}

export function sections(): Section[] {
  return [
    {
      path: "mentemaestra",
      name: tr("Mastermind", "Mente maestra"),
      summary: tr("I have a number. Can you guess it?", "Tengo un número. ¿Adivina cuál es?"),
    },
    {
      path: "buscaminas",
      name: tr("Minesweeper", "Buscaminas"),
      summary: tr(
        "Clear the garden without stepping on a mine.",
        "Despeje el jardín sin pisar una mina.",
      ),
    },
    {
      path: "mundos",
      name: tr("Worlds", "Mundos"),
      summary: tr("Match three candies and earn stars.", "Junte tres dulces y gane estrellas."),
    },
    {
      path: "editor",
      name: "Editor",
      summary: tr(
        "Make up levels and see how hard they are.",
        "Invente niveles y vea qué tan difíciles son.",
      ),
    },
  ];
}
