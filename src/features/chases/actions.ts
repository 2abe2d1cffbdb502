import { aboard, skillAt } from "../../data/actors/crew.js";
import { actorAt, type AnyActor, type Craft, idOf, isCraft, isDown, type Person } from "../../data/lookup.js";
import { isHidden, mustBeInWorld, nameOf, publicFace, subjectOf } from "../../foundry/map/names.js";
import { actorsOf, type Figure, figureOf, releaseTargets } from "../../foundry/map/tokens.js";
import { markOf } from "../../foundry/status-effects.js";
import { FOOT_SPEED, type Station, STATION_TARGET } from "../../rules/chase.js";
import { uuidKey } from "../../rules/hash.js";
import { modifier } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import type { ShipSystem } from "../../rules/ship-systems.js";
import { BLANK_THROW } from "../../rules/throw-spec.js";
import { answerOnce, ignoreRepeat, keepReply } from "../../state/answers.js";
import { change } from "../../state/change.js";
import { asCraft, asPerson, mustBeGm } from "../../state/guards.js";
import { newCard, updateCard } from "../../state/messages.js";
import { modeOf, type ModeOption, tableMode } from "../../state/modes.js";
import { post } from "../../state/post.js";
import { once } from "../../state/queue.js";
import { applyPatch, patchStakes } from "../damage/index.js";
import { markWith } from "../morale/index.js";
import {
  planDemand,
  planThrow,
  throwCard,
  type ThrowOptions,
  type ThrowOrSaveCard,
  type ThrowPlan,
} from "../throws/index.js";
import type { Member } from "./card.js";
import { type Chase, helpFor, unendedChases } from "./places.js";
import { HELP_KEYS, rowOf, speakerFor, stationOf, targetOf, type Task, TASKS, throwerOf } from "./seats.js";
import { type Entrant, shotsOn } from "./standings.js";

export interface ChaseOptions extends ModeOption {
  dogfight?: boolean | undefined;
}

const MOST_MEMBERS = 12;

function memberOf(figure: Figure, pursuing: boolean): Member {
  const { actor } = figure;
  const name = nameOf(figure);
  mustBeInWorld(actor);
  if (isHidden(figure)) throw new Refusal("hiddenInChase", { name });
  if (isDown(actor)) throw new Refusal("cannotAct", { name });
  return { ...subjectOf(figure), face: publicFace(figure), id: uuidKey(actor.uuid), pursuing };
}

/**
 * Whoever is aboard one of the craft rides in it, and an earlier chase with any of them ends. The card is public
 * whatever the log's mode, or nobody could answer it.
 */
export async function startChase(
  quarry: readonly Figure[],
  pursuers: readonly Figure[],
  { dogfight = false, ...options }: ChaseOptions,
): Promise<Chase> {
  mustBeGm();
  const both = quarry.find(({ actor }) => actorsOf(pursuers).includes(actor));
  if (both) throw new Refusal("onBothSides", { name: nameOf(both) });
  const riders: AnyActor[] = actorsOf([...quarry, ...pursuers])
    .filter(isCraft)
    .flatMap((craft) => aboard(craft).map(({ person }) => person));
  const sides = [quarry, pursuers].map((side, index) =>
    side.filter(({ actor }) => !riders.includes(actor)).map((one) => memberOf(one, index > 0)),
  );
  if (sides.some(({ length }) => length === 0)) throw new Refusal("needsTwoSides");
  if (sides.flat().length > MOST_MEMBERS) throw new Refusal("chaseTooBig", { limit: MOST_MEMBERS });
  const members = sides.flat();
  const replaced = unendedChases().filter(({ system }) =>
    system.members.some(({ id }) => members.some((one) => one.id === id)),
  );
  // A mark from an earlier fight would end this one at once.
  for (const actor of actorsOf([...quarry, ...pursuers]).filter((one) => markOf(one) && !riders.includes(one)))
    await change(actor, (draft) => markWith(draft, null));
  const card = await post(
    newCard("chase", { members, dogfight, date: game.time.worldTime }, { mode: tableMode(options) }),
  );
  for (const old of replaced) await endChase(old);
  // The pursuers were picked by targeting them, and would be their own first target.
  releaseTargets(pursuers);
  return card;
}

export const planStation = ({ system }: Craft, person: Person, station: Station): ThrowPlan =>
  planThrow(
    figureOf(person),
    { ...BLANK_THROW, skill: skillAt(person, station), target: STATION_TARGET },
    { modifiers: system.penalty("bridgeOut") },
  );

/** Everything about a throw except its dice, or null where nobody has that seat. */
export function planTask(card: Chase, member: Entrant, task: Task): ThrowPlan | null {
  const actor = actorAt(member.uuid);
  const thrower = actor && throwerOf(actor, task);
  if (!actor || !thrower) return null;
  const asked = { ...BLANK_THROW, target: targetOf(task) };
  const station = stationOf(task);
  if (task === "hail")
    return planDemand(figureOf(thrower), "", { modifiers: asCraft(actor).system.penalty("bridgeOut") });
  if (station) return planStation(asCraft(actor), asPerson(thrower), station);
  const [skill, modifiers] = isCraft(actor)
    ? ["pilot", actor.system.speedModifiers]
    : ["exert", [modifier("speed", FOOT_SPEED)]];
  const carry = task === "pilot" ? helpFor(card, member, "pilot") : [];
  return planThrow(figureOf(actor), { ...asked, skill }, { carry, modifiers });
}

export function mustBeOn(card: Chase): void {
  if (!card.author?.isGM || !card.isContentVisible) throw new Refusal("notAChase");
  if (card.system.outcome) throw new Refusal("chaseOver");
}

/** Stores an outcome that the throws or a wreck have brought about. One that comes from the clock follows it back too. */
export async function noteOutcome(card: Chase): Promise<void> {
  const {
    standings: { outcome },
    ended,
  } = card.system;
  if (outcome && !ended) await updateCard(card, { ended: outcome, ...card.system.lastState });
}

/** A GM who deletes a shot means to take it back. */
export async function keepDeletedShot(message: ChatMessage.Implementation, userId: string): Promise<void> {
  const [shot] = game.users.get(userId)?.isGM ? [] : shotsOn(message);
  const card = shot?.chaseTurn
    ? unendedChases().find(({ system }) => system.standings.turnName === shot.chaseTurn)
    : undefined;
  if (shot && card) await updateCard(card, { deletedShots: { [idOf(message)]: shot } });
}

const usualStakes = (task: Task): NonNullable<ThrowOptions["stakes"]> => ({
  occasion: task === "pilot" ? "chase" : task === "leave" ? "leaving" : "station",
  targets: [],
  payload: {},
});

/** Makes one seat's throw, as an answer to the card. */
export async function throwTask(
  card: Chase,
  member: Member,
  task: Task,
  stakes = usualStakes(task),
): Promise<ThrowOrSaveCard> {
  mustBeOn(card);
  const { standings, turnKey } = card.system;
  const actor = actorAt(member.uuid);
  const plan = planTask(card, member, task);
  const { name } = member;
  if (!actor || !plan || !standings.isOpen(member, task))
    throw new Refusal(standings.reply(member, task) ? "alreadyAnswered" : "noThrowNow", { name });
  const speaker = speakerFor(actor, task);
  if (!speaker) throw new Refusal("notOwner", { name: nameOf(plan.figure) });

  const options = {
    mode: modeOf(card),
    answers: { card: idOf(card), row: rowOf(turnKey, member.id, task) },
    stakes,
  };
  // A station's throws are for one seat. The throw of someone who has left it may no longer count.
  const seat = {
    id: [turnKey, member.id, stationOf(task) ?? task, plan.figure.actor.uuid].join(" "),
    name,
  };
  const answer = await answerOnce(card, seat, async (onceKey) =>
    post(await throwCard({ ...plan, figure: figureOf(speaker) }, { ...options, onceKey })),
  );
  if (game.user.isGM) await keepReply(answer).then(() => noteOutcome(card));
  return answer;
}

export async function patchInChase(card: Chase, member: Member, system: ShipSystem): Promise<ThrowOrSaveCard> {
  const ship = actorAt(member.uuid);
  if (!ship) throw new Refusal("deleted", { name: member.name });
  const answer = await throwTask(card, member, "patch", patchStakes(ship, system));
  await applyPatch(answer, ship);
  return answer;
}

/** The quarry first. A throw that someone else makes meanwhile is passed over. */
export async function throwEach(card: Chase, due: readonly [Member, Task][]): Promise<void> {
  for (const [member, task] of due)
    if (!card.system.outcome && card.system.standings.isOpen(member, task))
      await throwTask(card, member, task).catch(ignoreRepeat);
}

export async function throwForTheRest(card: Chase): Promise<void> {
  mustBeGm();
  await throwEach(
    card,
    card.system.members.map((member) => [member, "pilot"]),
  );
}

/** Closes this turn, and opens the next. After the last, the chase is over. */
export async function nextTurn(card: Chase): Promise<void> {
  mustBeGm();
  mustBeOn(card);
  const { standings, past, turn, retakes } = card.system;
  if (standings.waiting.length > 0) throw new Refusal("turnUnfinished");
  await (standings.isLastTurn
    ? updateCard(card, { ended: standings.outcomeIf(true) })
    : updateCard(card, {
        date: game.time.worldTime,
        past: [...past, standings.thisTurn],
        turnKey: `t${turn + 1}r${retakes}`,
      }));
}

/** A GM's call moves on if this turn is complete, and throws for every pilot. A player's makes their own throws. */
export function playTurn(card: Chase): Promise<Chase> {
  return once(`chase ${card.id}`, async () => {
    mustBeOn(card);
    if (game.user.isGM) {
      if (card.system.standings.waiting.length === 0) await nextTurn(card);
      await throwForTheRest(card);
      return card;
    }
    const { members, standings } = card.system;
    const mine = (member: Member, task: Task) => {
      const actor = actorAt(member.uuid);
      return actor !== null && speakerFor(actor, task) !== null && standings.isOpen(member, task);
    };
    const due = members.flatMap((member) =>
      [...HELP_KEYS, "pilot" as const].flatMap((task): [Member, Task][] =>
        mine(member, task) ? [[member, task]] : [],
      ),
    );
    if (due.length === 0) throw new Refusal("noThrowOfYours");
    await throwEach(card, due);
    return card;
  });
}

export async function endChase(card: Chase): Promise<void> {
  mustBeGm();
  await updateCard(card, { ended: card.system.outcome || "ended" });
}

/** Takes back the last thing that happened: the end, or this turn's throws, or the start of this turn. */
export async function stepBack(card: Chase): Promise<void> {
  mustBeGm();
  const { standings, members, ended, past, turn, retakes } = card.system;
  if (ended && !standings.outcome) return updateCard(card, { ended: "", surrendered: [], date: game.time.worldTime });
  const isWiped = (pursuing: boolean) =>
    members.every((one) => one.pursuing !== pursuing || standings.fateOf(one) === "down");
  if (isWiped(true) || isWiped(false)) throw new Refusal("sideWrecked");
  if (members.some((member) => TASKS.some((task) => standings.reply(member, task))))
    return updateCard(card, { ended: "", surrendered: [], retakes: retakes + 1, turnKey: `t${turn}r${retakes + 1}` });
  const last = past.at(-1);
  if (!last) throw new Refusal("nothingToUndo");
  await updateCard(card, { ended: "", surrendered: [], past: past.slice(0, -1), turnKey: last.key });
}
