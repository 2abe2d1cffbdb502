import type { AnyActor } from "../data/lookup.js";
import { hooks } from "../foundry/hooks.js";
import { warn } from "../foundry/notify.js";
import { FOLLOWS_HP } from "../foundry/status-effects.js";
import type { Condition } from "../rules/people.js";
import { remove, unlessBeaten } from "./documents.js";

export const followsHp = (effect: object): boolean => foundry.utils.getProperty(effect, FOLLOWS_HP) === true;

/** Returns whether this client made the change. The server refuses an owner only when another client was first. */
export async function setStatus(actor: AnyActor, status: string, active: boolean, overlay = false): Promise<boolean> {
  if (actor.statuses.has(status) === active) return false;
  const made = await actor.toggleStatusEffect(status, { active, overlay }).then(
    () => true,
    () => false,
  );
  return made && actor.statuses.has(status) === active;
}

export async function giveCondition(actor: AnyActor, condition: Condition): Promise<boolean> {
  const marking = hooks.on("preCreateActiveEffect", (effect: ActiveEffect.Implementation) => {
    if (effect.parent?.uuid === actor.uuid && effect.statuses.has(condition))
      effect.updateSource(foundry.utils.expandObject({ [FOLLOWS_HP]: true }));
  });
  try {
    return await setStatus(actor, condition, true, true);
  } finally {
    hooks.off("preCreateActiveEffect", marking);
  }
}

/** Removes one status that hit points no longer call for, and returns whether there was one. */
export async function removeStaleCondition({ effects, system }: AnyActor): Promise<boolean> {
  const stale = effects.find((effect) => followsHp(effect) && !effect.statuses.has(system.condition ?? ""));
  // A fixed id may be in use again by the time that the refusal arrives, so any refusal is taken for a lost race.
  if (stale) await unlessBeaten(remove(stale), () => true);
  return stale !== undefined;
}

type ConditionListener = (actor: AnyActor, condition: Condition) => Promise<unknown>;

const listeners: ConditionListener[] = [];

/** The listener runs on the one client that gave the condition, and the action that caused it waits for it. */
export const whenConditionGiven = (listener: ConditionListener): void => void listeners.push(listener);

/** The change has been written, so a listener that fails must not make it look refused. */
export async function announceCondition(actor: AnyActor, condition: Condition): Promise<void> {
  for (const listener of listeners) await listener(actor, condition).catch(warn);
}
