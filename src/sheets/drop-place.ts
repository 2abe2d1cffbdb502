/** Where on a sheet something has landed. */
export interface DropPlace {
  tab?: string | undefined;
  seat?: string | undefined;
  itemId?: string | undefined;
}

export function placeOf(element: Element): DropPlace {
  const around = (selector: string) => element.closest<HTMLElement>(selector)?.dataset;
  return {
    tab: around("[data-tab]")?.tab,
    seat: around("[data-seat]")?.seat,
    itemId: around("[data-item-id]")?.itemId,
  };
}
