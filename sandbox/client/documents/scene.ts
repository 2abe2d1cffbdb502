import { FIRST_LEVEL } from "../../common/scenes.js";
import { ArrayField } from "../../common/fields.js";
import { asData, asList, type Data } from "../../common/objects.js";
import { type DocumentName, syntheticActor } from "../../common/protocol.js";
import type { Collection } from "../collection.js";
import { Hooks } from "../hooks.js";
import { isV14 } from "../socket.js";
import { type Actor, ownedFields } from "./actor.js";
import { Document, flag, number, object, reference, text } from "./document.js";
import { configOf, worldOf } from "./registry.js";

export interface Point {
  x: number;
  y: number;
}

/** A square grid on which a diagonal costs one space, or no grid at all when its type is 0. */
class Grid {
  type = 1;
  size = 50;
  distance = 2;
  units = "m";

  get isGridless(): boolean {
    return this.type === 0;
  }

  measurePath([from, to]: [Point, Point]): { distance: number; spaces: number } {
    const square = (pixels: number) => Math.floor(pixels / this.size);
    if (this.isGridless)
      return { distance: (Math.hypot(to.x - from.x, to.y - from.y) / this.size) * this.distance, spaces: 0 };
    const spaces = Math.max(Math.abs(square(to.x) - square(from.x)), Math.abs(square(to.y) - square(from.y)));
    return { distance: spaces * this.distance, spaces };
  }
}

const SLIDE_TIME = 400;
const FRAME_TIME = 16;

export class TokenDocument extends Document {
  static override documentName: DocumentName = "Token";
  declare readonly parent: Scene;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare elevation: number;
  declare hidden: boolean;
  declare texture: { src?: string };
  declare sight: { enabled?: boolean };
  declare rotation: number;
  declare lockRotation: boolean;
  /** Where it still is, while it slides to where it is stored. */
  declare private sliding?: Data;
  declare private synthetic?: Actor;

  static override fields() {
    return {
      ...super.fields(),
      name: text(),
      actorId: reference(),
      actorLink: flag(),
      delta: object(),
      texture: object(),
      x: number(),
      y: number(),
      elevation: number(),
      width: number(1),
      height: number(1),
      hidden: flag(),
      disposition: number(-1),
      rotation: number(),
      lockRotation: flag(),
      sight: object(),
      ...(isV14 && { level: text(FIRST_LEVEL) }),
    };
  }

  get baseActor(): Actor | null {
    return worldOf<Actor>("Actor").get(this.actorId ?? "") ?? null;
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (this.actorLink || !base) return base;
    const Class = configOf("Actor").documentClass as typeof Actor;
    return (this.synthetic ??= new Class(syntheticActor(base._source, asData(this._source.delta)), { parent: this }));
  }

  /** Lays the delta over the base actor again, after either has changed. */
  refreshActor(): void {
    if (!this.synthetic || !this.baseActor) return;
    this.synthetic.adopt(syntheticActor(this.baseActor._source, asData(this._source.delta)));
    this.synthetic.reset();
    this.synthetic.render();
  }

  override adopt(data: Data): void {
    const changed = JSON.stringify(data.delta ?? {}) !== JSON.stringify(this._source.delta);
    const from = { x: this.x, y: this.y, elevation: this.elevation };
    const moves = Object.keys(from).some((key) => data[key] !== this._source[key]);
    super.adopt(data);
    if (changed) this.refreshActor();
    if (moves) this.slide(from);
  }

  private slide(from: Data): void {
    this.sliding = from;
    // What is in sight is worked out again on every frame.
    for (let time = 0; time <= SLIDE_TIME; time += FRAME_TIME) setTimeout(() => Hooks.callAll("sightRefresh"), time);

    setTimeout(() => {
      if (this.sliding !== from) return;
      delete this.sliding;
      this.reset();
    }, SLIDE_TIME);
  }

  override prepareBaseData(): void {
    Object.assign(this, this.sliding);
  }

  /** Its token on the grid, if its scene is in view. */
  get object(): object | null {
    return TokenDocument.placeable(this);
  }

  static placeable: (document: TokenDocument) => object | null = () => null;

  override child(_documentName: DocumentName, id: string): Document | undefined {
    return !this.actorLink && this.actorId === id ? (this.actor ?? undefined) : undefined;
  }

  override levelOf(user: Document): number {
    return this.actor?.levelOf(user) ?? super.levelOf(user);
  }

  getCenterPoint({ x = this.x, y = this.y, width = this.width, height = this.height } = {}): Point {
    const { size } = this.parent.grid;
    return { x: x + (width * size) / 2, y: y + (height * size) / 2 };
  }
}

export class Wall extends Document {
  static override documentName: DocumentName = "Wall";
  declare c: [number, number, number, number];
  declare sight: number;
  declare door: number;
  declare ds: number;

  static override fields() {
    const senses = { move: number(20), sight: number(20), light: number(20), sound: number(20) };
    return {
      ...super.fields(),
      ...senses,
      c: new ArrayField(number()),
      dir: number(),
      door: number(),
      ds: number(),
      threshold: object({ sight: null }),
      ...(isV14 && { levels: new ArrayField(text()) }),
    };
  }
}

export class Scene extends Document {
  static override documentName: DocumentName = "Scene";
  static override embedded: DocumentName[] = ["Token", "Wall"];
  declare walls: Collection<Wall>;
  declare tokenVision: boolean;
  declare active: boolean;
  declare tokens: Collection<TokenDocument>;
  declare grid: Grid;

  static override fields() {
    return {
      ...super.fields(),
      ...ownedFields(),
      grid: object(),
      tokenVision: flag(true),
      navigation: flag(true),
      active: flag(),
      width: number(1500),
      height: number(1000),
      padding: number(),
      thumb: text(),
      environment: object(),
      ...(!isV14 && { background: object() }),
      ...(isV14 && {
        levels: new ArrayField(object(), { initial: () => [{ _id: FIRST_LEVEL, visibility: { levels: [] } }] }),
      }),
    };
  }

  async activate(): Promise<void> {
    for (const other of worldOf<Scene>("Scene"))
      if (other !== this && other.active) await other.update({ active: false });
    await this.update({ active: true });
  }

  override prepareBaseData(): void {
    this.grid = Object.assign(new Grid(), this._source.grid);
    if (isV14) Object.assign(this, { levels: new Map(asList(this._source.levels).map((level) => [level._id, level])) });
  }
}

if (isV14) {
  Object.defineProperty(Scene.prototype, "testSurfaceCollision", {
    /** The sandbox has no regions. A level has one whole floor at its bottom, if it has a bottom. */
    value(this: Scene, from: { elevation: number }, to: { elevation: number }, { level }: { level: Data }): boolean {
      const floor = Number(asData(level.elevation).bottom ?? NaN);
      return from.elevation < floor !== to.elevation < floor;
    },
  });
}

export const allTokens = (): TokenDocument[] =>
  worldOf<Scene>("Scene").contents.flatMap(({ tokens }) => tokens.contents);
