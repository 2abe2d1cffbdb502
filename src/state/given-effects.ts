/** The Active Effect that a row gives its target: a bonus, or a status that runs out. */

import type { Payload } from "../data/card-fields.js";
import { hasExpired, timedFor } from "../data/durations.js";
import { bonusPath } from "../data/effects.js";
import { GIVEN_FLAG, markOn } from "../data/given-effects.js";
import { idOf } from "../data/lookup.js";
import { addingEffect } from "../foundry/compat.js";
import { iconPath, ICONS } from "../foundry/system.js";
import { statusName } from "../foundry/text/labels.js";
import { fixedId, hashOf } from "../rules/hash.js";
import type { Draft } from "./draft.js";

/** A status with no end is an ordinary one, and is no part of the effect. */
export const timedStatus = ({ status, lasts }: Payload): string => (lasts === "lasting" ? "" : status);

export const givesEffect = (payload: Payload): boolean => payload.bonus !== "" || timedStatus(payload) !== "";

/** `receipt` names the row. What the same item gave before is cleared away, if it is over. */
export function giveEffect(draft: Draft, payload: Payload, receipt: string): void {
  const { bonus, bonusValue, lasts, rounds, source } = payload;
  const status = timedStatus(payload);
  const id = fixedId(receipt);
  const givenBy = hashOf(`${source} ${bonus} ${status}`);
  for (const effect of draft.actor.effects)
    if (markOn(effect).source === givenBy && effect.id !== id && (effect.disabled || hasExpired(effect)))
      draft.removeEffect(idOf(effect));
  const data = {
    name: source || statusName(status),
    img: CONFIG.statusEffects.find((one) => one.id === status)?.img ?? iconPath(ICONS.effect),
    statuses: status ? [status] : [],
    [GIVEN_FLAG]: { source: givenBy, order: draft.actor.system.receipts.nextOrder },
    ...(bonus && addingEffect(bonusPath(bonus), bonusValue)),
    ...timedFor(lasts, Math.max(1, rounds)),
  };
  draft.addEffect(id, foundry.utils.expandObject(data));
}
