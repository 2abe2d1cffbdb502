/** The counter of an ability, a technique or a focus that works only so often. */

import { type AnyActor, idOf, isTalent, type Talent } from "../../data/lookup.js";
import { isOneOf } from "../../rules/keys.js";
import { modifier, type Modifier } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import type { Duration } from "../../rules/time.js";
import { change } from "../../state/change.js";
import type { Draft } from "../../state/draft.js";

export function spendUse<Of extends AnyActor>(draft: Draft<Of>, item: Talent): void {
  const { usesLeft, uses } = item.system;
  if (!usesLeft || !uses.per) return;
  if (usesLeft.value === 0) throw new Refusal(`noUsesLeft.${uses.per}`, { name: item.name });
  draft.exclusive(`uses-${idOf(item)}`);
  draft.setOn(item, "uses.spent", uses.spent + 1);
}

/** Gives back one use that was a mistake. */
export const regainUse = (actor: AnyActor, item: Talent): Promise<unknown> =>
  change(actor, (draft) => {
    const { spent, max } = item.system.uses;
    draft.setOn(item, "uses.spent", Math.max(0, Math.min(spent, max) - 1));
  });

/** Restores whatever is counted by one of these periods, and returns the lines that say so. */
export function restoreUses<Of extends AnyActor>(draft: Draft<Of>, ending: readonly Duration[]): Modifier[] {
  const items: unknown[] = draft.actor.items.contents;
  const used = items.filter(isTalent).filter(({ system: { uses } }) => uses.spent > 0 && isOneOf(ending, uses.per));
  for (const item of used) draft.setOn(item, "uses.spent", 0);
  return used.map(({ name }) => modifier("uses", 0, name));
}
