import type { Choice } from "../../rules/hits.js";
import type { Card } from "../../state/card.js";
import { type Consequence, rowKey } from "../../state/rows.js";

/** What this user has ticked on rows that are not applied yet. It is stored only once it goes into a receipt. */
const choices = new Map<string, Choice>();

export const choiceFor = (card: Card, { target, payload }: Consequence): Choice =>
  choices.get(rowKey(card, target)) ?? { share: "full", internal: payload.internal };

export type Toggle = "half" | "double" | "inside";

export const isOn = (card: Card, rows: readonly Consequence[], toggle: Toggle): boolean =>
  rows
    .map((row) => choiceFor(card, row))
    .every(({ share, internal }) => (toggle === "inside" ? internal : share === toggle));

export function flip(card: Card, rows: readonly Consequence[], toggle: Toggle): void {
  const on = !isOn(card, rows, toggle);
  const change: Partial<Choice> = toggle === "inside" ? { internal: on } : { share: on ? toggle : "full" };
  for (const row of rows) choices.set(rowKey(card, row.target), { ...choiceFor(card, row), ...change });
}
