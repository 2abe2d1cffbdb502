import type { Point } from "../../rules/cover.js";
import { clamp } from "../../rules/modifiers.js";
import type { MapToken } from "./tokens.js";
import { metresPerUnit } from "./units.js";

/** While a token slides, only its stored position is where it is going. */
export function centreOf(token: MapToken): Point {
  const { x, y, width, height } = token._source;
  return token.getCenterPoint({ x, y, width, height });
}

/** The centre of the token's own space that lies nearest to a point. */
function nearestSpace(token: MapToken, size: number, to: Point): Point {
  const { x, y } = centreOf(token);
  const reach = (spaces: number) => (Math.max(0, spaces - 1) * size) / 2;
  const across = reach(token._source.width);
  const down = reach(token._source.height);
  return { x: clamp(to.x, x - across, x + across), y: clamp(to.y, y - down, y + down) };
}

/** On a gridless scene, tokens this many spaces apart, centre to centre, still count as touching. */
const GRIDLESS_REACH = 1.5;

/** How far apart two tokens are, from their nearest spaces and with elevation. Null if they share no scene. */
export function measure(from: MapToken, to: MapToken): { distance: number | null; adjacent: boolean } | null {
  const grid = from.parent?.grid;
  if (!grid || from.parent !== to.parent) return null;
  const start = nearestSpace(from, grid.size, centreOf(to));
  const path = grid.measurePath([start, nearestSpace(to, grid.size, start)], {});
  const height = Math.abs(from._source.elevation - to._source.elevation);
  const beside = grid.isGridless ? path.distance <= grid.distance * GRIDLESS_REACH : path.spaces <= 1;
  const metres = metresPerUnit(grid.units);
  return {
    distance: metres === null ? null : Math.round(Math.hypot(path.distance, height) * metres * 10) / 10,
    adjacent: beside && height <= grid.distance,
  };
}
