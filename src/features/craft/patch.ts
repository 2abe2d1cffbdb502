import { aboard, activeIn, isAboard } from "../../data/actors/crew.js";
import { actorAt, isDown, isStarship, type Person, type Starship } from "../../data/lookup.js";
import { nameOf } from "../../foundry/map/names.js";
import { Refusal } from "../../rules/refusal.js";
import type { ShipSystem } from "../../rules/ship-systems.js";
import { DAY_SECONDS } from "../../rules/time.js";
import { authorOwns, cardsOf, isCardOf } from "../../state/card.js";
import { saveField } from "../../state/change.js";
import { type ModeOption, seenByGm } from "../../state/modes.js";
import { post } from "../../state/post.js";
import { patchInChase, placeOf, planStation } from "../chases/index.js";
import { applyPatch, patchStakes } from "../damage/index.js";
import { throwCard, type ThrowOrSaveCard } from "../throws/index.js";

/** The engineer, or else the best at it of those aboard whom this user plays. */
function mechanicOf(ship: Starship): Person {
  const engineer = activeIn(ship, "engineer");
  const own = aboard(ship).flatMap(({ person }) => (person.isOwner && !isDown(person) ? person : []));
  const odds = (person: Person) => planStation(ship, person, "engineer").odds;
  const mechanic = own.find((person) => person === engineer) ?? own.sort((a, b) => odds(b) - odds(a))[0];
  if (!mechanic) throw new Refusal("noMechanic", { name: nameOf(ship) });
  return mechanic;
}

/** Once a turn in a chase, and once a day outside one. */
export async function patch(ship: Starship, system: ShipSystem, { mode }: ModeOption): Promise<ThrowOrSaveCard> {
  const stakes = patchStakes(ship, system);
  const place = placeOf(ship);
  if (place) return patchInChase(place.chase, place.member, system);
  const day = `day ${Math.floor(game.time.worldTime / DAY_SECONDS)}`;
  const isTried = cardsOf("throw").some(
    ({ system: { occasion, period, targets } }) =>
      occasion === "patch" && period === day && targets[0]?.uuid === ship.uuid,
  );
  if (isTried || ship.system.patchTried === day) throw new Refusal("patchedToday", { name: nameOf(ship) });
  const options = { mode: seenByGm(mode), stakes: { ...stakes, period: day }, onceKey: `patch ${ship.uuid} ${day}` };
  const card = await post(await throwCard(planStation(ship, mechanicOf(ship), "engineer"), options));
  await applyPatch(card, ship);
  return card;
}

/** The GM's client keeps the day on the ship, so that the limit outlasts the card. */
export async function notePatch(message: unknown): Promise<void> {
  if (!isCardOf(message, "throw") || message.system.occasion !== "patch") return;
  const { period, targets, subject } = message.system;
  const ship = actorAt(targets[0]?.uuid ?? "");
  const mechanic = actorAt(subject.uuid);
  if (period && isStarship(ship) && mechanic && isAboard(mechanic, ship) && authorOwns(message, subject.uuid))
    await saveField(ship, "patchTried", period);
}
