import { type AnyActor, creditsOf } from "../../data/lookup.js";
import { nameOf } from "../../foundry/map/names.js";
import { formatNumber } from "../../foundry/text/i18n.js";
import { limitedText } from "../../rules/formula.js";
import { Refusal } from "../../rules/refusal.js";
import { change } from "../../state/change.js";
import type { Draft } from "../../state/draft.js";
import { wholeNumber } from "../../state/guards.js";

/** It refuses to take more than the actor has. */
export function addCredits(draft: Draft, amount: number): void {
  const credits = creditsOf(draft.actor);
  if (amount < 0 && credits + amount < 0)
    throw new Refusal("cannotAfford", {
      name: nameOf(draft.actor),
      price: formatNumber(-amount),
      credits: formatNumber(credits),
    });
  draft.add("credits", amount);
}

/** Gives credits, or with a negative amount takes them. The note goes into the receipt. */
export async function pay(actor: AnyActor, amount: number, note = ""): Promise<void> {
  wholeNumber(amount);
  await change(actor, (draft) => {
    addCredits(draft, amount);
    draft.change.note = limitedText(note);
  });
}

export const changeCredits = (actor: AnyActor, value: number, relative: boolean): Promise<unknown> =>
  relative ? pay(actor, value) : change(actor, (draft) => draft.overwrite("credits", value));
