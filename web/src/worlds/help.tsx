import { groundImage, pieceImage } from "../candy/art";
import { ask } from "../shell/Dialog";
import { tr } from "../shell/language";

export function showHelp(): void {
  const lessons = [
    [
      pieceImage({ kind: "plain", color: "red" }),
      tr(
        "Swap two neighbours to line up three. Meet the goals before the moves run out.",
        "Cambie dos dulces vecinos para alinear tres. Cumpla las metas antes de quedarse sin jugadas.",
      ),
    ],
    [
      pieceImage({ kind: "rowStriped", color: "blue" }),
      tr(
        "Where there are specials, four in a line make a striped candy, which clears its row or column.",
        "Donde hay especiales, cuatro en línea dan un rayado, que barre su fila o su columna.",
      ),
    ],
    [
      pieceImage({ kind: "wrapped", color: "green" }),
      tr(
        "An L or a T makes a wrapped candy, which bursts all around.",
        "Una L o una T da un envuelto, que estalla a su alrededor.",
      ),
    ],
    [
      pieceImage({ kind: "bomb", color: null }),
      tr(
        "Five make a bomb, which takes a whole colour. Try swapping two specials!",
        "Cinco dan una bomba, que se lleva todo un color. ¡Pruebe a juntar dos especiales!",
      ),
    ],
    [
      groundImage({ kind: "jelly", layers: 2 }),
      tr("Jelly goes when you match on it.", "La gelatina se quita alineando encima."),
    ],
    [
      groundImage({ kind: "crate", layers: 2 }),
      tr("Crates break when you match beside them.", "Las cajas se rompen alineando al lado."),
    ],
  ];
  void ask(tr("How to play", "Cómo se juega"), () => (
    <>
      {lessons.map(([image, text]) => (
        <p class="lesson">
          <img src={image} alt="" />
          {text}
        </p>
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
