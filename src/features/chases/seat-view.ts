import { activeIn } from "../../data/actors/crew.js";
import { actorAt, type AnyActor, isCraft, isStarship } from "../../data/lookup.js";
import { knowsNumbers } from "../../foundry/map/knowledge.js";
import { knownFace, nameOf } from "../../foundry/map/names.js";
import { isOfParty } from "../../foundry/map/sides.js";
import { skillName } from "../../foundry/skills.js";
import { percent, t } from "../../foundry/text/i18n.js";
import { effectText, partsOf } from "../../foundry/text/labels.js";
import { type Station, STATIONS } from "../../rules/chase.js";
import { throwOutcome } from "../../rules/throws.js";
import { type Entry, outcome } from "../../ui/cards/blocks.js";
import { type Button, type Maybe, present } from "../../ui/widgets.js";
import { planTask } from "./actions.js";
import type { Member } from "./card.js";
import { type GunSeat, gunSeatsOf, mayAimAt, shotsOf } from "./guns.js";
import type { Chase } from "./places.js";
import { speakerFor, type Task, tasksAt } from "./seats.js";
import type { Standings } from "./standings.js";

// The lines of a chase's card for its stations and guns. Each user gets the buttons of their own seats.

export type SeatAction = "throw" | "fire" | "aim";

export function throwButton(
  card: Chase,
  standings: Standings,
  member: Member,
  task: Task,
): Button<SeatAction> | undefined {
  const actor = actorAt(member.uuid);
  const plan =
    !card.system.ended &&
    actor &&
    speakerFor(actor, task) &&
    standings.isOpen(member, task) &&
    planTask(card, member, task);
  if (!plan) return undefined;
  return {
    action: "throw",
    key: `${member.id} ${task}`,
    style: task === "pilot" ? "main" : "roll",
    text: t(`Chase.verb.${task}`),
    label: t("Chase.throwFor", {
      name: member.name,
      task: task === "pilot" && !isCraft(actor) ? skillName("exert") : t(`Chase.task.${task}`),
    }),
    parts: present(...partsOf(plan.modifiers), task !== "pilot" && t("Dialog.toSucceed", { odds: percent(plan.odds) })),
  };
}

const seatOf = (person: AnyActor, name: string) => ({ uuid: person.uuid, face: knownFace(person), name });

function stationEntry(card: Chase, standings: Standings, member: Member, station: Station): Maybe<Entry<SeatAction>> {
  const craft = actorAt(member.uuid);
  const person = isStarship(craft) && activeIn(craft, station);
  if (!person) return null;
  const tasks = tasksAt(station);
  const done = tasks.find((task) => standings.reply(member, task));
  const reply = done && standings.reply(member, done);
  const seat = { ...seatOf(person, t(`Station.${station}`)), key: `${card.system.turnKey} ${member.id} ${station}` };
  if (!reply)
    return {
      ...seat,
      sub: nameOf(person),
      buttons: present(...tasks.map((task) => throwButton(card, standings, member, task))),
      blocks: [],
    };
  return {
    ...seat,
    sub: t(`Chase.verb.${done}`),
    result: outcome(reply.success, effectText(throwOutcome(reply.total, reply.against).effect)),
    // These two leave something to press, or to read.
    open: reply.success && (done === "hail" || done === "patch"),
    blocks: [{ answer: { id: reply.card } }],
  };
}

function gunEntry(card: Chase, standings: Standings, member: Member, seat: GunSeat): Entry<SeatAction> {
  const { gun, gunner } = seat;
  const shots = card.system.ended ? [] : shotsOf(standings, member, seat);
  const [best] = shots;
  const key = `${member.id} ${seat.seat}`;
  const state = standings.seatsFired(member).includes(seat.seat)
    ? t("Chase.fired")
    : best
      ? knowsNumbers(best.target.actor.uuid) && t("Sheet.toHit", { odds: percent(best.odds) })
      : standings.waiting.length === 0 && t("Chase.noShot");
  const mayFire = best && (gunner.isOwner || (gun.isOwner && !gunner.hasPlayerOwner));
  const button = (action: "fire" | "aim"): Button<SeatAction> => ({
    action,
    key,
    style: "roll",
    text: t(`Chase.verb.${action}`),
    label: t(`Chase.${action}Gun`, { gun: gun.name, name: member.name }),
  });
  return {
    ...seatOf(gunner, gun.name),
    key,
    sub: state || nameOf(gunner),
    buttons: present(
      mayFire && button("fire"),
      mayFire && shots.some(({ target }) => mayAimAt(target.actor)) && button("aim"),
    ),
    blocks: [],
  };
}

/** The party sees all of its own seats. Anyone else's are for their owner. */
export function seatEntries(card: Chase, standings: Standings, member: Member): Entry<SeatAction>[] {
  const actor = actorAt(member.uuid);
  if (!actor || !(actor.isOwner || isOfParty(actor))) return [];
  const guns = card.system.ended ? [] : gunSeatsOf(member).map((seat) => gunEntry(card, standings, member, seat));
  const stations = present(...STATIONS.map((station) => stationEntry(card, standings, member, station)));
  // The GM's one click acts for NPCs, so their seats take a line only while there is a choice to make.
  return [...stations, ...guns].filter(
    ({ buttons = [], blocks }) => blocks.length > 0 || buttons.length > 0 || (isOfParty(actor) && !card.system.ended),
  );
}
