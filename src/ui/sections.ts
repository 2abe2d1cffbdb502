/** The lists and sections that sheets, dialogs and windows draw with the shared partials. */

import type { Face } from "../foundry/faces.js";
import { formatNumber } from "../foundry/text/i18n.js";
import type { Term } from "../foundry/text/terms.js";
import type { Field } from "./fields.js";
import type { Button, Chip, Line, Tone } from "./widgets.js";

/** `live` keeps a button working on a sheet that the user cannot edit. */
export type LiveButton<Action extends string = never> = Button<Action> & { live?: boolean };

/** A quiet label over a big number. */
export interface Stat<Action extends string = never> {
  label: string;
  term?: Term;
  value?: string;
  /** Replaces the value. */
  input?: Field<Action>;
  /** Follows the value, in small print. */
  after?: string;
  meter?: { value: number; max: number; tone?: Tone };
  /** A mark for each point of a small pool, which is true while it is there to spend. */
  pips?: boolean[];
  over?: boolean;
  /** What the number is made of, for its tooltip. */
  parts?: string[];
}

export interface ListRow<Action extends string = never> {
  name: string;
  /** What a click on the name does. */
  open?: Pick<Button<Action>, "action" | "key">;
  itemId?: string;
  effectUuid?: string;
  seat?: string;
  img?: string | null;
  /** Drawn in place of `img`. */
  face?: Face;
  /** What a click on the face does. */
  openFace?: Pick<Button<Action>, "action" | "key" | "label">;
  /** A Font Awesome name, for a row with no picture. */
  icon?: string;
  /** A place that waits to be filled. */
  vacant?: boolean;
  sub?: string;
  /** What the words in `sub` mean, for its tooltip. */
  meanings?: string[];
  /** Longer text, under the row. */
  notes?: { label: string; text: string }[];
  /** Enriched text, under the row. */
  html?: string;
  chips?: Chip[];
  aside?: string;
  /** Figures for a section that has `columns`. */
  cells?: string[];
  fields?: Field<Action>[];
  buttons?: LiveButton<Action>[];
}

export interface Section<Action extends string = never> {
  /** Its `data-section`. */
  key?: string;
  title?: string;
  aside?: string;
  tools?: LiveButton<Action>[];
  stats?: Stat<Action>[];

  fields?: Field<Action>[];
  lines?: Line<Action>[];
  chips?: Chip[];
  columns?: string[];
  rows?: ListRow<Action>[];
  /** Shown when there are no rows. */
  empty?: string;
  text?: string;
  buttons?: LiveButton<Action>[];
  /** Small print at its foot. */
  notes?: { label: string; text: string }[];
}

export const budget = (label: string, { value, max }: { value: number; max: number }, term: Term): Stat => ({
  label,
  term,
  value: formatNumber(value),
  after: `/ ${formatNumber(max)}`,
  meter: { value, max, tone: "info" },
  over: value > max,
});

export const pipsOf = ({ value, max }: { value: number; max: number }): boolean[] =>
  Array.from({ length: Math.max(value, max) }, (_, index) => index < value);
