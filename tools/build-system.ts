import { cp, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { build } from "vite";
import { DEFAULT_FACES, FACES, HUES } from "../src/foundry/faces.js";
import { STATUS_ICONS } from "../src/foundry/status-effects.js";
import { ICONS } from "../src/foundry/system.js";
import { type Medallion, writeIcons, writeMedallions } from "./icons.js";
import "./models.js";
import { writeMaps } from "./packs/maps.js";
import { fromRoot } from "./paths.js";

const { readPacks, writePacks } = await import("./packs/build.js");

/** Foundry reads these at run time. `template.json` stays out, because v14 warns about it. */
const COPIED = ["system.json", "LICENSE", "CREDITS.md", "templates", "lang"];
const FONT_LICENCE = "node_modules/@fontsource/barlow/LICENSE";

/** No entry has these any more, but worlds still show them. */
const RETIRED_ICONS = ["trench-assault", "healing", "hooded-figure", "magic-palm", "telepathy"];

const OFFERED: Medallion[] = [
  ...HUES.flatMap((hue) => FACES.map((icon): Medallion => [hue, icon])),
  ...DEFAULT_FACES.map(({ kind, icon }): Medallion => [kind, icon]),
];

/** Builds what Foundry loads. A running Foundry holds the compendiums open, so `keepPacks` leaves them alone. */
export async function buildSystem(folder: string, { keepPacks = false } = {}): Promise<void> {
  const packs = await readPacks();
  const stale = (await readdir(folder).catch(() => [])).filter((name) => !(keepPacks && name === "packs"));
  await Promise.all(stale.map((name) => rm(join(folder, name), { recursive: true })));

  await build({ root: fromRoot(), build: { outDir: folder, emptyOutDir: false } });
  await Promise.all(COPIED.map((name) => cp(fromRoot(name), join(folder, name), { recursive: true })));
  await cp(fromRoot(FONT_LICENCE), join(folder, "LICENSE-Barlow"));
  await writeIcons(
    [...packs.icons, ...Object.values(STATUS_ICONS), ...Object.values(ICONS), ...RETIRED_ICONS],
    join(folder, "assets/icons"),
  );
  await writeMedallions([...packs.medallions, ...OFFERED], join(folder, "assets/faces"));
  await writeMaps(packs.maps, join(folder, "assets/maps"));
  if (!keepPacks) await writePacks(packs, join(folder, "packs"));
}
