import { aboard } from "../../../data/actors/crew.js";
import { isDead, type Person, type Starship } from "../../../data/lookup.js";
import { type Location, locationAt, locationName, mustBeCharted, mustBeOnChart } from "../../../foundry/charts.js";
import { mustBeInWorld, nameOf } from "../../../foundry/map/names.js";
import { figureOf } from "../../../foundry/map/tokens.js";
import { plural } from "../../../foundry/text/i18n.js";
import { hexDistance } from "../../../rules/charts/hexes.js";
import type { Voyager } from "../../../rules/charts/routes.js";
import { limitedText } from "../../../rules/formula.js";
import { Refusal } from "../../../rules/refusal.js";
import { BLANK_THROW } from "../../../rules/throw-spec.js";
import { DAY_SECONDS } from "../../../rules/time.js";
import { JUMP_TARGET, jumpDays, lifeSupportCost } from "../../../rules/voyage.js";
import { mustOwn, wholeNumber } from "../../../state/guards.js";
import type { ModeOption } from "../../../state/modes.js";
import { dateAboard } from "../../../state/waiting.js";
import { mustHaveRoom } from "../../inventory/index.js";
import { planThrow, type ThrowPlan } from "../../throws/index.js";
import { type Charge, totalOf } from "../../trade/index.js";

export interface JumpOptions extends ModeOption {
  /** A hex of the ship's chart, which gives `hexes` and `destination`. Without it, the ship leaves its chart. */
  to?: string | undefined;
  hexes?: number;
  target?: number;
  dm?: number;
  destination?: string;
  /** A navigation computer helps only on a charted route. */
  charted?: boolean;
  /** How many need life support. By default, the living who are aboard. */
  people?: number;
  /** False for a ship that travels with another, whose jump has moved the clock. */
  passTime?: boolean;
}

const MOST_PEOPLE = 1_000_000;

export const livingCrew = (ship: Starship): Person[] =>
  aboard(ship).flatMap(({ person }) => (isDead(person) ? [] : person));

/** How many need life support. */
export const mouthsAboard = (ship: Starship): number => livingCrew(ship).length + Object.keys(ship.system.fares).length;

export function mustBeFit(ship: Starship): void {
  mustOwn(ship);
  mustBeInWorld(ship);
  if (ship.system.condition) throw new Refusal("alreadyCrippled", { name: nameOf(ship) });
}

export function mustBeAbleToJump(ship: Starship, hexes: number): void {
  mustBeFit(ship);
  const name = nameOf(ship);
  const rating = ship.system.jumpRating ?? 0;
  if (rating === 0) throw new Refusal("noDrive", { name });
  if (ship.system.broken.includes("jumpDriveOut")) throw new Refusal("jumpDriveOut", { name });
  if (wholeNumber(hexes, 1) > rating) throw new Refusal("pastRating", { name, rating, hexes });
  if (ship.system.tank.value === 0) throw new Refusal("dryTank", { name });
  mustHaveRoom(ship);
}

interface Course {
  hexes: number;
  destination: string;
  arrival: Location | null;
}

export function courseOf(ship: Starship, { to, hexes = 1, destination = "" }: JumpOptions): Course {
  if (to === undefined) return { hexes, destination: limitedText(destination), arrival: null };
  const { chart, hex } = mustBeCharted(ship);
  const arrival = locationAt(chart, mustBeOnChart(chart, to));
  if (arrival.hex === hex) throw new Refusal("alreadyThere", { name: nameOf(ship), place: locationName(arrival) });
  return { hexes: hexDistance(hex, arrival.hex), destination: locationName(arrival), arrival };
}

export function planPilot(
  ship: Starship,
  { target = JUMP_TARGET, dm = 0, charted = true }: Omit<JumpOptions, "mode"> = {},
): ThrowPlan {
  const asked = { ...BLANK_THROW, skill: "pilot", characteristic: "int" as const, target, dm };
  return planThrow(figureOf(ship), asked, { modifiers: charted ? ship.system.outfit.navigation : [] });
}

/** Everything about a jump except its dice. The dialog and the card both come from this. */
export function planJump(ship: Starship, options: JumpOptions): Course & { pilot: ThrowPlan; days: number } {
  mustOwn(ship);
  const course = courseOf(ship, options);
  mustBeAbleToJump(ship, course.hexes);
  const { jumpRating, rates } = ship.system;
  return { ...course, pilot: planPilot(ship, options), days: jumpDays(course.hexes, jumpRating ?? 1, rates.jumpDays) };
}

export function lifeSupport(
  ship: Starship,
  days: number,
  { people = mouthsAboard(ship) }: Pick<JumpOptions, "people"> = {},
): Charge[] {
  const cost = lifeSupportCost(
    wholeNumber(people, 0, MOST_PEOPLE),
    days,
    ship.system.rates.lifeSupport,
    ship.system.outfit,
  );
  return cost > 0 ? [{ name: plural("Voyage.lifeSupport", people), quantity: 1, credits: -cost }] : [];
}

export const arrivalTime = (ship: Starship, days: number): number => dateAboard(ship) + days * DAY_SECONDS;

export function voyagerOf(ship: Starship): Voyager {
  const { jumpRating, tank, outfit, rates } = ship.system;
  const costs = new Map<number, number>();
  function upkeep(days: number): number {
    if (!costs.has(days)) costs.set(days, -totalOf(lifeSupport(ship, days)));
    return costs.get(days) ?? 0;
  }
  return { rating: jumpRating ?? 0, fuel: tank.value, tank: tank.max, scoops: outfit.scoops, rates, upkeep };
}
