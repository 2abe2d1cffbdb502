import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { isBlocked } from "../../src/rules/cover.js";
import { wallsOf } from "../../tools/packs/map-plan.js";

const [{ maps }] = parse(readFileSync(new URL("../../packs/maps/maps.yaml", import.meta.url), "utf8")).entries;
const centre = ([x, y]) => ({ x: x + 0.5, y: y + 0.5 });

/** Every square that can be walked to from one, through the kinds of wall that are given. */
function reachable(plan, start, ...through) {
  const walls = wallsOf(plan).flatMap(({ line, kind }) => (through.includes(kind) ? [] : [line]));
  const seen = new Map([[start.join(), start]]);
  for (const [x, y] of seen.values())
    for (const next of [
      [x + 1, y],
      [x - 1, y],
      [x, y + 1],
      [x, y - 1],
    ])
      if (next.every((at, axis) => at >= 0 && at < plan.size[axis]) && !isBlocked(centre([x, y]), centre(next), walls))
        seen.set(next.join(), next);
  return seen;
}

test.for(maps)("each room of $name is closed in by its walls, and is reached by its doors", (plan) => {
  const [start] = plan.lock ?? [[0, 0]];
  for (const {
    at: [x, y, width, height],
  } of plan.rooms) {
    expect(reachable(plan, [x, y]).size).toBe(width * height);
    expect(reachable(plan, start, "door").has(`${x},${y}`)).toBe(true);
  }
  expect((plan.lock ?? []).filter((square) => !reachable(plan, start).has(square.join()))).toEqual([]);
});

test("a door that is in no wall stops the build", () =>
  expect(() => wallsOf({ ...maps[0], doors: [[0, 0, 1, 0]] })).toThrow("not in a wall"));
