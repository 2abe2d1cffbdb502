// What the last release shipped. The fixtures are never edited.
import { existsSync, readFileSync } from "node:fs";
import * as rules from "starthrow/rules";
import { expect, test } from "vitest";
import { fromRoot } from "../../tools/paths.js";
import { compilerErrors } from "./helpers.js";

const released = (name) => readFileSync(fromRoot("tests/fixtures/released-0.1.0", name), "utf8").trim().split("\n");

const ADDED = ["carriedDm", "chaseAttackDm", "coverFromWalls", "jumpDays"];

test("the rules export what was released, and nothing by accident", () => {
  expect(Object.keys(rules).sort()).toEqual([...released("rules-values.txt"), ...ADDED].sort());
});

test("the rules' type declarations have every released name", () => {
  const names = [...released("rules-values.txt"), ...released("rules-types.txt"), "NeverReleased"];
  const errors = compilerErrors(`export type { ${names.join(", ")} } from "starthrow/rules";`, { types: [] });
  expect(errors).toEqual([expect.stringContaining("NeverReleased")]);
});

test("every asset that a world may have stored is still in the build", () => {
  const inBuild = (path) => existsSync(fromRoot(path.replace("systems/starthrow", "dist")));
  expect(released("assets.txt").filter((path) => !inBuild(path))).toEqual([]);
});
