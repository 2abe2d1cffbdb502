/** The Active Effect that a row gives its target: a bonus, or a status that runs out. */
import type { Payload } from "../data/card-fields.js";
import { timedFor } from "../data/durations.js";
import { bonusPath } from "../data/effects.js";
import { addingEffect } from "../foundry/compat.js";
import { iconPath, ICONS, SYSTEM_ID } from "../foundry/system.js";
import { statusName } from "../foundry/text/labels.js";
import { fixedId, hashOf } from "../rules/hash.js";
import type { Draft } from "./draft.js";

/** The same for each use of one item. */
const SOURCE_FLAG = `flags.${SYSTEM_ID}.givenBy`;
const sourceOf = (effect: object): unknown => foundry.utils.getProperty(effect, SOURCE_FLAG);

export const isGiven = (effect: object): boolean => sourceOf(effect) !== undefined;

/** A status with no end is an ordinary one, and is no part of the effect. */
export const timedStatus = ({ status, lasts }: Payload): string => (lasts === "lasting" ? "" : status);

export const givesEffect = (payload: Payload): boolean => payload.bonus !== "" || timedStatus(payload) !== "";

/** It takes the place of what the same item gave before, so a second use never stacks. `receipt` names the row. */
export function giveEffect(draft: Draft, payload: Payload, receipt: string): void {
  const { bonus, bonusValue, lasts, rounds, source } = payload;
  const status = timedStatus(payload);
  const [id, givenBy] = [fixedId(receipt), hashOf(`${source} ${bonus} ${status}`)];
  for (const effect of draft.actor.effects)
    if (sourceOf(effect) === givenBy && effect.id !== id) draft.removeEffect(effect);
  const data = {
    name: source || statusName(status),
    img: CONFIG.statusEffects.find((one) => one.id === status)?.img ?? iconPath(ICONS.effect),
    statuses: status ? [status] : [],
    [SOURCE_FLAG]: givenBy,
    ...(bonus && addingEffect(bonusPath(bonus), bonusValue)),
    ...timedFor(lasts, Math.max(1, rounds)),
  };
  draft.addEffect(id, foundry.utils.expandObject(data));
}
