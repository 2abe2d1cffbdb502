import { type AnyActor, isDead, isPerson } from "../data/lookup.js";
import { areFoes } from "../foundry/map/sides.js";
import { actorsOf, type Figure, figureOf, figuresOf, knownFigures, releaseTargets } from "../foundry/map/tokens.js";
import { Refusal } from "../rules/refusal.js";
import { actingFigures, type Click } from "./click.js";
import { doubtAbout, doubtText, type Intent, likelyTargets } from "./doubts.js";
import { pickFrom, type PickHints } from "./pickers.js";

/** The one way to decide whom an action is for. */

export interface Wanted extends Intent {
  role: "actors" | "opponent" | "targets";
  suits?(actor: AnyActor): boolean;
  /** The action takes only one. */
  one?: boolean;
  /** The dead are offered too. */
  takesDead?: boolean;
}

type Some = [Figure, ...Figure[]];

/** Everyone whom the user could mean. */
function candidates(wanted: Wanted): Figure[] {
  const { role, suits = () => true, chased = [], takesDead } = wanted;
  const known = chased.length > 0 ? chased : knownFigures();
  return known.filter(
    ({ actor }) => suits(actor) && (role !== "actors" || actor.isOwner) && (takesDead || !isDead(actor)),
  );
}

async function askAmong(figures: readonly Figure[], wanted: Wanted, hints?: PickHints): Promise<Figure[]> {
  const picked = await pickFrom(figures, wanted, hints);
  if (!picked) throw new Refusal("dismissed");
  return picked;
}

/** Asks about whoever makes no sense, and offers those who do. A target that is turned down is released. */
async function questioned(figures: Figure[], wanted: Wanted, isOptional = false): Promise<Figure[]> {
  const doubts = figures.flatMap((figure) => {
    const doubt = doubtAbout(figure, wanted);
    return doubt ? [{ figure, text: doubtText(figure, doubt) }] : [];
  });
  if (doubts.length === 0) return figures;
  const others = candidates(wanted).filter(
    (other) => !doubtAbout(other, wanted) && !actorsOf(figures).includes(other.actor),
  );
  const hints = {
    warning: doubts.map(({ text }) => text).join(" "),
    ticked: actorsOf(likelyTargets(figures, wanted)),
    doubted: actorsOf(figures),
    isOptional,
  };
  const picked = await askAmong([...figures, ...others], wanted, hints);
  releaseTargets(figures.filter((figure) => !picked.includes(figure)));
  return picked;
}

/**
 * Takes the first of the clues, such as the targets or the selection, that has anyone who suits. It asks if none has,
 * if one is wanted and there are several, and if any makes no sense.
 */
export async function whom(wanted: Wanted, ...clues: Figure[][]): Promise<Some> {
  const { role, suits = () => true, one } = wanted;
  const found = clues.map((figures) => figures.filter(({ actor }) => suits(actor))).find(({ length }) => length > 0);
  // Dragging a box over a squad selects its dead too.
  const living = role === "actors" ? (found?.filter(({ actor }) => !isDead(actor)) ?? []) : [];
  const meant = found
    ? await questioned(living.length > 0 ? living : found, wanted)
    : await askAmong(candidates(wanted), wanted);
  const [first, ...others] = one && meant.length > 1 ? await askAmong(meant, wanted) : meant;
  if (!first) throw new Refusal("dismissed");
  return [first, ...others];
}

/** The targets of an attack, which may have none. In a chase it needs one, and there may be no token to target. */
export function victims(targeted: Figure[], intent: Intent): Promise<Figure[]> {
  const { chased = [] } = intent;
  const wanted = { ...intent, role: "targets" as const };
  return targeted.length === 0 && chased.length > 0
    ? whom({ ...wanted, one: true }, [...chased])
    : questioned(targeted, wanted, chased.length === 0);
}

/** The targets that are not this actor's foes. The last enemy shot at is often still targeted. */
export const targetedFriends = ({ targeted }: Pick<Click, "targeted">, actor: AnyActor): Figure[] =>
  targeted.filter((target) => !areFoes(figureOf(actor), target));

/** What helps goes to the friends that the user has targeted, or else to its user. What may harm goes to any target. */
export const recipients = (
  click: Click,
  user: Figure,
  helps: boolean,
  wanted: Omit<Wanted, "role"> = {},
): Promise<Figure[]> =>
  whom(
    { role: "targets", suits: isPerson, by: helps || click.targeted.length === 0 ? undefined : user, ...wanted },
    helps ? targetedFriends(click, user.actor) : click.targeted,
    [user],
  );

/** A journal is often read with no map in view, and with no map there is nothing to select. */
const mayAsk = ({ isLink = false, hasMap }: Click): boolean => isLink || !hasMap;

/** Who a command acts for. If it cannot ask and nobody selected suits, the action is left to say why. */
export async function acting(click: Click, wanted: Omit<Wanted, "role"> = {}): Promise<Figure[]> {
  const figures = actingFigures(click);
  if (!mayAsk(click) && figures.length === 0) throw new Refusal("nobodySelected");
  const unsuited = !mayAsk(click) && !figures.some(({ actor }) => wanted.suits?.(actor) ?? true);
  return unsuited ? figures : whom({ ...wanted, role: "actors" }, figures);
}

/** Who takes a command's damage or healing. A character that the GM has selected is as likely to be dealing a link's. */
export function affected(click: Click): Promise<Figure[]> {
  const selected = actingFigures(click);
  if (!click.isLink && (selected.length > 0 || click.targeted.length === 0)) return acting(click);
  const isUnclear = game.user.isGM && selected.some(({ actor }) => actor.hasPlayerOwner);
  return whom({ role: "targets" }, click.targeted, isUnclear ? [] : selected);
}

/**
 * Those whom a macro has named, who are never questioned. If it has named nobody, the user is asked where there is no
 * map or a dialog is to open anyway. Otherwise the action is left to say why it needs someone.
 */
export async function named(given: unknown, click: Click, wanted: Wanted, ...clues: Figure[][]): Promise<Figure[]> {
  const figures = figuresOf(given ?? []);
  return figures.length === 0 && (click.dialog || !click.hasMap) ? whom(wanted, ...clues) : figures;
}

export async function oneNamed(given: unknown, click: Click, wanted: Wanted, ...clues: Figure[][]): Promise<Figure> {
  const [figure, second] = await named(given, click, { ...wanted, one: true }, ...clues);
  if (!figure || second) throw new Refusal("notAnActor");
  return figure;
}
