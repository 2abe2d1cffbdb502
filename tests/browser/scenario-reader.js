import { button, expect } from "./table.js";

async function choose({ page }, names) {
  const labels = [names].flat().map((name) => page.getByLabel(name, { exact: true }));
  const dialog = await page.locator(".st-dialog").filter({ has: labels[0] }).elementHandle();
  for (const label of labels) await label.check();
  await button(page.locator(".st-dialog"), "Choose").click();
  await dialog.waitForElementState("hidden");
}

/** A GM who has the scenario open, and puts no token on its map. */
export class Reader {
  constructor(gm) {
    this.gm = gm;
    this.journal = gm.page.locator(".journal").first();
  }

  async turnTo(page) {
    await button(this.journal.locator("nav"), page).dispatchEvent("click");
    await expect(this.journal.locator("h2").first()).toHaveText(page);
  }

  /** Follows a link, and says who acts and against whom. Other windows may cover the journal. */
  async follow(link, dice = [], { by, at } = {}) {
    await this.gm.dice(...dice);
    await button(this.journal, link).first().dispatchEvent("click");
    for (const names of [by, at].filter(Boolean)) await choose(this.gm, names);
  }

  async attack(_client, target, fire) {
    const count = await this.gm.messageCount();
    await fire();
    await expect.poll(() => this.gm.messageCount()).toBe(count + 1);
    await button(this.gm.card, "Add targets").click();
    await choose(this.gm, target);
  }

  checkAmmo(dice, by) {
    return this.follow("call for them", dice, { by });
  }

  // With no map there are no tokens and no turn tracker.
  place() {}
  beginCombat() {}

  name(text) {
    return this.journal.locator("a.content-link", { hasText: text }).first();
  }

  async open(text) {
    await this.name(text).dispatchEvent("click");
    return this.gm.page.locator(".st-sheet").filter({ has: this.gm.page.locator(".st-title", { hasText: text }) });
  }

  async drag(text, place) {
    const dataTransfer = await this.gm.page.evaluateHandle(() => new DataTransfer());
    await this.name(text).dispatchEvent("pointerdown");
    await this.name(text).dispatchEvent("dragstart", { dataTransfer });
    await place.dispatchEvent("drop", { dataTransfer });
  }
}

/** A GM who selects and targets tokens. */
export class MapReader extends Reader {
  place(squares) {
    return this.gm.run(async (wanted) => {
      const tokens = Object.entries(wanted).map(([name, [column, row]]) => ({
        ...sandbox.tokenDataOf(game.actors.getName(name), canvas.scene),
        name,
        x: column * 50,
        y: row * 50,
      }));
      await canvas.scene.createEmbeddedDocuments("Token", tokens);
    }, squares);
  }

  async follow(link, dice, { by, at } = {}) {
    if (by) await this.gm.select(...[by].flat());
    if (at) await this.gm.target(at);
    await super.follow(link, dice);
  }

  async attack(client, target, fire) {
    await client.target(target);
    await fire();
  }

  beginCombat(...names) {
    return this.gm.run(async (wanted) => {
      const combat = await Combat.create({ scene: canvas.scene.id, active: true });
      const tokens = wanted.map((name) => canvas.scene.tokens.getName(name));
      await combat.createEmbeddedDocuments(
        "Combatant",
        tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: canvas.scene.id })),
      );
      await combat.rollAll();
      await combat.startCombat();
    }, names);
  }

  async checkAmmo(dice) {
    await this.gm.dice(...dice);
    await this.gm.run(() => game.combats.contents[0].delete().then(() => {}));
  }
}
