/** What walls hide. Tokens and walls are in one unit, whichever that is. */

import type { Cover } from "./situation.js";

export interface Point {
  x: number;
  y: number;
}

/** A token, by its top left corner. */
export interface Box extends Point {
  width: number;
  height: number;
}

type Segment = readonly [x1: number, y1: number, x2: number, y2: number];

/** A wall that does not always hide. */
interface Screen {
  line: Segment;
  /** Like a hedge, it hides only as the second one crossed. */
  limited: boolean;
  /** It hides only from an eye that is nearer than this. */
  within: number;
}

export type Wall = Segment | Screen;

/** The fields of a scene's wall that decide what it hides. */
export interface StoredWall {
  c: Segment;
  sight: number;
  door: number;
  ds: number;
  threshold?: { sight?: number | null };
}

const SIGHT = { limited: 10, normal: 20, fromAfar: 40 };
const OPEN = 1;

/** Open doors and windows hide nothing, and a one-way wall hides both ways. `unit` is the length of a scene's unit. */
export function hidingWalls(stored: readonly StoredWall[], unit: number): Wall[] {
  const walls: Wall[] = [];
  for (const { c: line, sight, door, ds, threshold } of stored) {
    if (door !== 0 && ds === OPEN) continue;
    if (sight === SIGHT.normal) walls.push(line);
    if (sight === SIGHT.limited) walls.push({ line, limited: true, within: Infinity });
    if (sight === SIGHT.fromAfar) walls.push({ line, limited: false, within: (threshold?.sight ?? Infinity) * unit });
  }
  return walls;
}

const isScreen = (wall: Wall): wall is Screen => "line" in wall;

/** How far along a line of sight a wall crosses it, from 0 to 1, or null. Its ends count, so that no joint leaks. */
function crossing(eye: Point, seen: Point, wall: Segment): number | null {
  const [x1, y1, x2, y2] = wall;
  const first = (seen.x - eye.x) * (y1 - eye.y) - (seen.y - eye.y) * (x1 - eye.x);
  const second = (seen.x - eye.x) * (y2 - eye.y) - (seen.y - eye.y) * (x2 - eye.x);
  if (first * second > 0) return null;
  const near = (x2 - x1) * (eye.y - y1) - (y2 - y1) * (eye.x - x1);
  const far = (x2 - x1) * (seen.y - y1) - (y2 - y1) * (seen.x - x1);
  return near * far < 0 ? near / (near - far) : null;
}

/** Two crossings this close together are the joint of two walls. */
const SAME_PLACE = 1e-9;

export function isBlocked(eye: Point, seen: Point, walls: readonly Wall[]): boolean {
  let hedge: number | undefined;
  for (const wall of walls) {
    const along = crossing(eye, seen, isScreen(wall) ? wall.line : wall);
    if (along === null) continue;
    if (!isScreen(wall)) return true;
    if (along * Math.hypot(seen.x - eye.x, seen.y - eye.y) >= wall.within) continue;
    if (!wall.limited || Math.abs((hedge ??= along) - along) > SAME_PLACE) return true;
  }
  return false;
}

/** Each corner is moved this share of the way to the centre. */
const INSET = 0.1;

/** A wall that is drawn a little off the grid line cuts a corner off its own token. The centre stands in for that corner. */
function cornersOf({ x, y, width, height }: Box, walls: readonly Wall[]): Point[] {
  const at = (across: number, down: number) => ({ x: x + width * across, y: y + height * down });
  const centre = at(0.5, 0.5);
  const shares = [INSET / 2, 1 - INSET / 2];
  const isCutOff = (corner: Point) =>
    walls.some((wall) => crossing(centre, corner, isScreen(wall) ? wall.line : wall) !== null);
  return shares
    .flatMap((across) => shares.map((down) => at(across, down)))
    .map((corner) => (isCutOff(corner) ? centre : corner));
}

/** Most of a scene's walls are nowhere near. */
function wallsAround(a: Box, b: Box, walls: readonly Wall[]): Wall[] {
  const left = Math.min(a.x, b.x);
  const right = Math.max(a.x + a.width, b.x + b.width);
  const top = Math.min(a.y, b.y);
  const bottom = Math.max(a.y + a.height, b.y + b.height);
  return walls.filter((wall) => {
    const [x1, y1, x2, y2] = isScreen(wall) ? wall.line : wall;
    return (
      (x1 >= left || x2 >= left) &&
      (x1 <= right || x2 <= right) &&
      (y1 >= top || y2 >= top) &&
      (y1 <= bottom || y2 <= bottom)
    );
  });
}

/** Counts the target's corners that are hidden from the attacker's best corner. */
export function coverFromWalls(attacker: Box, target: Box, walls: readonly Wall[]): { cover: Cover; inSight: boolean } {
  const near = wallsAround(attacker, target, walls);
  const corners = cornersOf(target, near);
  const hidden = Math.min(
    ...cornersOf(attacker, near).map((eye) => corners.filter((corner) => isBlocked(eye, corner, near)).length),
  );
  return { cover: hidden === 0 ? "none" : hidden <= 2 ? "typical" : "perfect", inSight: hidden < corners.length };
}
