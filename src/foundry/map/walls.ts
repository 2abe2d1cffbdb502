import { type Box, coverFromWalls, hidingWalls, isBlocked, type StoredWall, type Wall } from "../../rules/cover.js";
import { isOnLevelOf, isPartedByFloor } from "../compat.js";
import { centreOf } from "./measure.js";
import type { MapToken } from "./tokens.js";

function boxOf(token: MapToken): Box {
  const { x, y } = centreOf(token);
  const size = token.parent?.grid.size ?? 0;
  const width = token._source.width * size;
  const height = token._source.height * size;
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** What the walls and floors let one token see of others on its scene. It reads them once, when it first needs them. */
export class Sight {
  #walls: Wall[] | undefined;

  constructor(private readonly eye: MapToken) {}

  private get walls(): Wall[] {
    const scene = this.eye.parent;
    if (!scene) return [];
    const stored = () => scene.walls.map(({ _source }) => _source as StoredWall).filter(isOnLevelOf(this.eye));
    return (this.#walls ??= hidingWalls(stored(), scene.grid.size / scene.grid.distance));
  }

  private isBeyondFloor(target: MapToken): boolean {
    const scene = this.eye.parent;
    // A token stands exactly on its floor, so the line runs half a space above that.
    const standpoint = (token: MapToken) => ({
      token,
      point: { ...centreOf(token), elevation: token._source.elevation + (scene?.grid.distance ?? 0) / 2 },
    });
    return scene !== null && isPartedByFloor(scene, standpoint(this.eye), standpoint(target));
  }

  of(target: MapToken): ReturnType<typeof coverFromWalls> {
    if (this.isBeyondFloor(target)) return { cover: "perfect", inSight: false };
    return coverFromWalls(boxOf(this.eye), boxOf(target), this.walls);
  }

  /** Whether a wall or a floor stands between the two centres. */
  isCutOffFrom(target: MapToken): boolean {
    return this.isBeyondFloor(target) || isBlocked(centreOf(this.eye), centreOf(target), this.walls);
  }
}
