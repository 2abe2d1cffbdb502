import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import gameIcons from "@iconify-json/game-icons/icons.json" with { type: "json" };
import { HUE_ANGLES, type Hue, type Kind, KIND_HUES } from "../src/foundry/faces.js";

const ICONS: Record<string, { body: string } | undefined> = gameIcons.icons;

export const isIcon = (name: string): boolean => ICONS[name] !== undefined;

export function glyph(name: string, colour: string): string {
  const body = ICONS[name]?.body;
  if (!body) throw new Error(`There is no icon called "${name}".`);
  return body.replaceAll("currentColor", colour);
}

/** Firefox cannot draw an SVG on the map unless it has a width and a height. */
async function writeSvg(file: string, margin: number, content: string): Promise<void> {
  const box = `${-margin} ${-margin} ${512 + 2 * margin} ${512 + 2 * margin}`;
  await mkdir(dirname(file), { recursive: true });
  await writeFile(
    file,
    `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="256" viewBox="${box}">${content}</svg>`,
  );
}

/** Writes game-icons as pale glyphs on a slate tile, which reads on light sheets, dark sheets and the map. */
export async function writeIcons(names: Iterable<string>, folder: string): Promise<void> {
  const tile = `<rect x="-96" y="-96" width="704" height="704" rx="64" fill="#2c3545"/>`;
  for (const name of new Set(names)) await writeSvg(join(folder, `${name}.svg`), 96, tile + glyph(name, "#c9d2df"));
}

export type Medallion = [set: Hue | Kind, icon: string];

const circle = (radius: number, style: string) => `<circle cx="256" cy="256" r="${radius}" ${style}/>`;

/** A foe's rim is toothed, a craft's is double, and a civilian is dark on a pale disc. */
function medallion([set, icon]: Medallion): string {
  const angle = HUE_ANGLES[set in KIND_HUES ? KIND_HUES[set as Kind] : (set as Hue)];
  const shade = (saturation: number, lightness: number) => `hsl(${angle},${saturation}%,${lightness}%)`;
  const ring = (radius: number, width: number, more = "") =>
    circle(radius, `fill="none" stroke="${shade(70, 58)}" stroke-width="${width}" ${more}`);
  if (set === "civilian")
    return (
      circle(388, `fill="${shade(35, 82)}" stroke="${shade(30, 32)}" stroke-width="24"`) + glyph(icon, shade(30, 18))
    );
  const disc = `<radialGradient id="d" cy=".35" r=".7"><stop stop-color="${shade(45, 36)}"/><stop offset="1" stop-color="${shade(55, 14)}"/></radialGradient>`;
  const rims = {
    foe: ring(392, 16) + ring(366, 48, `stroke-dasharray="${(366 * Math.PI) / 12}"`),
    craft: ring(392, 16) + ring(356, 12),
  };
  const rim = set === "foe" || set === "craft" ? rims[set] : ring(388, 24);
  const size = set in rims ? `transform="translate(26 26) scale(.9)"` : "";
  return `${disc}${circle(396, `fill="url(#d)"`)}${rim}<g ${size}>${glyph(icon, shade(85, 88))}</g>`;
}

export async function writeMedallions(medallions: readonly Medallion[], folder: string): Promise<void> {
  for (const [set, icon] of medallions) await writeSvg(join(folder, set, `${icon}.svg`), 144, medallion([set, icon]));
}
