/** The shapes that the shared partials draw. All their text is plain, and is escaped as it is drawn. */

import type { Budget } from "../data/actors/starship.js";
import type { AnyActor } from "../data/lookup.js";
import { formatNumber, signed, t } from "../foundry/text/i18n.js";
import { choiceName, modifierName, statusName } from "../foundry/text/labels.js";
import { type Term, termFor } from "../foundry/text/terms.js";
import type { World } from "../rules/charts/worlds.js";
import type { Modifier } from "../rules/modifiers.js";

export type Tone = "good" | "bad" | "info" | "dim";

/** `Action` is the names in the table that handles the click, so a misspelt one does not compile. */
export interface Button<Action extends string = never> {
  action: Action;
  label: string;
  /** What the action is for, such as a row or a skill. */
  key?: string;
  /** A Font Awesome name. */
  icon?: string;
  /** Shown in place of the label, which then only names the button. Blank shows the icon alone. */
  text?: string;
  style?: "main" | "roll" | "quiet";
  pressed?: boolean;
  /** What its number is made of, for its tooltip. */
  parts?: string[];
  /** Its sentence goes into the tooltip. */
  term?: Term | undefined;
}

export interface Chip {
  label: string;
  term?: Term | undefined;
  value?: string;
  tone?: Tone;
}

export interface Line<Action extends string = never> {
  label: string;
  term?: Term | undefined;
  value?: string;
  strong?: boolean;
  /** An outcome in words, after the value. */
  result?: { text: string; tone: Tone; icon?: string };
  button?: Button<Action> | undefined;
}

export type Maybe<Value> = Value | false | null | undefined | "" | 0;

/** Leaves out whatever did not apply. */
export const present = <Value>(...values: Maybe<Value>[]): Value[] =>
  values.filter((value): value is Value => Boolean(value));

export const iconButton = <const Action extends string>(
  action: Action,
  label: string,
  icon: string,
  key = "",
): Button<Action> => ({
  action,
  label,
  icon,
  key,
  text: "",
  style: "quiet",
});

export const chipsOf = (modifiers: readonly Modifier[]): Chip[] =>
  modifiers.map((modifier) => ({
    label: modifierName(modifier),
    term: termFor(modifier.key),
    value: signed(modifier.value),
  }));

export const statusChips = (actor: AnyActor): Chip[] =>
  [...actor.statuses].map((id) => ({
    label: statusName(id),
    term: termFor(id),
    tone: id === actor.system.condition ? "bad" : "info",
  }));

export const worldChips = ({ traits, zone, hidden }: Pick<World, "traits" | "zone" | "hidden">): Chip[] =>
  present<Chip>(
    ...traits.map((trait) => ({ label: choiceName("worldTrait", trait), term: "worldTrait" as const })),
    zone !== "safe" && { label: choiceName("zone", zone), term: "zone", tone: "bad" },
    hidden && { label: t("Chart.hidden"), tone: "info" },
  );

export const budgetChip = (label: string, { value, max }: Budget): Chip => ({
  label,
  value: `${formatNumber(value)} / ${formatNumber(max)}`,
  ...(value > max && { tone: "bad" }),
});
