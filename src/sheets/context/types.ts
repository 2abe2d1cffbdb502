import type { Section, SheetButton, Stat } from "../../ui/sections.js";
import type { Chip } from "../../ui/widgets.js";

/** Sections in one column, or two. */
export type Panel = Section[][];

export interface SheetView {
  header: {
    name: string;
    img: string | null;
    subtitle: string;
    chips?: Chip[];
    buttons?: SheetButton[];
    stats?: Stat[];
    scores?: Stat[];
  };
  panels: Record<string, Panel>;
  editing: boolean;
  limited?: boolean;
}
