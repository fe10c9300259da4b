import { ask } from "../shell/Dialog";
import { tr } from "../shell/language";

export function showHelp(): void {
  const controls = [
    [tr("Open", "Abrir"), tr("Click, tap or Space", "Clic, toque o Espacio")],
    [tr("Flag", "Bandera"), tr("Right click, long press or F", "Clic derecho, toque largo o F")],
    [
      tr("Open around", "Abrir alrededor"),
      tr(
        "Click a number that has its flags, or C",
        "Clic en un número que ya tiene sus banderas, o C",
      ),
    ],
    [
      tr("Move", "Moverse"),
      tr("Arrows, Home, End, Page Up and Page Down", "Flechas, Inicio, Fin, Re Pág y Av Pág"),
    ],
    [
      tr("Zoom", "Acercar"),
      tr("Two fingers, Ctrl and the wheel, or + and -", "Dos dedos, Ctrl y la rueda, o + y -"),
    ],
    [
      tr("Other keys", "Otras teclas"),
      tr(
        "? question mark, H hint, G must I guess?, O odds, U undo, P pause, N another board",
        "? duda, H pista, G ¿hay que adivinar?, O riesgos, U deshacer, P pausa, N otro tablero",
      ),
    ],
    [
      tr("Review", "Repasar"),
      tr(
        "V after the end; then , and . to step, and M for each mistake",
        "V al terminar; luego , y . para recorrerla, y M para cada error",
      ),
    ],
  ];
  void ask(tr("How to play", "Cómo se juega"), () => (
    <>
      <p>
        {tr(
          "Open every cell that has no mine. Each number tells how many mines lie in the eight around it.",
          "Abra todas las casillas que no tienen mina. Cada número dice cuántas minas hay en las ocho que lo rodean.",
        )}
      </p>
      <dl class="board-controls">
        {controls.map(([action, means]) => (
          <>
            <dt>{action}</dt>
            <dd>{means}</dd>
          </>
        ))}
      </dl>
      <p class="soft">
        {tr(
          "Hints, asking whether to guess, odds, undoing, restarting and shared boards keep a game out of the best times.",
          "Las pistas, preguntar si hay que adivinar, los riesgos, deshacer, reiniciar y los tableros compartidos dejan la partida fuera de los mejores tiempos.",
        )}
      </p>
    </>
  ));
}
