/** The throws that each member of a chase has in a turn, and who makes them. */

import { activeIn, pilotOf } from "../../data/actors/crew.js";
import { actorAt, type AnyActor, isCraft, isStarship } from "../../data/lookup.js";
import { LEAVING_TARGET, type Station, STATION_TARGET } from "../../rules/chase.js";
import { isOneOf } from "../../rules/keys.js";
import type { Question } from "../../state/card.js";
import { present } from "../../ui/widgets.js";

/** A station's throws, and whom each helps. The captain makes only one of the two. */
export const HELPS = {
  captainPilot: { station: "captain", helps: "pilot" },
  captainGunner: { station: "captain", helps: "gunner" },
  engineer: { station: "engineer", helps: "pilot" },
  sensors: { station: "sensors", helps: "gunner" },
} as const;
type Help = keyof typeof HELPS;
export const HELP_KEYS = Object.keys(HELPS) as Help[];

export const TASKS = ["pilot", "leave", ...HELP_KEYS, "patch", "hail"] as const;
export type Task = (typeof TASKS)[number];

/** The station that a throw is made at. Each station makes one in a turn. */
export const stationOf = (task: Task): Station | null =>
  isOneOf(HELP_KEYS, task) ? HELPS[task].station : task === "patch" ? "engineer" : task === "hail" ? "captain" : null;

export const tasksAt = (station: Station): Task[] => TASKS.filter((task) => stationOf(task) === station);

export const rowOf = (turnKey: string, memberId: string, task: Task): string => `${turnKey}-${memberId}-${task}`;

/** Whose numbers a throw has. An empty pilot's seat has the craft's own, and an empty station has no throw. */
export function throwerOf(actor: AnyActor, task: Task): AnyActor | null {
  const station = stationOf(task);
  if (station) return isStarship(actor) ? activeIn(actor, station) : null;
  return (isCraft(actor) && pilotOf(actor)) || actor;
}

/** Whom this user would throw as: whoever has the seat, or the craft, if it is theirs and the seat is no player's. */
export function speakerFor(actor: AnyActor, task: Task): AnyActor | null {
  const thrower = throwerOf(actor, task);
  if (!thrower || thrower.isOwner) return thrower;
  return actor.isOwner && !thrower.hasPlayerOwner ? actor : null;
}

export const targetOf = (task: Task): number => (task === "leave" ? LEAVING_TARGET : STATION_TARGET);

export function questionOf(turnKey: string, members: readonly { id: string; uuid: string }[]): Question {
  const taskIn = (row: string) => TASKS.find((task) => row.endsWith(`-${task}`)) ?? "pilot";
  return {
    type: "throw",
    target: null,
    folds: "always",
    targetOf: (row) => targetOf(taskIn(row)),
    answerers(row) {
      const task = taskIn(row);
      const member = members.find(({ id }) => rowOf(turnKey, id, task) === row);
      const actor = member && actorAt(member.uuid);
      return present(member?.uuid, actor && throwerOf(actor, task)?.uuid);
    },
  };
}
