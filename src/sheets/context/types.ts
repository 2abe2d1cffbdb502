import type { Field } from "../../ui/fields.js";
import type { ListRow, LiveButton, Stat } from "../../ui/sections.js";
import type { ACTOR_HANDLERS, ACTOR_SAVERS } from "../actor-handlers.js";
import type { ITEM_HANDLERS, ITEM_SAVERS } from "../item-handlers.js";

/** Every button and saver that a sheet has, so that a misspelt one does not compile. */
export type SheetAction = keyof (typeof ACTOR_HANDLERS &
  typeof ACTOR_SAVERS &
  typeof ITEM_HANDLERS &
  typeof ITEM_SAVERS);

export type SheetButton = LiveButton<SheetAction>;
export type SheetField = Field<SheetAction>;
export type SheetRow = ListRow<SheetAction>;
export type SheetStat = Stat<SheetAction>;

/** One cell of a strip, which rolls a throw or a save. */
export interface Roller {
  action: SheetAction;
  key: string;
  label: string;
  value: string;
  parts: string[];
  /** What it is, for its tooltip. */
  meanings: string[];
  /** A focus or another talent counts on it. */
  hasFocus?: boolean;
  /** In edit mode, the score in its place. */
  input?: SheetField;
}

/** What each part of a sheet draws, by the name of its template. */
export type Parts<Subject> = Record<string, (subject: Subject, editing: boolean) => object | Promise<object>>;
