import { headcount } from "../data/actors/crew.js";
import type { Receipt } from "../data/ledger/receipts.js";
import type { Edit } from "../data/ledger/schema.js";
import { type AnyActor, isStarship, type Starship } from "../data/lookup.js";
import { nameOf } from "../foundry/map/names.js";
import { isRecord } from "../foundry/migrations/source.js";
import { formatNumber } from "../foundry/text/i18n.js";
import { exact } from "../rules/craft.js";
import { sum } from "../rules/modifiers.js";
import { Refusal } from "../rules/refusal.js";
import { editAt, PLACE_PATH, reversed } from "./edits.js";

// What stands in the way of undoing a ship's jumps and its dealings in port.

const movesShip = (receipt: Receipt): boolean => editAt(receipt, { item: "", path: PLACE_PATH }) !== undefined;

const isVoyage = (receipt: Receipt): boolean => editAt(receipt, { item: "", path: "system.lastVoyage" }) !== undefined;

/** A port's prices are those of its week, which undoing an earlier voyage would change. */
const isOnMarket = ({ edits }: Receipt): boolean => edits.some(({ path }) => path.startsWith("system.dealings."));

const isDeal = ({ uses }: Receipt): boolean => uses.includes(PLACE_PATH);

/** What an edit adds to a number, or to that field of a whole entry. */
function deltaOf({ before, after }: Edit, amount: (value: unknown) => number): number {
  const [from = 0, to = 0] = [before, after].map((json) => (json === "" ? 0 : amount(JSON.parse(json))));
  return to - from;
}

const standing = (entry: unknown): Record<string, unknown> | null => (isRecord(entry) && !entry.removed ? entry : null);

function lacksRoom(ship: Starship, edits: readonly Edit[]): Refusal | false {
  const { hold, crew } = ship.system;
  const name = nameOf(ship);
  const under = (start: string) =>
    edits.filter(({ path }) => path.startsWith(start) && !/\.(paid|freight)$/.test(path));
  const lots = under("system.cargo.");
  const tons = sum(
    lots.map((edit) => deltaOf(edit, (lot) => (typeof lot === "number" ? lot : Number(standing(lot)?.amount ?? 0)))),
  );
  const berths = sum(under("system.fares.").map((edit) => deltaOf(edit, (fare) => Number(standing(fare) !== null))));
  if (lots.some(({ after }) => Number(after) < 0)) return new Refusal("lotChanged", { name });
  if (tons > 0 && Math.floor(hold.value + tons) > hold.max)
    return new Refusal("holdOver", {
      name,
      value: formatNumber(exact(hold.value + tons)),
      max: formatNumber(hold.max),
    });
  return (
    berths > 0 &&
    headcount(ship) + berths > crew.max &&
    new Refusal("noBerth", { name, free: Math.max(0, crew.max - headcount(ship)) })
  );
}

export function dealtSince(ship: AnyActor, done: readonly Receipt[], later: readonly Receipt[]): Refusal | false {
  if (!isStarship(ship)) return false;
  const name = nameOf(ship);
  const isHaggle = done.some(({ edits }) => edits.some(({ after }) => /"haggle":-?\d/.test(after)));
  if ((isHaggle || done.some(movesShip)) && later.some(isDeal)) return new Refusal("dealtThere", { name });
  if (done.some(isVoyage) && later.some(isOnMarket)) return new Refusal("dealtThere", { name });
  // Either would take the risk out of trading. The GM can still correct a slip.
  if (!game.user.isGM && isHaggle) return new Refusal("gmOnly");
  if (!game.user.isGM && done.some(isDeal) && later.some(movesShip)) return new Refusal("leftPort", { name });
  return (
    done.some(isDeal) &&
    lacksRoom(
      ship,
      done.flatMap((receipt) => reversed(ship, receipt)),
    )
  );
}
