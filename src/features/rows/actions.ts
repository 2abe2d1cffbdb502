import { saveAgainst } from "../throws/requests/actions.js";
import { applyDamage, cancelHit } from "./apply.js";
import { type Figure, targetedFigures } from "../../foundry/map/tokens.js";
import { ignoreRepeat } from "../../state/answers.js";
import type { Card } from "../../state/card.js";
import type { Consequence } from "../../state/rows.js";
import type { CardActions } from "../../ui/cards/registry.js";
import { whom } from "../../ui/whom.js";
import { choiceFor, flip, type Toggle } from "./choices.js";
import { applicableRows, unsavedRows } from "./state.js";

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
