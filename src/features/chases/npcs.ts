import { actorAt, type AnyActor, isCraft, isStarship, ownersOf } from "../../data/lookup.js";
import { isOfParty } from "../../foundry/map/sides.js";
import { ignoreRepeat } from "../../state/answers.js";
import { mustBeGm } from "../../state/guards.js";
import type { ModeOption } from "../../state/modes.js";
import { once } from "../../state/queue.js";
import { present } from "../../ui/widgets.js";
import { patchInChase, throwEach, throwForTheRest } from "./actions.js";
import type { Member } from "./card.js";
import { fire, gunSeatsOf, shotsOf } from "./guns.js";
import type { Chase } from "./places.js";
import { HELP_KEYS, HELPS, type Task, throwerOf } from "./seats.js";
import { markOn } from "./standings.js";

// What the GM's one click does for the seats of NPCs, and of players who are not connected.

type Deed = () => Promise<unknown>;

const isNpcs = (actor: AnyActor | null): boolean =>
  actor !== null && ownersOf(actor).every(({ isGM, active }) => isGM || !active);

/** An engineer patches before anything else, and nobody hails. */
function stationDeeds(card: Chase, member: Member): Deed[] {
  const { standings } = card.system;
  const actor = actorAt(member.uuid);
  const isDue = (task: Task) => actor !== null && isNpcs(throwerOf(actor, task)) && standings.isOpen(member, task);
  const [broken] = isStarship(actor) && isDue("patch") ? actor.system.broken : [];
  const helps = HELP_KEYS.filter(
    (task) => isDue(task) && (HELPS[task].helps === "pilot" || gunSeatsOf(member).length > 0),
  );
  return present<Deed>(
    broken && (() => patchInChase(card, member, broken)),
    helps.length > 0 &&
      (() =>
        throwEach(
          card,
          helps.map((task) => [member, task]),
        )),
  );
}

function pilotDeeds(card: Chase, member: Member): Deed[] {
  const actor = actorAt(member.uuid);
  const isDue = actor && isNpcs(throwerOf(actor, "pilot")) && card.system.standings.isOpen(member, "pilot");
  return present<Deed>(isDue && (() => throwEach(card, [[member, "pilot"]])));
}

/** Whoever flees tries to break off. An empty gun of the party's is left to the players. */
function attackDeeds(card: Chase, member: Member, click: ModeOption): Deed[] {
  const { standings } = card.system;
  if (markOn(member) === "flee")
    return present<Deed>(standings.isOpen(member, "leave") && (() => throwEach(card, [[member, "leave"]])));
  return gunSeatsOf(member).flatMap((seat) => {
    const [shot] =
      isNpcs(seat.gunner) && !(isCraft(seat.gunner) && isOfParty(seat.gunner)) ? shotsOf(standings, member, seat) : [];
    return shot ? () => fire(card, member, seat, shot.target, click) : [];
  });
}

const STAGES = [stationDeeds, pilotDeeds, attackDeeds];

export const haveNpcsToAct = (card: Chase): boolean =>
  STAGES.some((stage) => card.system.members.some((member) => stage(card, member, { mode: "public" }).length > 0));

/** With no NPC left to act, it throws for the players' pilots who have not. */
export function actForTheRest(card: Chase, _key: string, click: ModeOption): Promise<void> {
  mustBeGm();
  return once(`chase ${card.id} rest`, async () => {
    if (!haveNpcsToAct(card)) await throwForTheRest(card);
    for (const stage of STAGES)
      for (const member of card.system.members)
        for (const deed of card.system.outcome ? [] : stage(card, member, click)) await deed().catch(ignoreRepeat);
  });
}
