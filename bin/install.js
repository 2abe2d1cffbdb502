import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  renameSync,
  rmSync,
  symlinkSync,
  unlinkSync,
} from "node:fs";
import { basename, join, resolve } from "node:path";

/** Accepts Foundry's data folder, or the `Data` inside it. @param {string} given */
function dataFolder(given) {
  const folder = resolve(given);
  const data = basename(folder) === "Data" && !existsSync(join(folder, "Data")) ? folder : join(folder, "Data");
  if (existsSync(data) && ["systems", "worlds", "modules", "../Config"].some((name) => existsSync(join(data, name))))
    return data;
  throw new Error(
    `${folder} is not a Foundry data folder: it has no Data folder with systems, worlds or modules in it.`,
  );
}

/**
 * Copies the built system beside its place and then swaps it in, so a failure leaves an older install as it was.
 * @param {string} built
 * @param {string} folder
 */
export function install(built, folder) {
  if (!existsSync(join(built, "system.json")))
    throw new Error(
      "This copy of Starthrow has not been built. Run `npm run build` in it, or install it without --ignore-scripts.",
    );
  const data = dataFolder(folder);
  const target = join(data, "systems", "starthrow");
  mkdirSync(join(data, "systems"), { recursive: true });
  const staging = mkdtempSync(join(data, "systems", ".starthrow-"));
  const [fresh, old] = [join(staging, "new"), join(staging, "old")];
  const replacing = lstatSync(target, { throwIfNoEntry: false }) !== undefined;
  try {
    cpSync(built, fresh, { recursive: true, dereference: true });
    if (replacing) renameSync(target, old);
    renameSync(fresh, target);
  } catch (error) {
    if (existsSync(old)) renameSync(old, target);
    rmSync(staging, { recursive: true });
    throw error;
  }
  rmSync(staging, { recursive: true });
  return target;
}

/**
 * Makes Foundry load a folder in place. It replaces an earlier link, and never a real install.
 * @param {string} built
 * @param {string} folder
 */
export function link(built, folder) {
  const systems = join(dataFolder(folder), "systems");
  const target = join(systems, "starthrow");
  const existing = lstatSync(target, { throwIfNoEntry: false });
  if (existing && !existing.isSymbolicLink())
    throw new Error(`Starthrow is installed in ${target}. Remove that folder first.`);
  if (existing) unlinkSync(target);
  mkdirSync(systems, { recursive: true });
  symlinkSync(built, target, "junction");
  return target;
}
