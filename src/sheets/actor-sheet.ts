import type { AnyActor } from "../data/lookup.js";
import { dragTest } from "../features/gm-tools/index.js";
import { warn } from "../foundry/notify.js";
import { actionsFrom } from "../ui/handlers.js";
import { ACTOR_HANDLERS, ACTOR_SAVERS } from "./actor-handlers.js";
import { dropPlaceOf } from "./drop-place.js";
import { drop } from "./drops.js";
import { playable } from "./playable.js";
import { EFFECT_MENU, ITEM_MENU } from "./row-menus.js";

import ActorSheetV2 = foundry.applications.sheets.ActorSheetV2;

class DroppableSheet extends ActorSheetV2 {
  protected override async _onRender(...options: Parameters<ActorSheetV2["_onRender"]>): Promise<void> {
    await super._onRender(...options);
    for (const row of this.element.querySelectorAll<HTMLElement>("[data-drag-test]")) {
      row.ondragstart = (event) => dragTest(event, this.actor as AnyActor, row.dataset.dragTest ?? "");
    }
  }

  /** Someone who only observes can still hand gear over, through a card for the GM. */
  protected override _canDragDrop(): boolean {
    return !this.actor.pack || this.isEditable;
  }

  protected override async _onDropDocument(
    ...[event, dropped]: Parameters<ActorSheetV2["_onDropDocument"]>
  ): Promise<null> {
    const place = dropPlaceOf(event.target as Element);
    const foundrysOwn = this.isEditable && dropped instanceof Item && dropped.parent === this.actor;
    try {
      await (foundrysOwn ? super._onDropDocument(event, dropped) : drop(this.actor as AnyActor, dropped, place));
      return null;
    } catch (error) {
      return warn(error);
    }
  }
}

export class StarthrowActorSheet extends playable(DroppableSheet, ACTOR_SAVERS, [ITEM_MENU, EFFECT_MENU]) {
  static override DEFAULT_OPTIONS: object = {
    actions: actionsFrom((sheet: StarthrowActorSheet) => sheet.subject, ACTOR_HANDLERS),
  };

  constructor(options: { document: Actor.Implementation }) {
    super({ ...options, ...(options.document.limited && { position: { width: 360, height: "auto" as const } }) });
  }
}
