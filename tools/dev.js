// Links a build into Foundry, and rebuilds it on each change. It has a folder of its own, because Foundry writes to
// the compendiums that it opens, and those must never be released.
import { watch } from "chokidar";
import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { link } from "../bin/install.js";
import { fromRoot } from "./paths.js";

const WATCHED = ["src", "styles", "templates", "lang", "packs", "system.json"];
const BUILT = fromRoot(".dev");
const SETTLE = 150;

let packsAreStale = true;

/** In a process of its own, so that it reads the source afresh and an error does not end the watch. */
function rebuild() {
  const options = ["--system-only", BUILT, ...(packsAreStale ? [] : ["--keep-packs"])];
  const { status } = spawnSync(process.execPath, ["--import", "tsx", "tools/build.ts", ...options], {
    cwd: fromRoot(),
    stdio: "inherit",
  });
  if (status !== 0) return console.error("The build failed. It runs again on the next change.");
  console.log(packsAreStale ? "Built. Launch the world again." : "Built. Reload Foundry.");
  packsAreStale = false;
}

try {
  const [folder, ...extra] = process.argv.slice(2);
  if (!folder || extra.length > 0) throw new Error("Usage: npm run dev -- <Foundry data folder>");
  mkdirSync(BUILT, { recursive: true });
  console.log(`Linked to ${link(BUILT, folder)}.`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}

/** @type {NodeJS.Timeout | undefined} */
let timer;
watch(WATCHED, { cwd: fromRoot(), ignoreInitial: true })
  .on("all", (_event, path) => {
    packsAreStale ||= path.startsWith("packs") || path === "system.json";
    clearTimeout(timer);
    timer = setTimeout(rebuild, SETTLE);
  })
  .on("ready", rebuild);
