import { activeIn } from "../../data/actors/crew.js";
import type { AnyActor } from "../../data/lookup.js";
import { STATIONS } from "../../rules/chase.js";
import { Refusal } from "../../rules/refusal.js";
import { asCraft, oneOf } from "../../state/guards.js";
import type { ModeOption } from "../../state/modes.js";
import { post } from "../../state/post.js";
import { showCard } from "../../ui/cards/window.js";
import { throwCard, type ThrowPlan } from "../throws/index.js";
import { planStation, planTask, throwTask } from "./actions.js";
import { placeOf } from "./places.js";

/** A craft's own throws, as its sheet makes them in a chase and out of one. */

/** Null outside a chase. */
export function chaseThrowOf(craft: AnyActor): ThrowPlan | null {
  const place = placeOf(craft);
  return place ? planTask(place.chase, place.member, "pilot") : null;
}

/** Once the pilot has thrown, the card says what comes next. */
export async function flyInChase(craft: AnyActor): Promise<void> {
  const place = placeOf(craft);
  if (!place) throw new Refusal("chaseOver");
  const { chase, member } = place;
  await (chase.system.standings.isOpen(member, "pilot") ? throwTask(chase, member, "pilot") : showCard(chase));
}

/** Outside a chase it is a plain throw, which anyone can carry. */
export async function throwAtStation(craft: AnyActor, key: string, { mode }: ModeOption): Promise<unknown> {
  const station = oneOf(STATIONS, key);
  const place = placeOf(craft);
  const person = activeIn(asCraft(craft), station);
  if (place) return showCard(place.chase);
  return person && post(await throwCard(planStation(asCraft(craft), person, station), { mode }));
}
