import type { Starship } from "../../../data/lookup.js";
import { type Location, locationOf } from "../../../foundry/charts.js";
import { t } from "../../../foundry/text/i18n.js";
import { dayText } from "../../../foundry/text/labels.js";
import { hexDistance } from "../../../rules/charts/hexes.js";
import { jumpDays, jumpOutcome } from "../../../rules/voyage.js";
import { dateAboard } from "../../../state/waiting.js";
import { billsOf } from "../../trade/index.js";
import { arrivalTime, livingCrew } from "./plan.js";

/** The debts and jobs of a ship and its crew that a jump of some days would make late, on course or off it. */
export function deadlineWarnings(ship: Starship, end: Location | null, days: number): string[] {
  const { jumpRating, rates } = ship.system;
  const dues = [ship, ...livingCrew(ship)]
    .filter((actor) => actor.testUserPermission(game.user, "OBSERVER"))
    .flatMap(billsOf);
  return dues.flatMap(([, bill]) => {
    if (!bill.once || bill.due < dateAboard(ship)) return [];
    const where = locationOf(bill.world);
    const onward =
      where && where.chart === end?.chart
        ? jumpDays(hexDistance(end.hex, where.hex), jumpRating ?? 1, rates.jumpDays)
        : 0;
    const misses = (taken: number) => arrivalTime(ship, taken + onward) > bill.due;
    if (!misses(jumpOutcome(days, -1).days)) return [];
    return t(misses(days) ? "Voyage.misses" : "Voyage.mayMiss", { bill: bill.name, day: dayText(bill.due) });
  });
}
