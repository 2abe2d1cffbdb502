// Installs and builds whatever is missing or stale, and then serves the sandbox or runs the tests. It is plain
// JavaScript because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const SOURCES = ["src", "templates", "styles", "lang", "packs", "sandbox", "tools"];
const SETTINGS = ["system.json", "vite.config.ts", "package-lock.json"];

/** @param {string[]} words */
function npm(...words) {
  const { status } = spawnSync(process.execPath, [process.env.npm_execpath ?? "", ...words], { stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

/** A needless build would pull `dist` from under a sandbox that is already running. */
function isBuilt() {
  /** @param {string} path */
  const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const files = SOURCES.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => join(folder, name)),
  );
  const built = changed(".sandbox/client/index.html");
  return existsSync("dist/system.json") && [...SOURCES, ...SETTINGS, ...files].every((path) => changed(path) <= built);
}

const options = process.argv.slice(2);

if (!existsSync("node_modules/vite")) npm("ci");
if (!isBuilt()) npm("run", "--silent", "build");

if (options.includes("--test")) {
  npm("exec", "--", "vitest", "run");
  npm("exec", "--", "playwright", "test", "--project", "v14", "--project", "v13");
} else if (options.includes("--test-long")) {
  npm("exec", "--", "playwright", "test", "--project", "v14-long", "--project", "v13-rest");
  Object.assign(process.env, { LONG: "1", GENERATION: "13", MONKEY_ACTIONS: "3000" });
  npm("exec", "--", "vitest", "run");
} else if (options.includes("--test-firefox")) {
  npm("exec", "--", "playwright", "test", "--config", "playwright.firefox.config.ts");
} else {
  // In this process, so that stopping it stops the server.
  await (await import("tsx/esm/api")).tsImport("../sandbox/start.ts", import.meta.url);
}
