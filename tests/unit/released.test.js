// What each release shipped. The fixtures are never edited.
import { existsSync, readFileSync } from "node:fs";
import * as rules from "starthrow/rules";
import { describe, expect, test } from "vitest";
import { fromRoot } from "../../tools/paths.js";
import { compilerErrors } from "./helpers.js";

describe.each([
  { release: "0.1.0", ruleCount: 9 },
  { release: "0.2.0", ruleCount: 13 },
])("release $release", ({ release, ruleCount }) => {
  const released = (name) => readFileSync(fromRoot(`tests/fixtures/released-${release}`, name), "utf8");

  test("every rule that its manual names is exported, with a type", () => {
    const [, section] = released("api.md").split("## The rules in Node");
    const names = ["resolveDamage", "throwOdds", ...[...section.matchAll(/`(\w+)`/g)].map(([, name]) => name)];
    expect(names).toHaveLength(ruleCount);
    expect(names.filter((name) => typeof Reflect.get(rules, name) !== "function")).toEqual([]);
    const errors = compilerErrors(`export { ${names.join()}, neverReleased } from "starthrow/rules";`, { types: [] });
    expect(errors).toEqual([expect.stringContaining("neverReleased")]);
  });

  test("every asset that a world may have stored is still in the build", () => {
    const isInBuild = (path) => existsSync(fromRoot(path.replace("systems/starthrow", "dist")));
    const paths = released("assets.txt").trim().split("\n");
    expect(paths.filter((path) => !isInBuild(path))).toEqual([]);
  });
});
