import fc from "fast-check";
import { expect, test } from "vitest";
import { coverFromWalls, hidingWalls } from "../../src/rules/cover.js";

const square = (x, y, size = 100) => ({ x, y, width: size, height: size });
const [ATTACKER, TARGET] = [square(0, 0), square(1000, 0)];
const across = (x, from = -500, to = 500) => [x, from, x, to];
const seen = (walls) => Object.values(coverFromWalls(ATTACKER, TARGET, walls)).join(" ");

test.for([
  ["no wall", [], "none true"],
  ["a wall behind the target", [across(1200)], "none true"],
  ["a wall along the line of fire", [[200, 5, 900, 5]], "none true"],
  ["a wall that stops short of the corners", [across(999, -500, 4)], "none true"],
  ["one corner", [[1000, 100, 1020, 80]], "typical true"],
  ["two corners", [across(999, -500, 50)], "typical true"],
  ["three corners", [across(999, -500, 50), across(1050, 60, 500)], "perfect true"],
  ["four corners", [across(500)], "perfect false"],
  ["a corner that the attacker leans round", [across(101, -500, 80)], "none true"],
  ["a joint on the very line", [across(500, -500, 5), across(500, 5, 95), across(500, 95, 500)], "perfect false"],
])("%s", ([, walls, result]) => expect(seen(walls)).toBe(result));

test("what each kind of stored wall hides", () => {
  const wall = (x, kind, ...ends) => ({ c: across(x, ...ends), sight: 20, door: 0, ds: 0, ...kind });
  const hides = (...walls) => !coverFromWalls(ATTACKER, TARGET, hidingWalls(walls, 50)).inSight;
  for (const sight of [0, 10, 20, 30, 40])
    for (const door of [0, 1, 2])
      for (const ds of [0, 1, 2])
        expect(hides(wall(500, { sight, door, ds })), `${sight} ${door} ${ds}`).toBe(
          [20, 40].includes(sight) && !(door > 0 && ds === 1),
        );
  expect(hides(wall(400, { sight: 10 }), wall(600, { sight: 10 }))).toBe(true);
  expect(seen(hidingWalls([wall(500, { sight: 10 }, -500, 5), wall(500, { sight: 10 }, 5, 500)], 50))).toBe(
    "none true",
  );
  expect([4, 20].map((sight) => hides(wall(500, { sight: 40, threshold: { sight } })))).toEqual([false, true]);
});

test("a wall that is drawn off the grid line counts on the side of the token's centre that it passes", () => {
  const [ilse, guard] = [100, 400].map((x) => ({ x, y: 200, width: 50, height: 50 }));
  const coverBy = (x) => coverFromWalls(ilse, guard, [[x, 0, x, 600]]);
  for (let x = 90; x <= 460; x++) {
    const isBetween = x > 125 && x < 425;
    if (x !== 125 && x !== 425)
      expect(coverBy(x), `at ${x}`).toEqual({ cover: isBetween ? "perfect" : "none", inSight: !isBetween });
  }
});

const touches = ([x1, y1, x2, y2], { x, y, width, height }) =>
  Math.max(x1, x2) >= x && Math.min(x1, x2) <= x + width && Math.max(y1, y2) >= y && Math.min(y1, y2) <= y + height;

test("more walls beside the tokens never lessen cover, and neither their order, their direction nor the unit matters", () => {
  const at = fc.integer({ min: -600, max: 600 });
  const box = fc.record({ x: at, y: at, width: fc.constantFrom(100, 200), height: fc.constantFrom(100, 300) });
  const walls = fc.array(fc.tuple(at, at, at, at), { maxLength: 8 });
  const grade = ({ cover, inSight }) => ["none", "typical", "perfect"].indexOf(cover) + Number(!inSight);
  const doubled = (one) => Object.fromEntries(Object.entries(one).map(([key, value]) => [key, value * 2]));
  fc.assert(
    fc.property(box, box, walls, walls, (a, b, some, more) => {
      const result = coverFromWalls(a, b, some);
      const clear = more.filter((wall) => !touches(wall, a) && !touches(wall, b));
      expect(grade(coverFromWalls(a, b, [...some, ...clear]))).toBeGreaterThanOrEqual(grade(result));
      expect(coverFromWalls(a, b, some.map(([x1, y1, x2, y2]) => [x2, y2, x1, y1]).reverse())).toEqual(result);
      expect(
        coverFromWalls(
          doubled(a),
          doubled(b),
          some.map((wall) => wall.map((end) => end * 2)),
        ),
      ).toEqual(result);
      expect(coverFromWalls(b, a, some).inSight).toBe(result.inSight);
    }),
  );
});
