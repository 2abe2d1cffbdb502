/** What an Active Effect may change on an actor, and how a card names its bonus. */

import { aimsAtToken, type EffectChange, effectChanges } from "../foundry/compat.js";
import { byKey } from "../rules/keys.js";
import { clamp, type Modifier, total, unlessZero } from "../rules/modifiers.js";
import { group, integer, map } from "./fields.js";
import type { AnyActor } from "./lookup.js";
import fields = foundry.data.fields;

/** The keys under `system.bonuses` that Active Effects aim at. */
export const BONUS_KEYS = ["attack", "damage", "ac", "dr", "saves", "skills", "morale", "initiative"] as const;
export type BonusKey = (typeof BONUS_KEYS)[number];

export const bonusPath = (key: BonusKey): string => `system.bonuses.${key}`;

export const skillBonusPath = (skill: string): string => `system.bonuses.skill.${skill}`;

export const bonusesField = () => group({ ...byKey(BONUS_KEYS, () => integer()), skill: map(integer()) });

export interface NamedChange {
  name: string;
  key: string;
  adds: number | null;
}

export const appliedChanges = ({ appliedEffects }: Actor.Implementation): NamedChange[] =>
  appliedEffects.flatMap((effect) => effectChanges(effect).map(({ key, adds }) => ({ name: effect.name, key, adds })));

/** Splits the bonus that Foundry has worked out among the effects that made it, so that a card can name them. */
export function namedBonuses(all: readonly NamedChange[], path: string, applied: number): Modifier[] {
  const changes = all.filter(({ key }) => key === path);
  const added = changes.flatMap(({ name, adds }) => unlessZero("named", Math.round(adds ?? 0), name));
  const others = changes.flatMap(({ name, adds }) => (adds === null ? [name] : []));
  return [...added, ...unlessZero(others.length > 0 ? "named" : "effects", applied - total(added), others.join(", "))];
}

const SYSTEM = "system.";
const BOOKKEEPING =
  /^(ledger|hp\.(receipts|basis)|effort\.committed|carrying|crew\.(pilot|captain|engineer|sensors|gunners|aboard))\b/;

/** The field that holds one number, text or switch at a path. Of a map, only an entry that exists has one. */
function plainField({ system }: AnyActor, path: string): fields.DataField.Any | null {
  let field: unknown = system.schema;
  let value: unknown = system;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null || !Object.hasOwn(value, key)) return null;
    if (field instanceof fields.SchemaField) field = Object.hasOwn(field.fields, key) && Reflect.get(field.fields, key);
    else field = field instanceof fields.TypedObjectField && field.element;
    value = Reflect.get(value, key);
  }
  const plain = [fields.NumberField, fields.StringField, fields.BooleanField];
  return plain.some((Field) => field instanceof Field) ? (field as fields.DataField.Any) : null;
}

/**
 * The key that a change really aims at, or null if it would break the actor. It may set any plain stored value, or a
 * key that is not ours. AC is worked out and not stored, so what is added to it goes to its bonus.
 */
export function safeKey(actor: AnyActor, { key, adds }: EffectChange): string | null {
  if (key === "system.ac" && adds !== null) return bonusPath("ac");
  const path = key.slice(SYSTEM.length);
  const [own, first = ""] = key.startsWith(SYSTEM) ? [actor.system, path.split(".")[0]] : [actor, key.split(".")[0]];
  if (!(first in own) || aimsAtToken(key)) return key;
  if (own === actor) return /^(name|img|(flags|prototypeToken)\..+)$/.test(key) ? key : null;
  return !BOOKKEEPING.test(path) && plainField(actor, path) ? key : null;
}

interface Limits {
  min?: number | undefined;
  max?: number | undefined;
  choices?: unknown;
}

/** Puts each value that an effect has changed back within the limits of its field. */
export function repairEffects(actor: AnyActor): void {
  const { getProperty, setProperty } = foundry.utils;
  for (const { key } of actor.appliedEffects.flatMap(effectChanges)) {
    const field = key.startsWith(SYSTEM) && plainField(actor, key.slice(SYSTEM.length));
    if (!field) continue;
    const { min = -Infinity, max = Infinity, choices } = field as Limits;
    const value = getProperty(actor, key);
    const stored = getProperty(actor._source, key);
    if (field instanceof fields.NumberField) {
      setProperty(actor, key, typeof value === "number" && Number.isFinite(value) ? clamp(value, min, max) : stored);
    } else if (typeof value !== typeof stored || (Array.isArray(choices) && !choices.includes(value))) {
      setProperty(actor, key, stored);
    }
  }
}
