/** Who is in a chase now, and what it does to their attacks. */

import { isAboard } from "../../data/actors/crew.js";
import { actorAt, type AnyActor, idOf, isCraft } from "../../data/lookup.js";
import { type Figure, figuresOf } from "../../foundry/map/tokens.js";
import { t } from "../../foundry/text/i18n.js";
import type { Situation } from "../../rules/situation.js";
import { throwOutcome } from "../../rules/throws.js";
import type { Weapon } from "../../rules/weapons.js";
import { carrierOf } from "../../state/answers.js";
import { byArrival, type CardOf, cardWithId, isCardOf } from "../../state/card.js";
import type { Carried } from "../throws/index.js";
import type { Member } from "./card.js";
import { HELP_KEYS, HELPS, rowOf } from "./seats.js";
import { type Entrant, isTurret, type Standings } from "./standings.js";

export type Chase = CardOf<"chase">;

/** The ids of the log's chases. It is built when first needed. */
let ids: string[] | undefined;

export function indexChase(message: unknown): void {
  if (isCardOf(message, "chase")) ids?.push(idOf(message));
}

/** Newest first. Only a GM's card is a chase. */
export function unendedChases(): Chase[] {
  ids ??= game.messages.filter(({ type }) => type === "chase").map(idOf);
  const cards = byArrival(ids.map(cardWithId).filter((card) => isCardOf(card, "chase")));
  return cards
    .filter(({ author, isContentVisible, system }) => author?.isGM && isContentVisible && !system.ended)
    .reverse();
}

/** The running member that an actor is, or is aboard. */
function memberFor({ system }: Chase, actor: AnyActor): Member | undefined {
  const member =
    system.members.find((one) => one.uuid === actor.uuid) ??
    system.members.find((one) => isAboard(actor, actorAt(one.uuid)));
  if (!member) return undefined;
  const { standings } = system;
  return standings.fateOf(member) === "running" && !system.outcomeBy(standings) ? member : undefined;
}

function placesOf(actor: AnyActor): { chase: Chase; member: Member }[] {
  return unendedChases().flatMap((chase) => {
    const member = memberFor(chase, actor);
    return member ? [{ chase, member }] : [];
  });
}

export const placeOf = (actor: AnyActor): { chase: Chase; member: Member } | undefined => placesOf(actor)[0];

/** What a member's stations have thrown in this turn for its pilot or a gunner, and nobody has used yet. */
export function helpFor(chase: Chase, member: Entrant, helps: "pilot" | "gunner"): Carried[] {
  const { standings, turnKey } = chase.system;
  return HELP_KEYS.filter((task) => HELPS[task].helps === helps).flatMap((task) => {
    const reply = standings.reply(member, task);
    const id = `${chase.id}-${rowOf(turnKey, member.id, task)}`;
    if (!reply || carrierOf(id)) return [];
    const { effect, success } = throwOutcome(reply.total, reply.against);
    // A station's failure costs nothing.
    return success ? [{ id, name: t(`Station.${HELPS[task].station}`), effect }] : [];
  });
}

/** For an attack between the two sides of a chase, what the ladder allows it and what the stations give it. */
export function shotInChase(
  holder: AnyActor,
  weapon: Pick<Weapon, "traits">,
  target: AnyActor,
): { standing: Required<Situation>["chase"]; help: Carried[]; turn: string; fired: string[] } | null {
  for (const { chase, member } of placesOf(holder)) {
    const other = memberFor(chase, target);
    if (!other || other.pursuing === member.pursuing) continue;
    const { standings } = chase.system;
    const standing = standings.shot(member, other, isTurret(holder, weapon));
    return {
      standing,
      turn: standings.turnName,
      fired: standings.seatsFired(member),
      help: isCraft(holder) ? helpFor(chase, member, "gunner") : [],
    };
  }
  return null;
}

export const opponentFigures = (standings: Standings, member: Member): Figure[] =>
  figuresOf(standings.opponentsOf(member).flatMap(({ uuid }) => actorAt(uuid) ?? []));

/** Whom an actor in a chase could attack, for a table that has no tokens to target. */
export function opponentsInChase(actor: AnyActor): Figure[] {
  const place = placeOf(actor);
  return place ? opponentFigures(place.chase.system.standings, place.member) : [];
}
