/** A sheet's view is a header and panels of sections, which the sheet templates draw. */
import { formatNumber } from "../foundry/text/i18n.js";
import type { Field } from "./fields.js";
import type { Button, Chip, Line } from "./widgets.js";

/** `live` keeps a button working on a sheet that the user cannot edit. */
export type LiveButton<Action extends string = never> = Button<Action> & { live?: boolean };

/** A box with a label and a big number. */
export interface Stat<Action extends string = never> {
  label: string;
  value?: string;
  /** Replaces the value. */
  input?: Field<Action>;
  /** Follows the value, in small print. */
  after?: string;
  /** Follows the value, such as a ship's flight state. */
  choice?: Field<Action>;
  meter?: { value: number; max: number };
  over?: boolean;
  /** What the number is made of, for its tooltip. */
  parts?: string[];
  /** Makes the whole box a button. */
  button?: LiveButton<Action>;
  /** The key of a throw or a save, for dragging to the hotbar. */
  drag?: string;
}

export interface ListRow<Action extends string = never> {
  name: string;
  /** What a click on the name does. */
  open?: Pick<Button<Action>, "action" | "key">;
  itemId?: string;
  effectUuid?: string;
  seat?: string;
  img?: string | null;
  sub?: string;
  /** Longer text, under the row. */
  notes?: { label: string; text: string }[];
  chips?: Chip[];
  aside?: string;
  /** Figures for a section that has `columns`. */
  cells?: string[];
  fields?: Field<Action>[];
  buttons?: LiveButton<Action>[];
}

export interface Section<Action extends string = never> {
  title?: string;
  aside?: string;
  tools?: LiveButton<Action>[];
  stats?: Stat<Action>[];
  skills?: { key: string; label: string; value: string; parts: string[]; trained: boolean }[];
  fields?: Field<Action>[];
  lines?: Line<Action>[];
  chips?: Chip[];
  columns?: string[];
  rows?: ListRow<Action>[];
  /** Shown when there are no rows. */
  empty?: string;
  text?: string;
  buttons?: LiveButton<Action>[];
  editor?: { name: string; source: string; html: string; uuid: string };
}

export const budget = (label: string, { value, max }: { value: number; max: number }): Stat => ({
  label,
  value: formatNumber(value),
  after: `/ ${formatNumber(max)}`,
  meter: { value, max },
  over: value > max,
});
