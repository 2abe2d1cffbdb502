/** Every difference between Foundry v13 and v14. The types describe v13, so v14's names are reached by reflection. */
import { isOneOf } from "../rules/keys.js";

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

/** The mode that the user has picked in the chat log. In-character speech is public. */
export function currentRollMode(): RollMode {
  const settings: CoreSettings = game.settings;
  return toRollMode(settings.get("core", isV14() ? "messageMode" : "rollMode")) ?? "public";
}

/** The entry of an update that removes the key at the end of a dotted path. */
export const removal = (path: string): [string, unknown] =>
  isV14() ? [path, Reflect.get(globalThis, "_del")] : [path.replace(/[^.]+$/, "-=$&"), null];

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

export interface MenuEntry {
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
