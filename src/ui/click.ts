import { isDead, isOurActor } from "../data/lookup.js";
import { currentRollMode, ROLL_MODES, toRollMode } from "../foundry/compat.js";
import {
  type Figure,
  figureOf,
  figuresOf,
  isShown,
  party,
  selectedFigures,
  withActors,
} from "../foundry/map/tokens.js";
import { setting } from "../foundry/settings.js";
import { isOneOf } from "../rules/keys.js";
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
  /** The words on that link. */
  label?: string;
  /** There are tokens to select and to target. */
  hasMap: boolean;
}

/** A token can stay targeted after it has been hidden. */
export const currentTargets = (): Figure[] =>
  withActors([...game.user.targets].map(({ document }) => document).filter(isShown));

export const readClick = (event?: { shiftKey?: boolean }): Click => ({
  mode: currentRollMode(),
  targeted: currentTargets(),
  selected: selectedFigures(),
  hasMap: (canvas.scene?.tokens.size ?? 0) > 0,
  dialog: Boolean(event?.shiftKey) !== setting("dialogFirst"),
});

/** The options of an API call, as a macro gives them. */
export type Options<Own = object> = Omit<Own, keyof Click> & { mode?: unknown; dialog?: boolean };

const FLAGS =
  "dialog apply area force internal nonLethal each leave hideTarget hideResults passTime charted dogfight random".split(
    " ",
  );
const TEXTS = ["destination", "name", "purpose", "reason"];

/** A number is checked where it is used, against its own limits. */
function readOption([key, value]: [string, unknown]): [string, unknown][] {
  const isFlag = FLAGS.includes(key);
  if (value === undefined || value === null) return [];
  if (isFlag ? !isOneOf<unknown>([true, false, 0, 1], value) : TEXTS.includes(key) && typeof value !== "string")
    throw new Refusal(isFlag ? "notAFlag" : "notAText", { option: key });
  return [[key, isFlag ? Boolean(value) : value]];
}

/** A macro's options, with its click for whatever they leave out. */
export function withClick<Given extends Options>(
  click: Click,
  given: Given | undefined,
): Omit<Given, keyof Click> & Click {
  if (given !== undefined && (typeof given !== "object" || Array.isArray(given))) throw new Refusal("notOptions");
  const options = Object.fromEntries(Object.entries(given ?? {}).flatMap(readOption)) as Given;
  const isModeNamed = options.mode !== undefined;
  const mode = isModeNamed ? toRollMode(options.mode) : click.mode;
  if (!mode) throw new Refusal("notAChoice", { value: String(options.mode), choices: ROLL_MODES.join(", ") });
  return { ...options, ...click, mode, isModeNamed, dialog: options.dialog ?? false };
}

/** The selected tokens, or else the user's character. */
export function actingFigures({ selected }: Pick<Click, "selected">): Figure[] {
  const own: unknown = game.user.character;
  return selected.length === 0 && isOurActor(own) ? [figureOf(own)] : selected;
}

/** The living among the selected tokens, or else the party. */
export function selectedOrParty({ selected }: Pick<Click, "selected">): Figure[] {
  const living = selected.filter(({ actor }) => !isDead(actor));
  return living.length > 0 ? living : figuresOf(party());
}
