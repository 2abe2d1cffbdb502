/** Every difference between Foundry v13 and v14. The types describe v13, so v14's names are reached by reflection. */

import type { Patch } from "../data/patch.js";
import { isOneOf } from "../rules/keys.js";
import { ROUND_SECONDS } from "../rules/time.js";
import { SYSTEM_ID } from "./system.js";

const isV14 = (): boolean => game.release.generation >= 14;

export const ROLL_MODES = ["public", "gm", "blind", "self"] as const;
export type RollMode = (typeof ROLL_MODES)[number];

const V13_MODES = { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" } as const;

/** Reads a mode under either generation's name. */
export const toRollMode = (name: unknown): RollMode | undefined =>
  isOneOf(ROLL_MODES, name) ? name : ROLL_MODES.find((mode) => V13_MODES[mode] === name);

interface CoreSettings {
  get(namespace: string, key: string): unknown;
}

/** The mode that the user has picked in the chat log. In-character speech is public, and one that a module has added may be secret. */
export function currentRollMode(): RollMode {
  const settings: CoreSettings = game.settings;
  const picked = settings.get("core", isV14() ? "messageMode" : "rollMode");
  return picked === "ic" ? "public" : (toRollMode(picked) ?? "gm");
}

/** The entry of an update that removes the key at the end of a dotted path. */
export const removal = (path: string): [string, unknown] =>
  isV14() ? [path, Reflect.get(globalThis, "_del")] : [path.replace(/[^.]+$/, "-=$&"), null];

/** The part of a status that keeps it off other types' HUDs. On v13 it would break the HUD of a token with no actor. */
export const offeredOnlyTo = (actorTypes: string[]): object => (isV14() ? { hud: { actorTypes } } : {});

export interface EffectChange {
  key: string;
  /** What the change adds, or null when it does something else, such as multiply. */
  adds: number | null;
}

interface StoredChange {
  key: string;
  value: unknown;
  mode?: number;
  type?: string;
}

const V13_ADD = 2;

/** An effect's prepared changes. */
const changesOf = (effect: ActiveEffect.Implementation): StoredChange[] =>
  Reflect.get(isV14() ? effect.system : effect, "changes") ?? [];

function readChange(change: StoredChange): EffectChange {
  const operation = isV14() ? change.type : change.mode;
  const adds = (operation === "subtract" ? -1 : 1) * Number(change.value);
  return { key: change.key, adds: isOneOf(["add", "subtract", V13_ADD], operation) && !isNaN(adds) ? adds : null };
}

export const effectChanges = (effect: ActiveEffect.Implementation): EffectChange[] => changesOf(effect).map(readChange);

/** Gives each prepared change of an effect another key, or leaves it out. Nothing is stored. */
export function redirectChanges(
  effect: ActiveEffect.Implementation,
  keyFor: (change: EffectChange) => string | null,
): void {
  const changes = changesOf(effect).flatMap((change) => {
    const key = keyFor(readChange(change));
    // The bounds and the receipts are worked out before v14's final phase, so our own values must be changed by then.
    const early = isV14() && key?.startsWith("system.") && { phase: "initial" };
    return key === null ? [] : [{ ...change, key, ...early }];
  });
  Reflect.set(isV14() ? effect.system : effect, "changes", changes);
}

/** v14 sends a change whose key starts with this to the actor's tokens. */
export const aimsAtToken = (key: string): boolean => isV14() && key.startsWith("token.");

/** The data of an effect that adds a number to one key. */
export function addingEffect(key: string, value: number): object {
  const change = { key, value: String(value) };
  return isV14() ? { system: { changes: [{ ...change, type: "add" }] } } : { changes: [{ ...change, mode: V13_ADD }] };
}

interface StoredTiming {
  duration?: {
    value?: number | null;
    units?: string;
    expiry?: string | null;
    seconds?: number | null;
    rounds?: number | null;
    turns?: number | null;
    startTime?: number | null;
  };
  start?: { time?: number | null } | null;
}

/** When an effect began, and for how many seconds. Null if the clock alone does not end it. v14 ends the others itself. */
export function timingOf({ _source }: { _source: object }): { start: number | null; seconds: number } | null {
  const { duration = {}, start }: StoredTiming = _source;
  const { value, units, expiry, seconds, rounds, turns, startTime = null } = duration;
  // An early v14's editor saves "turnStart" in place of no expiry.
  const isByClock = units === "seconds" && (!expiry || expiry === "turnStart");
  if (isV14()) return value && isByClock ? { start: start?.time ?? null, seconds: value } : null;
  const length = seconds || ((rounds ?? 0) + Math.sign(turns ?? 0)) * ROUND_SECONDS;
  return length > 0 ? { start: startTime, seconds: length } : null;
}

/** Whether Foundry's editor has given an effect any length, and whether that is counted in the turns of a fight. */
export function lengthOf(effect: { _source: object }): "none" | "time" | "turns" {
  const { duration: { value, units, seconds, rounds, turns } = {} }: StoredTiming = effect._source;
  if (isV14()) return value ? (isOneOf(["rounds", "turns"], units) ? "turns" : "time") : "none";
  return seconds ? "time" : rounds || turns ? "turns" : "none";
}

/** v13 has no mark for an effect that has run out, so there it is a flag of ours. */
export const expiredPath = (): string => (isV14() ? "duration.expired" : `flags.${SYSTEM_ID}.expired`);

/** The changes that start an effect's time now. */
export const startingNow = (): Patch => ({
  // On v14 `start` is null until then, and a path cannot lead through null.
  ...(isV14() ? { start: { time: game.time.worldTime } } : { "duration.startTime": game.time.worldTime }),
  [expiredPath()]: false,
});

/** The changes that take an effect's length away. */
export const withoutEnd = (): Patch => ({
  duration: isV14() ? { value: null, expiry: null } : { seconds: null, rounds: null, turns: null },
  [expiredPath()]: false,
});

export const lastingFor = (seconds: number): Patch => ({
  ...(isV14() ? { duration: { value: seconds, units: "seconds", expiry: null } } : { duration: { seconds } }),
  ...startingNow(),
});

/** On v14 a scene can have several levels. A wall that names none is on all of them. */
export function isOnLevelOf({ _source: token }: { _source: object }): (wall: object) => boolean {
  if (!isV14()) return () => true;
  const level: unknown = Reflect.get(token, "level");
  return (wall) => {
    const levels: unknown = Reflect.get(wall, "levels");
    return !Array.isArray(levels) || levels.length === 0 || levels.includes(level);
  };
}

interface Level {
  visibility: { levels: Iterable<string> };
}

interface LevelledScene {
  levels: Map<unknown, Level>;
  testSurfaceCollision(from: object, to: object, options: object): boolean;
}

/** A place on a scene. Its level is that of a token. */
interface Standpoint {
  token: { _source: object };
  point: { x: number; y: number; elevation: number };
}

/** Whether two places are on different levels, with a floor between them or with neither level in view of the other. */
export function isPartedByFloor(scene: object, from: Standpoint, to: Standpoint): boolean {
  const ids: unknown[] = [from, to].map(({ token }) => Reflect.get(token._source, "level"));
  if (!isV14() || ids[0] === ids[1]) return false;
  const levelled = scene as LevelledScene;
  const levels = ids.flatMap((id) => levelled.levels.get(id) ?? []);
  const isInView = levels.some(({ visibility }) => [...visibility.levels].some((id) => ids.includes(id)));
  return (
    !isInView ||
    levels.some((level) => levelled.testSurfaceCollision(from.point, to.point, { type: "sight", mode: "any", level }))
  );
}

export interface Renderable {
  render(options: object): unknown;
}

/** On v14 a window can be detached, and what is opened from it belongs in the same browser window. */
export async function renderBeside(parent: object | null, app: Renderable, options: object): Promise<void> {
  const isDetached = isV14() && parent && foundry.utils.getProperty(parent, "window.windowId");
  await (isDetached ? Reflect.apply(Reflect.get(parent, "renderChild"), parent, [app, options]) : app.render(options));
}

interface MenuEntry {
  label: string;
  icon: string;
  visible: (target: HTMLElement) => boolean;
  run: (target: HTMLElement) => void;
}

export function contextMenuEntry({ label, icon, visible, run }: MenuEntry): object {
  const markup = `<i class="${icon}"></i>`;
  if (!isV14()) return { name: label, icon: markup, condition: visible, callback: run };
  return { label, icon: markup, visible, onClick: (_event: Event, target: HTMLElement) => run(target) };
}

/** The lines of a chat input. v13 sends plain text, and v14 sends paragraphs. */
export function chatLines(input: string): string[] {
  let text = input;
  if (/^\s*<p[\s>]/i.test(input)) {
    const broken = input.replace(/<br\s*\/?>|<\/p>/gi, "\n");
    text = new DOMParser().parseFromString(broken, "text/html").body.textContent;
  }
  return text
    .split(/\n|<br\s*\/?>/i)
    .map((line) => line.trim())
    .filter((line) => line !== "");
}
