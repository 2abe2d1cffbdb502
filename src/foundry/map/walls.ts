import { type Box, coverFromWalls, hidingWalls, isHidden, type StoredWall, type Wall } from "../../rules/cover.js";
import { isOnLevelOf } from "../compat.js";
import { centreOf } from "./measure.js";
import type { MapToken } from "./tokens.js";

function boxOf(token: MapToken): Box {
  const { x, y } = centreOf(token);
  const size = token.parent?.grid.size ?? 0;
  const width = token._source.width * size;
  const height = token._source.height * size;
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** What the walls let one token see of others on its scene. It reads them once, when it first needs them. */
export class Sight {
  #walls: Wall[] | undefined;

  constructor(private readonly eye: MapToken) {}

  private get walls(): Wall[] {
    const scene = this.eye.parent;
    if (!scene) return [];
    const stored = () => scene.walls.map(({ _source }) => _source as StoredWall).filter(isOnLevelOf(this.eye));
    return (this.#walls ??= hidingWalls(stored(), scene.grid.size / scene.grid.distance));
  }

  of(target: MapToken): ReturnType<typeof coverFromWalls> {
    return coverFromWalls(boxOf(this.eye), boxOf(target), this.walls);
  }

  /** Whether a wall stands between the two centres. */
  isCutOffFrom(target: MapToken): boolean {
    return isHidden(centreOf(this.eye), centreOf(target), this.walls);
  }
}
