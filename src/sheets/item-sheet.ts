import { attempt } from "../foundry/notify.js";
import { Refusal } from "../rules/refusal.js";
import { droppedBy } from "../ui/drags.js";
import { actionsFrom } from "../ui/handlers.js";
import { dropEffect } from "./drops.js";
import { layoutOf } from "./frame.js";
import { ITEM_HANDLERS, ITEM_SAVERS, packInto } from "./item-handlers.js";
import { playable } from "./playable.js";
import { EFFECT_MENU } from "./row-menus.js";
import ItemSheetV2 = foundry.applications.sheets.ItemSheetV2;

export class StarthrowItemSheet extends playable(ItemSheetV2, ITEM_SAVERS, [EFFECT_MENU]) {
  static override DEFAULT_OPTIONS: object = {
    classes: ["st-one-page"],
    position: { width: 540, height: 560 },
    actions: actionsFrom((sheet: StarthrowItemSheet) => sheet.subject, ITEM_HANDLERS),
  };

  static override PARTS = layoutOf("page", "notes").PARTS;

  /** An item that nobody has described yet is a new one, and opens ready to be filled in. */
  override editing = this.subject.system.description === "";

  protected override async _onRender(...options: Parameters<ItemSheetV2["_onRender"]>): Promise<void> {
    await super._onRender(...options);
    // An item's sheet has no drag and drop of its own on v13. On v14 it has, and must not take the drop too.
    const page = this.isEditable && this.element.querySelector<HTMLElement>(".st-panel");
    if (!page) return;
    page.ondragover = (event) => event.preventDefault();
    page.ondrop = (event) => {
      event.stopPropagation();
      attempt(async () => this.#take(await droppedBy(event)));
    };
  }

  #take(dropped: unknown): Promise<unknown> {
    if (dropped instanceof ActiveEffect) return dropEffect(this.subject, dropped);
    if (this.subject.type === "kit") return packInto(this.subject, dropped);
    throw new Refusal("onlyEffects", { name: this.subject.name });
  }
}
