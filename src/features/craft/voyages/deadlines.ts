import type { AnyActor, Starship } from "../../../data/lookup.js";
import { type Location, locationOf, shipUnder } from "../../../foundry/charts.js";
import { party } from "../../../foundry/map/tokens.js";
import { t } from "../../../foundry/text/i18n.js";
import { dayText } from "../../../foundry/text/labels.js";
import { findRoute } from "../../../rules/charts/routes.js";
import { jumpOutcome } from "../../../rules/voyage.js";
import { dateAboard } from "../../../state/waiting.js";
import { billsOf } from "../../trade/index.js";
import { arrivalTime, livingCrew, voyagerOf } from "./plan.js";

/** The days from a jump's end to a world, with any scooping on the way. */
function daysOnward(ship: Starship, end: Location | null, where: Location | null): number {
  if (!where || where.chart !== end?.chart) return 0;
  const voyager = voyagerOf(ship);
  return findRoute(where.chart.system, { ...voyager, fuel: voyager.fuel - 1 }, end.hex, where.hex)?.days ?? Infinity;
}

/** The debts and jobs of a ship and its crew that a jump of some days would make late, on course or off it. */
export function deadlineWarnings(ship: Starship, end: Location | null, days: number): string[] {
  const travellers = new Set<AnyActor>([
    ship,
    ...livingCrew(ship),
    ...party().filter((one) => shipUnder(one) === ship),
  ]);
  const dues = [...travellers].filter((actor) => actor.testUserPermission(game.user, "OBSERVER")).flatMap(billsOf);
  return dues.flatMap(([, bill]) => {
    if (!bill.once || bill.due < dateAboard(ship)) return [];
    const onward = daysOnward(ship, end, locationOf(bill.world));
    const misses = (taken: number) => arrivalTime(ship, taken + onward) > bill.due;
    if (!misses(jumpOutcome(days, -1).days)) return [];
    return t(misses(days) ? "Voyage.misses" : "Voyage.mayMiss", { bill: bill.name, day: dayText(bill.due) });
  });
}
