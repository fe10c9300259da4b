import "./header.css";

import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";

import { Button } from "./controls";
import { chooseLanguage, language, tr } from "./language";
import { Preference } from "./preference";
import { href } from "./route";
import { type Section, sections } from "./sections";

const theme = new Preference("theme", ["light", "dark"]);

export function Header({ current }: { current: Section | undefined }): JSX.Element {
  const dark = theme.value
    ? theme.value === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = theme.value ?? "";
  }, [theme.value]);
  const other = language() === "es" ? "en" : "es";
  return (
    <header class="header">
      <a class="logo" href={href("")} aria-label={tr("Juegos: home", "Juegos: inicio")}>
        {[..."juegos"].map((letter) => (
          <span>{letter}</span>
        ))}
      </a>
      <nav aria-label={tr("Sections", "Secciones")}>
        {sections().map(({ path, name }) => (
          <a
            href={href(path)}
            data-section={path}
            aria-current={path === current?.path ? "page" : undefined}
          >
            {name}
          </a>
        ))}
      </nav>
      <Button kind="quiet" lang={other} onClick={() => chooseLanguage(other)}>
        {tr("Español", "English")}
      </Button>
      <Button
        kind="quiet"
        icon={dark ? "sun" : "moon"}
        label={dark ? tr("Light theme", "Tema claro") : tr("Dark theme", "Tema oscuro")}
        onClick={() => theme.set(dark ? "light" : "dark")}
      />
    </header>
  );
}
