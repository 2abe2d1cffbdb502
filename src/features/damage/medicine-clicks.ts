import { type AnyActor, isPerson, type Person } from "../../data/lookup.js";
import { type Figure, targetedFriends } from "../../foundry/map/tokens.js";
import { asPerson } from "../../state/guards.js";
import { whom } from "../../ui/whom.js";

/** Treats the user's target, or else someone they pick. */
export async function tend(
  actor: AnyActor,
  suits: (patient: AnyActor) => boolean,
  treat: (healer: Person, patient: Figure) => unknown,
): Promise<unknown> {
  const friends = targetedFriends(actor).filter((figure) => isPerson(figure.actor));
  const [only, second] = friends;
  // A single target is taken even if it does not suit, so that the refusal can say why.
  const [patient] = only && !second ? [only] : await whom({ role: "targets", suits, one: true }, friends);
  return treat(asPerson(actor), patient);
}
