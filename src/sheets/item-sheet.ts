import { attempt } from "../foundry/notify.js";
import { actionsFrom } from "../ui/handlers.js";
import { layoutOf } from "./frame.js";
import { ITEM_HANDLERS, ITEM_SAVERS, packInto } from "./item-handlers.js";
import { playable } from "./playable.js";
import ItemSheetV2 = foundry.applications.sheets.ItemSheetV2;

export class StarthrowItemSheet extends playable(ItemSheetV2, ITEM_SAVERS) {
  static override DEFAULT_OPTIONS: object = {
    classes: ["st-one-page"],
    position: { width: 540, height: "auto" },
    actions: actionsFrom((sheet: StarthrowItemSheet) => sheet.subject, ITEM_HANDLERS),
  };

  static override PARTS = layoutOf("page", "notes").PARTS;

  /** An item that nobody has described yet is a new one, and opens ready to be filled in. */
  override editing = this.subject.system.description === "";

  protected override async _onRender(...options: Parameters<ItemSheetV2["_onRender"]>): Promise<void> {
    await super._onRender(...options);
    // An item's sheet has no drag and drop of its own on v13.
    const page = this.subject.type === "kit" && this.isEditable && this.element.querySelector<HTMLElement>(".st-panel");
    if (!page) return;
    page.ondragover = (event) => event.preventDefault();
    page.ondrop = (event) => attempt(() => packInto(this.subject, event));
  }
}
