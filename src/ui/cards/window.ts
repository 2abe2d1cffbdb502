import { templatePath } from "../../foundry/system.js";
import type { Card } from "../../state/card.js";
import { show } from "../open.js";
import { StarthrowWindow } from "../window.js";
import { renderCard } from "./render.js";

/** A copy of a card, for when the log has moved on. The card redraws itself. */
class CardWindow extends StarthrowWindow {
  static override DEFAULT_OPTIONS = {
    classes: ["st-card-window"],
    position: { width: 320 },
  };

  static override PARTS = { body: { template: templatePath("card-window") } };

  protected override watched = ["deleteChatMessage", "canvasReady"];

  constructor(private readonly card: Card) {
    super();
  }

  override get title(): string {
    return game.i18n.localize(`TYPES.ChatMessage.${this.card.type}`);
  }

  protected view(): object {
    return {};
  }

  /** It would cover the next map, such as a deck that is boarded. */
  protected override onWatched(changed: unknown): void {
    const isOver = !(changed instanceof ChatMessage) && "outcome" in this.card.system && this.card.system.outcome;
    if (changed === this.card || isOver) void this.close();
  }

  protected override async _onRender(...options: Parameters<StarthrowWindow["_onRender"]>): Promise<void> {
    await super._onRender(...options);
    renderCard(this.card, this.element);
  }
}

const windows = new WeakMap<Card, CardWindow>();

export async function showCard(card: Card): Promise<void> {
  const window = windows.get(card) ?? new CardWindow(card);
  windows.set(card, window);
  await show(window);
}
