import { execFileSync } from "node:child_process";
import { cp } from "node:fs/promises";
import { build } from "vite";
import { STATUS_ICONS } from "../src/foundry/status-effects.js";
import { ICONS } from "../src/foundry/system.js";
import { writeIcons } from "./icons.js";
import "./models.js";
import { fromRoot } from "./paths.js";

const { readPacks, writePacks } = await import("./packs/build.js");

/** Foundry reads these at run time. `template.json` stays out, because v14 warns about it. */
const COPIED = ["system.json", "LICENSE", "CREDITS.md", "templates", "lang"];
const FONT_LICENCE = "node_modules/@fontsource/barlow/LICENSE";

const packs = await readPacks();

await build({ root: fromRoot() });
await build({
  root: fromRoot(),
  configFile: false,
  logLevel: "warn",
  build: {
    emptyOutDir: false,
    minify: false,
    lib: { entry: "src/rules/index.ts", formats: ["es"], fileName: "rules" },
  },
});
execFileSync(process.execPath, [fromRoot("node_modules/typescript/bin/tsc"), "-p", fromRoot("tsconfig.rules.json")], {
  stdio: "inherit",
});

await Promise.all(COPIED.map((name) => cp(fromRoot(name), fromRoot("dist", name), { recursive: true })));
await cp(fromRoot(FONT_LICENCE), fromRoot("dist/LICENSE-Barlow"));
await writeIcons(
  [...packs.icons, ...Object.values(STATUS_ICONS), ...Object.values(ICONS)],
  fromRoot("dist/assets/icons"),
);
await writePacks(packs, fromRoot("dist/packs"));

await build({
  root: fromRoot("sandbox/client"),
  configFile: false,
  logLevel: "warn",
  build: { outDir: fromRoot(".sandbox/client"), emptyOutDir: true, target: "esnext", minify: false },
});
