import { dropEffect } from "./drops.js";
import { attempt } from "../foundry/notify.js";
import { templatePath } from "../foundry/system.js";
import { Refusal } from "../rules/refusal.js";
import { droppedBy } from "../ui/drags.js";
import { actionsFrom } from "../ui/handlers.js";

import { sheetParts } from "./frame.js";
import { ITEM_HANDLERS, ITEM_SAVERS, packInto } from "./item-handlers.js";
import { playable } from "./playable.js";
import { EFFECT_MENU } from "./row-menus.js";

import ItemSheetV2 = foundry.applications.sheets.ItemSheetV2;

const Playable = playable(ItemSheetV2, ITEM_SAVERS, [EFFECT_MENU]);

export class StarthrowItemSheet extends Playable {
  static override DEFAULT_OPTIONS: object = {
    classes: ["st-item", "st-one-page"],
    position: { width: 540, height: 520 },
    actions: actionsFrom((sheet: StarthrowItemSheet) => sheet.subject, ITEM_HANDLERS),
  };

  static override PARTS = sheetParts("item", ["header", "page", "effects", "notes"]);

  /** An item that nobody has described yet is a new one, and opens ready to be filled in. */
  override editing = this.subject.system.description === "";

  /** Each type has a template of its own for the page. */
  protected override _configureRenderParts(
    ...options: Parameters<InstanceType<typeof Playable>["_configureRenderParts"]>
  ) {
    const parts = super._configureRenderParts(...options);
    return parts.page ? { ...parts, page: { template: templatePath(`sheets/item/${this.subject.type}`) } } : parts;
  }

  protected override async _onRender(...options: Parameters<ItemSheetV2["_onRender"]>): Promise<void> {
    await super._onRender(...options);
    // An item's sheet has no drag and drop of its own on v13. On v14 it has, and must not take the drop too.
    const page = this.isEditable && this.element.querySelector<HTMLElement>(".window-content");
    if (!page) return;
    page.ondragover = (event) => event.preventDefault();
    page.ondrop = (event) => {
      event.stopPropagation();
      attempt(async () => this.#take(await droppedBy(event)));
    };
  }

  async #take(dropped: unknown): Promise<unknown> {
    if (dropped instanceof ActiveEffect) return dropEffect(this.subject, dropped);
    if (this.subject.type === "kit") return packInto(this.subject, dropped);
    throw new Refusal("onlyEffects", { name: this.subject.name });
  }
}
