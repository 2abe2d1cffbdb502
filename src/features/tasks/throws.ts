import { actorAt, type AnyActor, isDown, isPerson, type Person } from "../../data/lookup.js";
import { skillsOf } from "../../data/skills.js";
import { nameOf } from "../../foundry/map/names.js";
import { type Figure, figureOf } from "../../foundry/map/tokens.js";
import { namesIn } from "../../foundry/text/labels.js";
import { total } from "../../rules/modifiers.js";
import { Refusal } from "../../rules/refusal.js";
import { isDiscipline } from "../../rules/skills.js";
import { taskOdds } from "../../rules/tasks.js";
import type { ThrowSpec } from "../../rules/throw-spec.js";
import { keepReply } from "../../state/answers.js";
import { mustOwn } from "../../state/guards.js";
import { modeOf } from "../../state/modes.js";
import { currentTargets } from "../../ui/click.js";
import { addresseeOf, answer, planThrow, throwFor, type ThrowOrSaveCard, type ThrowPlan } from "../throws/index.js";
import type { TaskMember, TaskMessage } from "./card.js";

// A member's throw in a task, and the odds that follow from what each member would throw.

/** A listed skill that only someone else has is thrown untrained, but a discipline cannot be. */
const canThrow = ({ system }: Person, skill: string): boolean =>
  !isDiscipline(skill) || system.skillLevel(skill) !== null;

const dmWith = (actor: Person, skill: string): number =>
  total(planThrow(figureOf(actor), throwFor(actor, skill), { mayUse: () => false }).modifiers);

/** The skills that a member can pick, best first, with those that the task lists before the others. */
export function skillsFor({ system: { skills } }: TaskMessage, actor: Person): string[] {
  const ranked = (keys: readonly string[]) =>
    keys
      .filter((key) => canThrow(actor, key))
      .map((key) => ({ key, dm: dmWith(actor, key) }))
      .sort((a, b) => b.dm - a.dm)
      .map(({ key }) => key);
  return [...new Set([...ranked(skills), ...ranked([...skillsOf([actor]).keys()])])];
}

export const planTaskThrow = (card: TaskMessage, actor: Person, test: ThrowSpec): ThrowPlan =>
  planThrow(figureOf(actor), { ...test, target: card.system.nextTarget }, { toward: addresseeOf(currentTargets()) });

/** With their best listed skill, or +0 if none is listed. */
function usualDm({ system: { skills } }: TaskMessage, { uuid }: TaskMember): number {
  const actor = actorAt(uuid);
  const dms = isPerson(actor) ? skills.filter((key) => canThrow(actor, key)).map((key) => dmWith(actor, key)) : [];
  return dms.length > 0 ? Math.max(...dms) : 0;
}

/** The chance that it is done, if the members throw in their listed order. Null with nobody left to throw. */
export function oddsOfTask(card: TaskMessage): number | null {
  const { active, waiting, standing, target, nextTarget, length } = card.system;
  if (waiting.length === 0) return null;
  const opening = waiting.map((member, index) => ({
    dm: usualDm(card, member),
    target: index === 0 ? nextTarget : target,
  }));
  return taskOdds({ ...standing, dms: active.map((member) => usualDm(card, member)), target, length, opening });
}

/** The member that an actor is, if it is their turn. */
export function memberToThrow(card: TaskMessage, actor: AnyActor): TaskMember {
  const { outcome, members, waiting } = card.system;
  const name = nameOf(actor);
  if (!card.author?.isGM || !card.isContentVisible) throw new Refusal("notATask");
  if (outcome) throw new Refusal("taskOver");
  const member = Object.values(members).find(({ uuid, dropped }) => uuid === actor.uuid && !dropped);
  if (!member) throw new Refusal("notInTask", { name });
  if (isDown(actor)) throw new Refusal("cannotAct", { name });
  if (!waiting.includes(member)) throw new Refusal("outOfTurn", { name, names: namesIn(waiting) });
  return member;
}

/** It is as public as the task's card, whose tracks show its Effect. */
export async function taskThrow(
  card: TaskMessage,
  actor: AnyActor,
  test: ThrowSpec,
  toward?: Figure,
): Promise<ThrowOrSaveCard> {
  mustOwn(actor);
  if (test.save) throw new Refusal("saveInTask");
  const member = memberToThrow(card, actor);
  const stakes = { occasion: "task" as const, targets: [], payload: {} };
  const row = { ...member, id: card.system.nextRow(member) };
  const thrown = await answer(
    card,
    row,
    { ...test, target: card.system.nextTarget },
    { mode: modeOf(card), stakes, toward },
  );
  if (game.user.isGM) await keepReply(thrown);
  return thrown;
}
