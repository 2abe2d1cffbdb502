// Maps as scenes in the v13 shape, which a v14 server upgrades inside an Adventure.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Data } from "../../sandbox/common/objects.js";
import manifest from "../../system.json" with { type: "json" };
import { pictureOf } from "./map-picture.js";
import { type MapPlan, wallsOf } from "./map-plan.js";
import { idFor } from "./sources.js";

const SQUARE = 50;
/** Foundry draws an SVG to a bitmap once, so the picture is finer than its scene. */
const PIXELS = { full: SQUARE * 3, thumb: 15 };
const BLOCKS = 20;

const pathOf = ({ key }: MapPlan, size: string): string => `systems/${manifest.id}/assets/maps/${key}-${size}.svg`;

export function sceneOf(plan: MapPlan, _stats: Data): Data {
  const {
    key,
    name,
    size: [columns, rows],

    lock = [],
    posts = [],
  } = plan;
  return {
    _id: idFor("maps", key),
    _stats,
    name,
    width: columns * SQUARE,
    height: rows * SQUARE,
    padding: 0,
    background: { src: pathOf(plan, "full") },
    thumb: pathOf(plan, "thumb"),
    grid: { type: 1, size: SQUARE, distance: manifest.grid.distance, units: manifest.grid.units },
    tokenVision: true,
    environment: { globalLight: { enabled: true } },
    tokens: [],
    walls: wallsOf(plan).map(({ line, kind }) => {
      const sense = kind === "window" ? 0 : BLOCKS;
      const c = line.map((end) => end * SQUARE);
      return {
        _id: idFor("maps", key, line.join()),
        c,
        move: BLOCKS,
        sight: sense,
        light: sense,
        sound: BLOCKS,
        dir: 0,
        door: Number(kind === "door"),
        ds: 0,
      };
    }),
    flags: { [manifest.id]: { key, lock, posts } },
  };
}

export async function writeMaps(plans: readonly MapPlan[], folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const plan of plans)
    for (const [size, pixels] of Object.entries(PIXELS))
      await writeFile(join(folder, `${plan.key}-${size}.svg`), pictureOf(plan, pixels));
}
