import type { Bill } from "../../../data/actors/base.js";
import type { AnyActor } from "../../../data/lookup.js";
import { locationName, locationOf, shipUnder } from "../../../foundry/charts.js";
import { plural, t } from "../../../foundry/text/i18n.js";
import { dayText, deadlineText, factsText, priceText } from "../../../foundry/text/labels.js";
import { dateAboard } from "../../../state/waiting.js";

/** A bill's terms in one quiet line. */
export function billFacts(actor: AnyActor, { once, person, income, world, days, due, left, amount }: Bill): string {
  const where = locationOf(world);
  const who = person && t(income ? "Account.from" : "Account.to", { name: person });
  if (once)
    return factsText(
      who,
      where && t("Account.at", { place: locationName(where) }),
      t("Account.by", { day: dayText(due), when: deadlineText(due, dateAboard(shipUnder(actor) ?? actor)) }),
    );
  return factsText(
    who,
    plural("Account.every", days),
    t("Account.due", { day: dayText(due) }),
    left !== null && plural("Account.left", left, { price: priceText(left * amount) }),
  );
}
