import "@fontsource-variable/fredoka";
import "./shell/tokens.css";
import "./shell/controls.css";

import init from "juegos";
import { render } from "preact";

import { App } from "./App";
import { applyLanguage, tr } from "./shell/language";
import { keepOffline } from "./shell/offline";

const root = document.getElementById("app") as HTMLElement;
try {
  await init();
  applyLanguage();
  root.replaceChildren();
  render(<App />, root);
} catch (error) {
  root.textContent = `${tr("The games could not be loaded", "No se pudieron cargar los juegos")}: ${error}`;
}
// Where the browser allows no service worker, as over plain HTTP, the site just needs the network.
keepOffline().catch(() => undefined);
