// The law of secrets: a bystander's screen shows nothing of what was done in a secret roll mode.
import { expect } from "vitest";
import { viewOf } from "../harness/sheet.js";

/** The destination of every jump that is made in a secret mode. */
export const HIDEOUT = "Hideout";

/** The throws of a chase or a task are as public as its card. */
const isExempt = ({ system }) => system.isPartOfScene;

const LONGEST_ACTION = 20_000;

export class Secrets {
  #ids = new Set();

  /**
   * Notes each roll that a tab posts while its user has had a secret mode picked for as long as any action lasts.
   * A roll that answers a public card counts too.
   */
  watch(tab) {
    tab.Hooks.on("starthrow.roll", (card) => {
      if (tab.table.clock.now - (tab.secretSince ?? Infinity) > LONGEST_ACTION && !isExempt(card))
        this.#ids.add(card.id);
    });
  }

  /** Notes the card that a call resolves to, if the call began in a secret mode. */
  note(card) {
    if (card?.rolls?.length > 0 && !isExempt(card)) this.#ids.add(card.id);
  }

  async expectKeptFrom(bystander) {
    const secret = bystander.cards.filter(({ id }) => this.#ids.has(id));
    for (const card of secret) expect(await bystander.read(card), card.type).toBe("A secret roll");
    const screen = [
      ...(await Promise.all(bystander.cards.map((card) => bystander.read(card)))),
      JSON.stringify(await viewOf(bystander, bystander.who("Trader"))),
      ...bystander.notices,
    ];
    expect(screen.filter((text) => text.includes(HIDEOUT))).toEqual([]);
  }
}
