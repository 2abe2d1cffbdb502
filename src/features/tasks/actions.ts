import { type AnyActor, idOf, isDown } from "../../data/lookup.js";
import { roll } from "../../foundry/dice/rolling.js";
import { DamageRoll } from "../../foundry/dice/rolls.js";
import { isHidden, mustBeInWorld, nameOf, publicFace, subjectOf } from "../../foundry/map/names.js";
import { actorsOf, type Figure } from "../../foundry/map/tokens.js";
import { shippedTable } from "../../foundry/tables.js";
import { limitedText } from "../../rules/formula.js";
import { hashOf } from "../../rules/hash.js";
import { Refusal } from "../../rules/refusal.js";
import { LONGEST_TASK, TASK_LENGTHS, TASK_TARGET } from "../../rules/tasks.js";
import { answersTo, ignoreRepeat, keepReply } from "../../state/answers.js";
import { asPerson, mustBeGm, wholeNumber } from "../../state/guards.js";
import { newCard, updateCard } from "../../state/messages.js";
import { type ModeOption, tableMode } from "../../state/modes.js";
import { post } from "../../state/post.js";
import type { TaskMember, TaskMessage } from "./card.js";
import { memberToThrow } from "./throws.js";

// What the GM does to a task.

export interface TaskTerms {
  target?: number;
  length?: number;
  /** Keys. */
  skills?: readonly string[];
}

const MOST_MEMBERS = 12;

function membersOf(figures: readonly Figure[]): Record<string, TaskMember> {
  if (figures.length === 0) throw new Refusal("nobodyInTask");
  if (figures.length > MOST_MEMBERS) throw new Refusal("tooManyInTask", { limit: MOST_MEMBERS });
  const members = figures.map((figure) => {
    mustBeInWorld(asPerson(figure.actor));
    if (isHidden(figure)) throw new Refusal("hiddenToken", { name: nameOf(figure) });
    return { ...subjectOf(figure), face: publicFace(figure), id: `m${hashOf(figure.actor.uuid)}`, dropped: false };
  });
  return Object.fromEntries(members.map((member) => [member.id, member]));
}

export function startTask(
  figures: readonly Figure[],
  name: string,
  { target = TASK_TARGET, length = TASK_LENGTHS.usual, skills = [], ...options }: TaskTerms & ModeOption,
): Promise<TaskMessage> {
  mustBeGm();
  const members = membersOf(figures);
  if (actorsOf(figures).every(isDown)) throw new Refusal("nobodyInTask");
  if (!limitedText(name)) throw new Refusal("taskNeedsName");
  const system = {
    name: limitedText(name),
    members,
    skills: [...skills],
    target: wholeNumber(target),
    length: wholeNumber(length, 1, LONGEST_TASK),
  };
  return post(newCard("task", system, { mode: tableMode(options) }));
}

/** Copies in the throws that the GM's client has not yet, so that a change cannot reach back to them. */
async function settled(card: TaskMessage): Promise<TaskMessage["system"]> {
  mustBeGm();
  for (const answer of answersTo(idOf(card))) await keepReply(answer);
  return card.system;
}

export async function pass(card: TaskMessage, actor: AnyActor): Promise<void> {
  const { standing } = await settled(card);
  const row = card.system.nextRow(memberToThrow(card, actor));
  // It takes its place from the turn before it, as the clock of this computer may be wrong.
  await updateCard(card, { passes: { [row]: (standing.turns.at(-1)?.time ?? 0) + 1 } });
}

export async function changeTask(card: TaskMessage, figures: readonly Figure[], nextTarget: number): Promise<void> {
  const { members, replies } = await settled(card);
  const dropped = Object.fromEntries(Object.entries(members).map(([id, member]) => [id, { ...member, dropped: true }]));
  const next = { target: wholeNumber(nextTarget), after: Object.keys(replies) };
  await updateCard(card, { members: { ...dropped, ...membersOf(figures) }, next });
}

export async function callOff(card: TaskMessage): Promise<void> {
  await settled(card);
  await updateCard(card, { calledOff: true });
}

/** Takes back the last turn, or the calling off. Throws that came too late to count go with it, or they would take its place. */
export async function takeBackTurn(card: TaskMessage): Promise<void> {
  const { calledOff, standing, replies } = await settled(card);
  if (calledOff) return updateCard(card, { calledOff: false });
  const last = standing.turns.at(-1);
  if (!last) throw new Refusal("nothingToUndo");
  const late = Object.keys(replies).filter((row) => !standing.turns.some((turn) => turn.row === row));
  await updateCard(card, { takenBack: Object.fromEntries([last.row, ...late].map((row) => [row, true])) });
}

/** Draws from the Complications table, for the GM alone. */
export async function complicate(card: TaskMessage): Promise<void> {
  mustBeGm();
  const table = await shippedTable("complications");
  const { total: rolled = 0 } = await roll(DamageRoll, { dice: table.formula ?? "1" }, "gm");
  const isRolled = (range: number[]) => rolled >= Math.min(...range) && rolled <= Math.max(...range);
  const drawn = table.results.find(({ range }) => isRolled(range.flat()));
  if (!drawn) throw new Refusal("noRulesPage");
  const shown = { occasion: "complication", name: drawn.name, description: drawn.description };
  await post(newCard("effect", shown, { mode: "gm", onceKey: `complication ${card.id}` })).catch(ignoreRepeat);
  await updateCard(card, { hasComplication: true });
}
