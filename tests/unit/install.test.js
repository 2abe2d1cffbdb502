import { execFileSync, spawn, spawnSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { install, link } from "../../bin/install.js";
import { fromRoot } from "../../tools/paths.js";

let scratch;
const at = (...path) => join(scratch, ...path);
const SYSTEM = "foundry/Data/systems/starthrow";
const starthrow = (...words) =>
  spawnSync(process.execPath, [fromRoot("bin/starthrow.js"), ...words], { cwd: scratch, encoding: "utf8" });

beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), "starthrow install "));
  mkdirSync(at(SYSTEM), { recursive: true });
  writeFileSync(at(SYSTEM, "old.js"), "old");
});
afterEach(() => rmSync(scratch, { recursive: true }));

test.each(["foundry", "foundry/Data"])("installing into %s replaces an older install whole", (folder) => {
  expect(starthrow("install", folder).status).toBe(0);
  expect(existsSync(at(SYSTEM, "system.json"))).toBe(true);
  expect(existsSync(at(SYSTEM, "old.js"))).toBe(false);
  expect(readdirSync(at("foundry/Data/systems"))).toEqual(["starthrow"]);
});

test("a folder that is not Foundry's is refused, and left as it was", () => {
  const { status, stderr } = starthrow("install", ".");
  expect(status).toBe(1);
  expect(stderr.includes("is not a Foundry data folder")).toBe(true);
  expect(readdirSync(scratch)).toEqual(["foundry"]);
  expect(starthrow().status).toBe(2);
});

test("a failed copy, or a package that was never built, leaves the older install intact", () => {
  mkdirSync(at("built"));
  expect(() => install(at("built"), at("foundry"))).toThrow("has not been built");
  writeFileSync(at("built/system.json"), "{}");
  symlinkSync(at("nowhere"), at("built/dangling"));
  expect(() => install(at("built"), at("foundry"))).toThrow("ENOENT");
  expect([readFileSync(at(SYSTEM, "old.js"), "utf8"), readdirSync(at("foundry/Data/systems"))]).toEqual([
    "old",
    ["starthrow"],
  ]);
});

test("it installs from the packed tarball", { tags: "long" }, () => {
  const npm = (cwd, ...words) => execFileSync("npm", words, { cwd, encoding: "utf8", stdio: "pipe" });
  // Packing the checkout would rebuild `dist` under the other tests, so a copy without scripts is packed.
  const { scripts: _, ...manifest } = JSON.parse(readFileSync(fromRoot("package.json"), "utf8"));
  mkdirSync(at("package"));
  writeFileSync(at("package/package.json"), JSON.stringify(manifest));
  for (const folder of manifest.files) cpSync(fromRoot(folder), at("package", folder), { recursive: true });
  const tarball = npm(at("package"), "pack", "--silent").trim();
  npm(
    scratch,
    "exec",
    "--yes",
    "--offline",
    `--cache=${at("cache")}`,
    `--package=${at("package", tarball)}`,
    "--",
    "starthrow",
    "install",
    "foundry",
  );
  expect(existsSync(at(SYSTEM, "packs/weapons/CURRENT"))).toBe(true);
});

test("a link for development never replaces a real install", () => {
  expect(() => link(fromRoot("dist"), at("foundry"))).toThrow("Remove that folder first");
  expect(readdirSync(at(SYSTEM))).toEqual(["old.js"]);
});

test(
  "npm run dev links a build into Foundry, and rebuilds all but its open compendiums on a change",
  { tags: "long" },
  async () => {
    rmSync(at(SYSTEM), { recursive: true });
    link(fromRoot("dist"), at("foundry"));
    const dev = spawn(process.execPath, ["--import", "tsx", "tools/dev.js", at("foundry")], { cwd: fromRoot() });
    let said = "";
    dev.stdout.on("data", (text) => (said += text));
    const built = () => ["starthrow.js", "packs/weapons/CURRENT"].map((file) => statSync(at(SYSTEM, file)).mtimeMs);
    try {
      await expect.poll(() => said, { timeout: 60_000 }).toContain("Launch the world again");
      const [script, pack] = built();
      utimesSync(fromRoot("lang/en.json"), new Date(), new Date());
      await expect.poll(() => said, { timeout: 60_000 }).toContain("Reload Foundry");
      expect(built()[0] > script).toBe(true);
      expect(built()[1]).toEqual(pack);
      expect(existsSync(fromRoot("dist/system.json"))).toBe(true);
    } finally {
      dev.kill();
    }
  },
  120_000,
);
