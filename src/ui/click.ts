import { type AnyActor, isOurActor } from "../data/lookup.js";
import { currentRollMode, ROLL_MODES, toRollMode } from "../foundry/compat.js";
import {
  type Figure,
  figureOf,
  figuresOf,
  isShown,
  party,
  selectedFigures,
  tokenOf,
  withActors,
} from "../foundry/map/tokens.js";
import { setting } from "../foundry/settings.js";
import { Refusal } from "../rules/refusal.js";
import type { ModeOption } from "../state/modes.js";

/** What the user had set at the moment of a click. It is read once, because it can change while the action runs. */
export interface Click extends ModeOption {
  targeted: Figure[];
  selected: Figure[];
  /** The user wants the dialog, and not an immediate roll. */
  dialog: boolean;
  /** It is on a journal link. A journal is often read with no map, so the action asks whom it is for. */
  isLink?: boolean;
}

/** A token can stay targeted after it has been hidden. */
export const currentTargets = (): Figure[] =>
  withActors([...game.user.targets].map(({ document }) => document).filter(isShown));

export const readClick = (event?: { shiftKey?: boolean }): Click => ({
  mode: currentRollMode(),
  targeted: currentTargets(),
  selected: selectedFigures(),
  dialog: Boolean(event?.shiftKey) !== setting("dialogFirst"),
});

/** The options of an API call, as a macro gives them. */
export type Options<Own = object> = Omit<Own, keyof Click> & { mode?: unknown; dialog?: boolean };

/** A macro's options, with its click for whatever they leave out. */
export function withClick<Given extends Options>(click: Click, options: Given): Omit<Given, keyof Click> & Click {
  const isModeNamed = options.mode !== undefined;
  const mode = isModeNamed ? toRollMode(options.mode) : click.mode;
  if (!mode) throw new Refusal("notAChoice", { value: String(options.mode), choices: ROLL_MODES.join(", ") });
  return { ...options, ...click, mode, isModeNamed, dialog: Boolean(options.dialog) };
}

/** The selected tokens, or else the user's character. */
export function actingFigures({ selected }: Pick<Click, "selected">): Figure[] {
  const own: unknown = game.user.character;
  return selected.length === 0 && isOurActor(own) ? [figureOf(own)] : selected;
}

export const selectedOrParty = ({ selected }: Pick<Click, "selected">): Figure[] =>
  selected.length > 0 ? selected : figuresOf(party());

/** The targets that are not this actor's foes. The last enemy shot at is often still targeted. */
export function targetedFriends({ targeted }: Pick<Click, "targeted">, actor: AnyActor): Figure[] {
  const side = tokenOf(actor)?.disposition ?? actor.prototypeToken.disposition;
  return targeted.filter(({ token }) => (token?.disposition ?? 0) * side >= 0);
}
