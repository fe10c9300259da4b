// The page's half of `service-worker.ts`. Every game is stored as it is played, so the reload that
// brings in a new version loses none.

import { tr } from "./language";
import { warn } from "./notices";

export async function keepOffline(): Promise<void> {
  const { serviceWorker } = navigator;
  let version = serviceWorker.controller;
  serviceWorker.addEventListener("controllerchange", () => {
    if (version) location.reload();
    version = serviceWorker.controller;
  });
  const registration = await serviceWorker.register("service-worker.js");
  const offer = (): void => {
    if (!registration.waiting || !version) return;
    const run = (): void => registration.waiting?.postMessage("now");
    warn("version", {
      text: () => tr("A new version is ready.", "Hay una versión nueva."),
      actions: [{ label: () => tr("Update", "Actualizar"), run }],
    });
  };
  const watch = (): void => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
  // One that came during an earlier visit interrupts nothing.
  registration.waiting?.postMessage("if alone");
}
