import { actorAt, type AnyActor, idOf, isDead, isDown } from "../../../data/lookup.js";
import type { Subject } from "../../../data/subject.js";
import type { RollMode } from "../../../foundry/compat.js";
import { isHidden, nameOf, publicFace, subjectOf } from "../../../foundry/map/names.js";
import { type Figure, figureOf } from "../../../foundry/map/tokens.js";
import { warn } from "../../../foundry/notify.js";
import { uuidKey } from "../../../rules/hash.js";
import { Refusal } from "../../../rules/refusal.js";
import type { ThrowSpec } from "../../../rules/throw-spec.js";
import { answerOnce, replyTo } from "../../../state/answers.js";
import type { Card, CardOf } from "../../../state/card.js";
import { asPerson, mustBeGm, ownedActorAt } from "../../../state/guards.js";
import { newCard } from "../../../state/messages.js";
import { type ModeOption, seenByGm, stricter } from "../../../state/modes.js";
import { post } from "../../../state/post.js";
import type { Click } from "../../../ui/click.js";
import { rollThrow, type ThrowOptions } from "../actions.js";
import { addresseeOf } from "../attitudes.js";
import type { ThrowOrSaveCard } from "../card.js";
import { storedThrow } from "../plan.js";

export interface RequestOptions extends ModeOption {
  hideTarget?: boolean;
  hideResults?: boolean;
}

/** The request itself is public, or nobody could answer it. Its mode is that of the answers. */
export const answerMode = ({ hideResults, mode }: RequestOptions): RollMode => (hideResults ? "blind" : seenByGm(mode));

/** Someone who is down may still have to save. */
export const canAnswer = (actor: AnyActor, { save }: Pick<ThrowSpec, "save">): boolean =>
  !(save ? isDead(actor) : isDown(actor));

export function request(
  figures: readonly Figure[],
  test: ThrowSpec,
  options: RequestOptions,
): Promise<CardOf<"request">> {
  mustBeGm();
  if (figures.length === 0) throw new Refusal("nobodyToAsk");
  const hidden = figures.find(isHidden);
  if (hidden) throw new Refusal("hiddenToken", { name: nameOf(hidden) });
  const actors = figures.map(({ actor }) => asPerson(actor));
  const rows = figures.map((figure) => ({
    ...subjectOf(figure),
    face: publicFace(figure),
    id: uuidKey(figure.actor.uuid),
  }));
  const system = { test: storedThrow(test, actors), rows, hideTarget: options.hideTarget, mode: answerMode(options) };
  return post(newCard("request", system, { mode: "public" }));
}

/** Rolls the one answer that a row gets. */
export function answer(
  card: Card,
  row: Subject & { id: string },
  test: ThrowSpec,
  options: ThrowOptions,
): Promise<ThrowOrSaveCard> {
  return answerOnce(card, row, (onceKey) =>
    rollThrow(figureOf(ownedActorAt(row)), test, { ...options, onceKey, answers: { card: idOf(card), row: row.id } }),
  );
}

export function answerRequest(
  card: CardOf<"request">,
  rowId: string,
  click: ModeOption & Pick<Click, "targeted">,
): Promise<ThrowOrSaveCard> {
  const { rows, test, mode, hideTarget } = card.system;
  const row = rows.find(({ id }) => id === rowId);
  if (!row) throw new Refusal("noSuchRow");
  return answer(card, row, test, {
    mode: stricter(mode, seenByGm(click.mode)),
    hideTarget,
    toward: addresseeOf(click.targeted),
  });
}

/** Whoever has fallen or been deleted is not waited for. */
export function isAwaitedBy({ system }: CardOf<"request">, uuid: string): boolean {
  const actor = actorAt(uuid);
  return actor !== null && canAnswer(actor, system.test);
}

export async function answerAll(card: CardOf<"request">, _key: string, click: Click): Promise<void> {
  for (const { id, uuid } of card.system.rows)
    if (isAwaitedBy(card, uuid) && !replyTo(card, id)) await answerRequest(card, id, click).catch(warn);
}
