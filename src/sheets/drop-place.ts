import { currentRollMode } from "../foundry/compat.js";
import type { ModeOption } from "../state/modes.js";

/** Where on a sheet something has landed, and the roll mode at that moment. */
export interface DropPlace extends ModeOption {
  tab?: string | undefined;
  seat?: string | undefined;
  itemId?: string | undefined;
}

export function dropPlaceOf(element: Element): DropPlace {
  const around = (selector: string) => element.closest<HTMLElement>(selector)?.dataset;
  return {
    mode: currentRollMode(),
    tab: around("[data-tab]")?.tab,
    seat: around("[data-seat]")?.seat,
    itemId: around("[data-item-id]")?.itemId,
  };
}
