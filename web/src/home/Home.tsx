import "./home.css";

import type { match3 } from "juegos";
import type { JSX } from "preact";

import { candyImage } from "../candy/art";
import { Code } from "../mastermind/Code";
import { Owl } from "../mastermind/Owl";
import { Mole } from "../minesweeper/Mole";
import { tr } from "../shell/language";
import { href } from "../shell/route";
import { type Section, sections } from "../shell/sections";

/** A row of stalls, one for each section. */
export function Home(): JSX.Element {
  return (
    <div class="home">
      <h1>{tr("Step right up! What shall we play?", "¡Pase, pase! ¿A qué jugamos?")}</h1>
      <div class="stalls">
        {sections().map(({ path, name, summary }, index) => (
          <a class="stall" href={href(path)} data-section={path} style={{ "--index": index }}>
            <div class="awning" />
            <div class="wares" aria-hidden="true">
              {wares[path]()}
            </div>
            <div class="counter">
              <h2>{name}</h2>
              <p>{summary}</p>
            </div>
          </a>
        ))}
      </div>
      <p class="soft">
        {tr(
          "Your games are saved in this browser and never leave it.",
          "Sus partidas se guardan en este navegador y no salen de él.",
        )}
      </p>
    </div>
  );
}

const PYRAMID: match3.Color[][] = [["yellow"], ["blue", "green"], ["red", "red", "red"]];

const wares: Record<Section["path"], () => JSX.Element> = {
  mentemaestra: () => (
    <>
      <Owl />
      <Code code="41?2" />
    </>
  ),
  buscaminas: () => (
    <>
      <i class="flag" />
      <Mole />
      <i class="marigold" />
    </>
  ),
  mundos: () => (
    <>
      {PYRAMID.map((row) => (
        <div>
          {row.map((color) => (
            <img src={candyImage(color)} alt="" />
          ))}
        </div>
      ))}
    </>
  ),
  editor: () => (
    <svg viewBox="0 0 120 120" stroke-linecap="round" stroke-linejoin="round">
      <path d="M34 122l10-40m42 40L76 82M60 6v12" stroke="#a5562f" stroke-width="7" />
      <rect
        x="8"
        y="16"
        width="104"
        height="78"
        rx="9"
        fill="#fffaf0"
        stroke="#c9703f"
        stroke-width="5"
      />
      <path d="M18 38h84M18 56h84M18 74h84" stroke="#ecd9bb" stroke-width="2" />
      <path d="M24 34c14 0 14 16 30 16s18 26 38 24" fill="none" stroke="#17b3b0" stroke-width="4" />
      <image href={candyImage("orange")} x="13" y="22" width="24" height="24" />
      <image href={candyImage("purple")} x="44" y="39" width="24" height="24" />
      <g transform="rotate(35 92 74)">
        <path d="M86 20h12v40H86z" fill="#ffb020" />
        <path d="M86 20v-5a6 6 0 0112 0v5z" fill="#f0438c" />
        <path d="M86 60h12l-6 14z" fill="#e5b98f" />
        <path d="M89.5 68h5L92 74z" fill="#2b1433" />
      </g>
    </svg>
  ),
};
