// Opening and downloading. Bytes go to the library as they are, and come from it as they are.

import { match3 } from "juegos";

import { download } from "../shell/download";
import { tr } from "../shell/language";
import { type Draft, draftOf, worldOf } from "./draft";

export const FILE_TYPES = ".toml,.csv,.tsv,.txt,.xlsx,.xlsm,.xls,.ods";
const MOST_MEBIBYTES = 4;

/** The world in a file, and what looks odd in it. */
export async function openFile(file: File): Promise<[Draft, warnings: string[]]> {
  if (/\.(xls[xmb]?|ods)$/i.test(file.name)) {
    throw new Error(
      tr(
        `${file.name} is a workbook, and the editor opens sheets as CSV. In Excel or LibreOffice, go to the sheet with the levels, choose File > Save As > CSV, and open that file here.`,
        `${file.name} es un libro, y el editor abre las hojas en CSV. En Excel o LibreOffice, vaya a la hoja de los niveles, elija Archivo > Guardar como > CSV y abra aquí ese archivo.`,
      ),
    );
  }
  if (file.size > MOST_MEBIBYTES * 2 ** 20) {
    throw new Error(
      tr(
        `${file.name}: the editor opens files of up to ${MOST_MEBIBYTES} MiB`,
        `${file.name}: el editor abre archivos de hasta ${MOST_MEBIBYTES} MiB`,
      ),
    );
  }
  const world = match3.World.fromBytes(file.name, await file.arrayBuffer());
  // A file that is opened again is the same world to its players.
  const draft = { ...draftOf(world), id: world.identity };
  const warnings = world.warnings().map(({ message }) => message);
  if (/\.toml$/i.test(file.name)) return [draft, warnings];

  while (world.levelCount > 1) world.removeLevel(1);
  const name = file.name.replace(/\w+$/, "csv");
  return [
    { ...draft, sheet: { file: name, csv: new TextDecoder().decode(world.toBytes(name)) } },
    warnings,
  ];
}

export function downloadAs(draft: Draft, ending: "toml" | "csv"): void {
  // A sheet without a column `world` gives its world the name of the file.
  const stem = draft.name.replace(/[\\/:*?"<>|]/g, "_");
  download(`${stem}.${ending}`, worldOf(draft).toBytes(`${stem}.${ending}`));
}
