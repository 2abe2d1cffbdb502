import { creditsOf } from "../../data/lookup.js";
import { t } from "../../foundry/text/i18n.js";
import { listText } from "../../foundry/text/labels.js";
import type { Draft } from "../../state/draft.js";
import { addCredits } from "../inventory/index.js";
import type { Charge } from "./card.js";
import { chargeName, totalOf } from "./charges.js";

const LONGEST_NOTE = 200;

/** Puts charges on an account, and returns its new balance. Only those that are `owed` may leave a debt. */
export function book(draft: Draft, title: string, charges: readonly Charge[], owed = false): number {
  const [before, total] = [creditsOf(draft.actor), totalOf(charges)];
  if (owed) draft.add("credits", total);
  else addCredits(draft, total);
  // Income that is taken back may restore the debt that it had lessened.
  draft.change.mayOwe = owed || before < 0;
  draft.change.note = t("Trade.note", { title, charges: listText(charges.map(chargeName)) }).slice(0, LONGEST_NOTE);
  return before + total;
}
