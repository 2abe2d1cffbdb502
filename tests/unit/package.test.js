import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import lang from "../../lang/en.json";
import packageJson from "../../package.json";
import { HTMLField } from "../../sandbox/common/fields.js";
import { getProperty } from "../../sandbox/common/objects.js";
import manifest from "../../system.json";
import { MODELS } from "../../tools/models.js";
import { fromRoot } from "../../tools/paths.js";
import { templateJson } from "../../tools/template.js";

const read = (...path) => readFileSync(fromRoot(...path), "utf8");
const filesIn = (folder) =>
  readdirSync(fromRoot(folder), { recursive: true }).filter((name) => /\.(ts|hbs)$/.test(name));
const source = ["src", "templates"].flatMap((folder) => filesIn(folder).map((name) => read(folder, name))).join("\n");

describe("the manifest", () => {
  test("declares each type and its HTML fields, as the data models have them", () => {
    for (const [documentName, models] of Object.entries(MODELS)) {
      expect(Object.keys(manifest.documentTypes[documentName]).sort()).toEqual(Object.keys(models).sort());
      for (const [type, { schema }] of Object.entries(models)) {
        expect(manifest.documentTypes[documentName][type].htmlFields ?? []).toEqual(
          Object.keys(schema.fields).filter((key) => schema.fields[key] instanceof HTMLField),
        );
        expect(lang.TYPES[documentName][type]).toBeTypeOf("string");
      }
    }
  });

  test("names files that the build has, and claims no verified version", () => {
    const paths = [
      ...manifest.esmodules,
      ...manifest.styles.map(({ src }) => src),
      ...manifest.languages.map(({ path }) => path),
      ...manifest.packs.map(({ path }) => `${path}/CURRENT`),
    ];
    expect(paths.filter((path) => !existsSync(fromRoot("dist", path)))).toEqual([]);
    expect(manifest.version).toEqual(packageJson.version);
    expect(manifest.compatibility.verified).toEqual(undefined);
    expect(existsSync(fromRoot("dist/template.json"))).toBe(false);
  });
});

test("template.json is what the data models store (run `npm run template`, and add a migration)", () => {
  expect(read("template.json")).toBe(templateJson());
});

test("the rules import in plain Node, by their public name", async () => {
  const rules = await import("starthrow/rules");
  expect(rules.characteristicDm(9)).toBe(1);
  expect(rules.cargoTons(2, "frigate")).toBe(40);
  expect(rules.ammoTarget(1)).toBe(7);
});

describe("the language file", () => {
  const named = [
    ...[...source.matchAll(/\b(?:t|plural)\(\s*"([\w.]+)"/g)].map(([, key]) => key),
    ...[...source.matchAll(/["']STARTHROW\.(\w+\.[\w.]+)["']/g)].map(([, key]) => key),
    ...[...source.matchAll(/new Refusal\(\s*"(\w+)"/g)].map(([, key]) => `Refusal.${key}`),
  ];

  test("has every text that the code names", () => {
    expect(named.length).toBeGreaterThan(400);
    expect(named.filter((key) => getProperty(lang.STARTHROW, key) === undefined)).toEqual([]);
  });

  test("has no dotted key, which could collide with a nested one", () =>
    expect(read("lang/en.json").match(/^\s*"[^"]*\.[^"]*":/gm)).toBeNull());
});
