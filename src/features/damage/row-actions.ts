import { actorAt } from "../../data/lookup.js";
import { type Figure, targetedFigures } from "../../foundry/map/tokens.js";
import type { Card } from "../../state/card.js";
import { doesAnything } from "../../state/hits.js";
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

const rowsAt = (card: Card, key: string) =>
  key ? card.system.consequences.filter(({ target }) => target.id === key) : applicableRows(card);

const toggle = (which: Toggle) => (card: Card, key: string) => flip(rowsAt(card, key), which);

/** The buttons of any card that has rows. */
export const ROW_ACTIONS = {
  apply: (card, key) =>
    Promise.all(rowsAt(card, key).map((row) => applyDamage(card, { rows: [row.target.id], ...choiceFor(row) }))),
  half: toggle("half"),
  double: toggle("double"),
  inside: toggle("inside"),
  save: saveAgainst,
  cancelHit,
} satisfies CardActions<Card>;

export type RowAction = keyof typeof ROW_ACTIONS | "undo";

/** The user's targets, or some that they pick where there is no map to target on. */
export const newTargets = (): Promise<Figure[]> => whom({ role: "targets" }, targetedFigures());
