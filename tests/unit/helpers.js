import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Refusal } from "../../src/rules/refusal.js";
import { fromRoot } from "../../tools/paths.js";

export const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** The reason that something is refused for, with its details. */
export function refusalOf(task) {
  try {
    task();
  } catch (error) {
    if (error instanceof Refusal) return { reason: error.reason, ...error.details };
    throw error;
  }
  return null;
}

/** Type-checks a file that sits two folders below the root, and returns the first line of each error. */
export function compilerErrors(code, compilerOptions = {}, include = []) {
  mkdirSync(fromRoot(".sandbox"), { recursive: true });
  const folder = mkdtempSync(fromRoot(".sandbox/compiled-"));
  const config = { extends: "../../tsconfig.json", compilerOptions, include: ["probe.ts", ...include] };
  writeFileSync(join(folder, "probe.ts"), code);
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  const { stdout } = spawnSync(process.execPath, [fromRoot("node_modules/typescript/bin/tsc")], { cwd: folder });
  rmSync(folder, { recursive: true });
  return stdout.toString().match(/^\S.*/gm) ?? [];
}
