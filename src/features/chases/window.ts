import { SYSTEM_ID, templatePath } from "../../foundry/system.js";
import { renderCard } from "../../ui/cards/render.js";
import { show } from "../../ui/open.js";
import { StarthrowWindow } from "../../ui/window.js";
import type { Chase } from "./places.js";

/** A copy of a chase's card, for when the log has moved on. The card redraws itself. */
class ChaseWindow extends StarthrowWindow {
  static override DEFAULT_OPTIONS = {
    id: `${SYSTEM_ID}-chase`,
    classes: ["st-chase"],
    window: { title: "TYPES.ChatMessage.chase" },
    position: { width: 320 },
  };

  static override PARTS = { body: { template: templatePath("chase") } };

  protected override watched = ["deleteChatMessage"];

  constructor(public card: Chase) {
    super();
  }

  protected view(): object {
    return {};
  }

  protected override onWatched(message: unknown): void {
    if (message === this.card) void this.close();
  }

  protected override async _onRender(...options: Parameters<StarthrowWindow["_onRender"]>): Promise<void> {
    await super._onRender(...options);
    renderCard(this.card, this.element);
  }
}

let shown: ChaseWindow | undefined;

export async function showChase(card: Chase): Promise<void> {
  await show(Object.assign((shown ??= new ChaseWindow(card)), { card }));
}
