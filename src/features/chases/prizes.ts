import { actorAt, type AnyActor, isDown, isStarship, type Starship } from "../../data/lookup.js";
import { nameOf } from "../../foundry/map/names.js";
import { Refusal } from "../../rules/refusal.js";
import { cardsOf } from "../../state/card.js";
import { board, isStopped } from "../boarding/index.js";
import type { Member } from "./card.js";
import type { Chase } from "./places.js";

// The ships that a chase has stopped.

/** Null for a member that cannot be boarded. */
export function prizeOf({ system }: Chase, member: Member): Starship | null {
  const ship = actorAt(member.uuid);
  return isStarship(ship) && (isStopped(ship) || system.standings.fateOf(member) === "caught") ? ship : null;
}

export function boardPrize(card: Chase, member: Member): Promise<void> {
  const ship = prizeOf(card, member);
  if (!ship) throw new Refusal("notStopped", { name: member.name });
  const opponents = card.system.members.flatMap(
    ({ uuid, pursuing }) => (pursuing !== member.pursuing && actorAt(uuid)) || [],
  );
  return board(
    ship,
    opponents.filter((actor) => !isDown(actor)),
  );
}

function lastChaseOf({ uuid }: AnyActor): [Chase, Member] | null {
  const memberOf = ({ system }: Chase) => system.members.find((one) => one.uuid === uuid);
  const chase = cardsOf("chase").findLast(memberOf);
  const member = chase && memberOf(chase);
  return member ? [chase, member] : null;
}

export function mayBeBoarded(ship: AnyActor): boolean {
  const last = lastChaseOf(ship);
  return last ? prizeOf(...last) !== null : isStopped(ship);
}

/** From its sheet. The boarders are the other side of its last chase, or else the party. */
export function boardFromSheet(ship: AnyActor): Promise<void> {
  const last = lastChaseOf(ship);
  if (last) return boardPrize(...last);
  if (!isStopped(ship)) throw new Refusal("notStopped", { name: nameOf(ship) });
  return board(ship, []);
}
