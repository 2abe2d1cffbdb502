// Runs once before the action tests. It bundles a tab so that one process can hold many, each with its own globals.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { build } from "vite";
import { readPacks } from "../../../sandbox/server/packs.js";
import { fromRoot } from "../../../tools/paths.js";

export const BUNDLE = fromRoot(".sandbox/node/page.js");
export const PACKS = fromRoot(".sandbox/node/packs.json");

const FOUNDRY = `foundry CONST CONFIG game canvas ui Hooks Roll Handlebars fromUuid fromUuidSync ActiveEffect Actor
  Adventure ChatMessage Combat Combatant Folder Item JournalEntry Macro RollTable Scene TokenDocument`;
export const BROWSER =
  "document DOMParser HTMLElement MutationObserver customElements Event EventTarget CSS NodeFilter localStorage location innerWidth innerHeight";
const SIMULATED = "WebSocket fetch setTimeout clearTimeout reportError console";

const ownGlobals = `${FOUNDRY} ${BROWSER} ${SIMULATED}`.split(/\s+/).map((name) => [name, `globalThis.${name}`]);

export async function setup() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    define: { ...Object.fromEntries(ownGlobals), "Math.random": "globalThis.random", "Date.now": "globalThis.now" },
    // Cleaning markup needs a real browser, and is tested in one.
    resolve: { alias: { dompurify: fromRoot("tests/actions/harness/no-cleaning.js") } },
    build: {
      write: false,
      minify: false,
      target: "esnext",
      lib: { entry: fromRoot("tests/actions/harness/page.js"), formats: ["es"] },
      rolldownOptions: { output: { codeSplitting: false, keepNames: true } },
    },
  });
  const manifest = JSON.parse(await readFile(fromRoot("system.json"), "utf8"));
  await mkdir(dirname(BUNDLE), { recursive: true });
  await writeFile(BUNDLE, output[0].code);
  await writeFile(PACKS, JSON.stringify(await readPacks(fromRoot("dist"), manifest)));
}
