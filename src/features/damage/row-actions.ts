import { actorAt } from "../../data/lookup.js";
import { type Figure, targetedFigures } from "../../foundry/map/tokens.js";
import { replyTo } from "../../state/answers.js";
import type { Card } from "../../state/card.js";
import { doesAnything } from "../../state/hits.js";
import { ignoreRepeat } from "../../state/post.js";
import { type Consequence, liveRows, stateOf } from "../../state/rows.js";
import type { CardActions } from "../../ui/cards/registry.js";
import { whom } from "../../ui/whom.js";
import { saveAgainst } from "../requests/actions.js";
import { applyDamage, cancelHit, hitFor } from "./apply.js";
import { choiceFor, flip, type Toggle } from "./choices.js";

export const isOwned = ({ target }: Consequence): boolean => actorAt(target.uuid)?.isOwner ?? false;

/** The rows that this user can apply now, and that would do something. */
export const applicableRows = (card: Card): Consequence[] =>
  liveRows(card).filter((row) => isOwned(row) && stateOf(card, row) === "open" && changesAnything(card, row));

export function changesAnything(card: Card, row: Consequence): boolean {
  const actor = actorAt(row.target.uuid);
  // A battery run waits for each of its hits to be dealt with, even a harmless one.
  const awaited = card.type === "battery" || (card.type === "throw" && card.system.purpose === "battery");
  return actor !== null && (awaited || doesAnything(hitFor(row, actor, choiceFor(row))));
}

/** The rows whose saves this user can roll now. */
export const unsavedRows = (card: Card): Consequence[] =>
  liveRows(card).filter(
    (row) => row.payload.save && isOwned(row) && stateOf(card, row) === "open" && !replyTo(card, row.target.id),
  );

/** A row that someone else answers meanwhile is passed over. */
async function saveAll(card: Card): Promise<void> {
  const isDue = (id: string) => unsavedRows(card).some(({ target }) => target.id === id);
  for (const { target } of unsavedRows(card))
    if (isDue(target.id)) await saveAgainst(card, target.id).catch(ignoreRepeat);
}

const rowsAt = (card: Card, key: string) =>
  key ? card.system.consequences.filter(({ target }) => target.id === key) : applicableRows(card);

const toggle = (which: Toggle) => (card: Card, key: string) => flip(rowsAt(card, key), which);

/** Applies rows as this user has ticked them. */
export const applyChosen = (card: Card, rows: readonly Consequence[]): Promise<unknown> =>
  Promise.all(rows.map((row) => applyDamage(card, { rows: [row.target.id], ...choiceFor(row) })));

/** The buttons of any card that has rows. */
export const ROW_ACTIONS = {
  apply: (card, key) => applyChosen(card, rowsAt(card, key)),
  half: toggle("half"),
  double: toggle("double"),
  inside: toggle("inside"),
  save: saveAgainst,
  saveAll,
  cancelHit,
} satisfies CardActions<Card>;

export type RowAction = keyof typeof ROW_ACTIONS | "undo";

/** The user's targets, or some that they pick where there is no map to target on. */
export const newTargets = (): Promise<Figure[]> => whom({ role: "targets" }, targetedFigures());
