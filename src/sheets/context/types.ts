import type { Field } from "../../ui/fields.js";
import type { ListRow, LiveButton, Section, Stat } from "../../ui/sections.js";
import type { Chip } from "../../ui/widgets.js";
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
export type SheetSection = Section<SheetAction>;
export type SheetStat = Stat<SheetAction>;

/** Sections in one column, or two. */
export type Panel = SheetSection[][];

export interface SheetView {
  header: {
    name: string;
    img: string | null;
    subtitle: string;
    /** The name has a saver of its own. */
    renames?: boolean;
    chips?: Chip[];
    buttons?: SheetButton[];
    stats?: SheetStat[];
    scores?: SheetStat[];
  };
  panels: Record<string, Panel>;
  editing: boolean;
  limited?: boolean;
  /** The panels that get a search box. */
  longLists?: Record<string, boolean>;
}
