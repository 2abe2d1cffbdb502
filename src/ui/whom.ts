/** The one way to decide whom an action is for. */

import { type AnyActor, isPerson } from "../data/lookup.js";
import { type Figure, knownFigures } from "../foundry/map/tokens.js";
import { Refusal } from "../rules/refusal.js";
import { actingFigures, type Click, targetedFriends } from "./click.js";
import { pickFrom } from "./pickers.js";

export interface Wanted {
  role: "actors" | "opponent" | "targets";
  suits?(actor: AnyActor): boolean;
  /** The action takes only one. */
  one?: boolean;
}

/**
 * Takes the first of the clues, such as the targets or the selection, that has anyone who suits. It asks if none has,
 * and if one is wanted and there are several.
 */
export async function whom(wanted: Wanted, ...clues: Figure[][]): Promise<[Figure, ...Figure[]]> {
  const { role, suits = () => true, one } = wanted;
  const suiting = (figures: Figure[]) => figures.filter(({ actor }) => suits(actor));
  const [first, ...others] = clues.map(suiting).find(({ length }) => length > 0) ?? [];
  if (first && !(one && others.length > 0)) return [first, ...others];
  const known = () => suiting(knownFigures()).filter(({ actor }) => role !== "actors" || actor.isOwner);
  const [picked, ...more] = (await pickFrom(first ? [first, ...others] : known(), wanted)) ?? [];
  if (!picked) throw new Refusal("dismissed");
  return [picked, ...more];
}

/** What helps goes to the friends that the user has targeted, or else to its user. What may harm goes to any target. */
export const recipients = (
  click: Click,
  user: Figure,
  helps: boolean,
  wanted: Omit<Wanted, "role"> = {},
): Promise<Figure[]> =>
  whom({ role: "targets", suits: isPerson, ...wanted }, helps ? targetedFriends(click, user.actor) : click.targeted, [
    user,
  ]);

/** Who a command acts for. If it is typed and nobody selected suits, the action is left to say why. */
export async function acting(click: Click, wanted: Omit<Wanted, "role"> = {}): Promise<Figure[]> {
  const figures = actingFigures(click);
  if (!click.isLink && figures.length === 0) throw new Refusal("nobodySelected");
  const unsuited = !click.isLink && !figures.some(({ actor }) => wanted.suits?.(actor) ?? true);
  return unsuited ? figures : whom({ ...wanted, role: "actors" }, figures);
}

/** Who takes a command's damage or healing. A character that the GM has selected is as likely to be dealing a link's. */
export function affected(click: Click): Promise<Figure[]> {
  const selected = actingFigures(click);
  if (!click.isLink && (selected.length > 0 || click.targeted.length === 0)) return acting(click);
  const isUnclear = game.user.isGM && selected.some(({ actor }) => actor.hasPlayerOwner);
  return whom({ role: "targets" }, click.targeted, isUnclear ? [] : selected);
}
