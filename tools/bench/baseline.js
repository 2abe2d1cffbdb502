import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fromRoot } from "../paths.js";

const FIRST_RELEASE = "8d583e5";

/** Builds the first release from the repository's history, once, and returns its folder. */
export function buildBaseline() {
  const cwd = fromRoot(".sandbox", FIRST_RELEASE);
  if (!existsSync(join(cwd, "node_modules"))) {
    mkdirSync(cwd, { recursive: true });
    execFileSync("git", ["archive", "-o", join(cwd, "source.tar"), FIRST_RELEASE], { cwd: fromRoot() });
    execFileSync("tar", ["-xf", "source.tar"], { cwd });
    symlinkSync(fromRoot("node_modules"), join(cwd, "node_modules"), "junction");
  }
  if (!existsSync(join(cwd, "dist/packs")))
    execFileSync(process.execPath, ["--import", "tsx", "tools/build.ts"], { cwd });
  return join(cwd, "dist");
}
