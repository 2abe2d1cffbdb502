/** A card's view is a title and a list of blocks, which one template draws from top to bottom. */

import { actorAt } from "../../data/lookup.js";
import type { Subject } from "../../data/subject.js";
import type { RolledDice } from "../../foundry/dice/rolls.js";
import type { Face } from "../../foundry/faces.js";
import { isOfParty } from "../../foundry/map/sides.js";
import { formatNumber, t } from "../../foundry/text/i18n.js";
import { successText } from "../../foundry/text/labels.js";
import type { Term } from "../../foundry/text/terms.js";
import type { Modifier } from "../../rules/modifiers.js";
import { type Card, nameOn } from "../../state/card.js";
import type { Field } from "../fields.js";
import { type Button, type Chip, chipsOf, type Line, type Maybe, present, type Tone } from "../widgets.js";

export interface VerdictLine {
  text: string;
  tone: Tone;
  icon?: string;
  aside?: string;
  /** What `aside` is. */
  term?: Term;
  /** Whom it is about. Hovering it highlights their token. */
  uuid?: string;
}

/** One line for one of several people, which opens to show its blocks. */
export interface Entry<Action extends string = never> extends Pick<Line<Action>, "value" | "result" | "button"> {
  key: string;
  uuid: string;
  name: string;
  face?: Face;
  /** A d20, in place of the face. */
  die?: number;
  /** The lines after it belong to it. */
  heading?: boolean;
  /** In place of `button`. */
  buttons?: Button<Action>[];
  /** Small print under the name. */
  sub?: string;
  /** Small print before the result. */
  remark?: string;
  blocks: Block<Action>[];
  /** How it starts, until the viewer opens or shuts it. */
  open?: boolean;
}

/** Another card, which answers this one and is drawn inside it. A view gives the id, and the frame adds the rest. */
interface Answer {
  id: string;
  blocks?: Block<string>[];
  tools?: Button<string>[];
}

/** A named track, such as a task's Progress. */
export interface Gauge {
  label: string;
  term: Term;
  text: string;
  tone: Tone;
  track: boolean[];
}

export type Block<Action extends string = never> =
  | { roll: { dice: { face: number; d20: boolean; dropped: boolean }[]; chips: Chip[]; total: string; wide: boolean } }
  | { verdict: VerdictLine }
  | { chips: Chip[] }
  | { lines: Line<Action>[] }
  | { entries: Entry<Action>[] }
  | { answer: Answer }
  | { note: string }
  | { html: string }
  | { track: boolean[] }
  | { bands: { label: string; reached: boolean }[] }
  | { gauges: Gauge[] }
  | { buttons: Button<Action>[]; status?: string; detail?: string; fields?: Field[] };

export interface CardView<Action extends string = never> {
  title: string;
  tag?: string;
  /** The picture of the weapon or item. */
  img?: string;
  /** A Font Awesome name, for a card that has no speaker. */
  icon?: string;
  /** The key of the rules page that explains the card. */
  rules?: string;
  tools?: Button<Action>[];
  blocks: Block<Action>[];
  /** The uuids of the actors, and the ids of the cards, whose changes alter this view. */
  watches?: string[];
}

const CHIPS_BESIDE_DICE = 1;

export function rollBlock(
  roll: RolledDice | undefined,
  modifiers: readonly Modifier[],
  total: number,
  extra: Chip[] = [],
): Block {
  const dice = (roll?.dice ?? []).flatMap(({ faces, results }) =>
    results.map(({ result, active }) => ({ face: result, d20: faces === 20, dropped: active === false })),
  );
  const chips = [...chipsOf(modifiers), ...extra];
  return { roll: { dice, chips, total: formatNumber(total), wide: chips.length > CHIPS_BESIDE_DICE } };
}

export const outcome = (success: boolean, text = successText(success)): VerdictLine => ({
  text,
  tone: success ? "good" : "bad",
  icon: success ? "check" : "xmark",
});

/** What goes badly for one of the party is bad news, and for anyone else good. */
export function toneFor(uuid: string, goesWell: boolean): Tone {
  const actor = actorAt(uuid);
  return goesWell === (actor !== null && isOfParty(actor)) ? "good" : "bad";
}

export const note = (text: Maybe<string>): Maybe<Block> => text && { note: text };

export function buttons<const Action extends string>(...given: Maybe<Button<Action>>[]): Maybe<Block<Action>> {
  const shown = present(...given);
  return shown.length > 0 && { buttons: shown };
}

export const undoButton = (key = ""): Button<"undo"> => ({
  action: "undo",
  key,
  label: t("Card.undo"),
  icon: "rotate-left",
});

/** Says who a hidden speaker is, to those who may know. */
export function hiddenNote(card: Card, speaker: Subject): Maybe<Block> {
  const name = nameOn(card, speaker);
  return note(speaker.hidden && name !== speaker.name && t("Card.hiddenSpeaker", { name }));
}
