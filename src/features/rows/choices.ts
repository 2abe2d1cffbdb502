import type { Choice } from "../../rules/hits.js";
import type { Consequence } from "../../state/rows.js";

/** What this user has ticked on rows that are not applied yet. It is stored only once it goes into a receipt. */
const choices = new Map<string, Choice>();

export const choiceFor = ({ receipt, payload }: Consequence): Choice =>
  choices.get(receipt) ?? { share: "full", internal: payload.internal };

export type Toggle = "half" | "double" | "inside";

export const isOn = (rows: readonly Consequence[], toggle: Toggle): boolean =>
  rows.map(choiceFor).every(({ share, internal }) => (toggle === "inside" ? internal : share === toggle));

export function flip(rows: readonly Consequence[], toggle: Toggle): void {
  const on = !isOn(rows, toggle);
  const change: Partial<Choice> = toggle === "inside" ? { internal: on } : { share: on ? toggle : "full" };
  for (const row of rows) choices.set(row.receipt, { ...choiceFor(row), ...change });
}
