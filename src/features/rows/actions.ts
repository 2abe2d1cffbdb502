import type { Figure } from "../../foundry/map/tokens.js";
import type { Card } from "../../state/card.js";
import type { Consequence } from "../../state/rows.js";
import type { CardActions } from "../../ui/cards/registry.js";
import type { Click } from "../../ui/click.js";
import { type Wanted, whom } from "../../ui/whom.js";
import { applyDamage, cancelHit, undoDamage } from "./apply.js";
import { applicableRows, choiceFor, flip, type Toggle } from "./state.js";

const rowsAt = (card: Card, key: string) =>
  key ? card.system.consequences.filter(({ target }) => target.id === key) : applicableRows(card);

const toggle = (which: Toggle) => (card: Card, key: string) => flip(rowsAt(card, key), which);

/** Applies rows as this user has ticked them. */
export const applyChosen = (card: Card, rows: readonly Consequence[]): Promise<unknown> =>
  Promise.all(rows.map((row) => applyDamage(card, { rows: [row.target.id], ...choiceFor(row) })));

/** The buttons of a row that roll nothing. */
export const APPLY_ACTIONS = {
  apply: (card, key) => applyChosen(card, rowsAt(card, key)),
  half: toggle("half"),
  double: toggle("double"),
  inside: toggle("inside"),

  cancelHit,
  undoAll: (card) => undoDamage(card),
} satisfies CardActions<Card>;

export type RowAction = keyof typeof APPLY_ACTIONS | "save" | "saveAll" | "undo";

/** The user's targets, or some that they pick where there is no map to target on. */
export const newTargets = ({ targeted }: Click, wanted: Omit<Wanted, "role"> = {}): Promise<Figure[]> =>
  whom({ ...wanted, role: "targets" }, targeted);
