import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readPacks } from "../../sandbox/server/packs.js";
import { fromRoot } from "../paths.js";

const LAST_RELEASE = "0c05ca3";

/** Builds release 0.2.0 from the repository's history, once. Returns its folder and its demo world. */
export async function buildBaseline() {
  const cwd = fromRoot(".sandbox", LAST_RELEASE);
  if (!existsSync(join(cwd, "node_modules"))) {
    mkdirSync(cwd, { recursive: true });
    execFileSync("git", ["archive", "-o", join(cwd, "source.tar"), LAST_RELEASE], { cwd: fromRoot() });
    execFileSync("tar", ["-xf", "source.tar"], { cwd });
    symlinkSync(fromRoot("node_modules"), join(cwd, "node_modules"), "junction");
  }
  if (!existsSync(join(cwd, "dist/packs")))
    execFileSync(process.execPath, ["--import", "tsx", "tools/build.ts"], { cwd });
  const systemFolder = join(cwd, "dist");
  const packs = await readPacks(systemFolder, JSON.parse(readFileSync(join(systemFolder, "system.json"), "utf8")));
  const { demoWorld } = await import(pathToFileURL(join(cwd, "sandbox/server/demo.ts")).href);
  return { systemFolder, world: demoWorld(packs) };
}
