/** A new tab, whose pages get the helpers that tests' scripts use. */
export async function openTab(context) {
  const page = await context.newPage();
  await page.addInitScript(() => {
    /** A token's actor, or else the directory's. */
    globalThis.who = (name) => canvas.scene?.tokens.getName(name)?.actor ?? game.actors.getName(name);
    globalThis.last = () => game.messages.contents.at(-1);
    globalThis.entry = async (pack, key) =>
      (await game.packs.get(`starthrow.${pack}`).getDocuments()).find(({ flags }) => flags.starthrow.key === key);
    globalThis.arm = async (actor, system, name = "Test gun") =>
      (await actor.createEmbeddedDocuments("Item", [{ name, type: "weapon", system }]))[0];
    globalThis.refusal = (promise) =>
      promise.then(
        () => "not refused",
        (error) => error.message,
      );
  });
  return page;
}

/** One user's browser tab at the table. */
export class Client {
  constructor(page) {
    this.page = page;
  }

  static async join(page, url, user, query = "") {
    const client = new Client(page);
    client.errors = [];
    client.page.on("pageerror", (error) => client.errors.push(error.stack));
    client.page.on("console", (message) => message.type() === "error" && client.errors.push(message.text()));
    await client.page.goto(`${url}?user=${user}&${query}`);
    await client.ready();
    return client;
  }

  async ready() {
    await this.page
      .waitForFunction(() => globalThis.game?.ready, null, { timeout: 15_000 })
      .catch((error) => {
        throw new Error(`${error.message}\n${this.errors.join("\n")}`);
      });
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  /** Runs a function in the page, as a macro would. */
  run(script, argument) {
    return this.page.evaluate(script, argument);
  }

  dice(...faces) {
    return this.run((scripted) => sandbox.dice(...scripted), faces);
  }

  idle() {
    return this.run(() => sandbox.idle());
  }

  hp(name) {
    return this.run((wanted) => who(wanted).system.hp.value, name);
  }

  statuses(name) {
    return this.run((wanted) => who(wanted).effects.contents.flatMap(({ statuses }) => [...statuses]), name);
  }

  set(key, value) {
    return this.run(([name, given]) => game.settings.set("starthrow", name, given).then(() => {}), [key, value]);
  }

  update(name, changes) {
    return this.run(
      ([wanted, given]) =>
        who(wanted)
          .update(given)
          .then(() => {}),
      [name, changes],
    );
  }

  messageCount() {
    return this.run(() => game.messages.size);
  }

  get cards() {
    return this.page.locator("#chat .st-card:not(.st-folded)");
  }

  get card() {
    return this.cards.last();
  }

  get dialog() {
    return this.page.locator(".st-dialog").last();
  }

  get notice() {
    return this.page.locator(".notification").last();
  }

  token(name) {
    return this.page.locator("#grid").getByRole("button", { name, exact: true });
  }

  /** Windows may cover the grid, so these click the token itself wherever it is. */
  async select(...names) {
    await this.run(() => canvas.tokens.releaseAll());
    for (const name of names) await this.token(name).dispatchEvent("click", { shiftKey: true });
  }

  async target(...names) {
    await this.run(() => [...game.user.targets].forEach((token) => token.setTarget(false)));
    for (const name of names) await this.token(name).dispatchEvent("click", { altKey: true, shiftKey: true });
  }

  /** Puts a token on a square. */
  move(name, column, row) {
    return this.run(
      ([wanted, x, y]) =>
        canvas.scene.tokens
          .getName(wanted)
          .update({ x, y })
          .then(() => {}),
      [name, column * 50, row * 50],
    );
  }

  async sheet(name, tab) {
    const id = await this.run(async (wanted) => (await who(wanted).sheet.render({ force: true })).id, name);
    const sheet = this.page.locator(`#${id}`);
    if (tab) await sheet.locator(".st-tabs").getByRole("button", { name: tab }).click();
    return sheet;
  }

  closeWindows() {
    return this.run(() =>
      Promise.all([...foundry.applications.instances.values()].map((app) => app.close())).then(() => {}),
    );
  }

  async say(text) {
    await this.page.getByLabel("Chat message").fill(text);
    await this.page.getByLabel("Chat message").press("Enter");
  }

  mode(label) {
    return this.page.getByLabel("Roll mode").selectOption({ label });
  }

  sidebar(tab) {
    return this.page.locator("#sidebar-tabs").getByRole("button", { name: tab }).click();
  }

  /** Drops a compendium entry ("pack/key") or an actor ("name") on an element, as a drag from the sidebar does. */
  async drop(what, place) {
    const dataTransfer = await this.page.evaluateHandle(async (wanted) => {
      const found = wanted.includes("/") ? await entry(...wanted.split("/")) : who(wanted);
      const transfer = new DataTransfer();
      transfer.setData("text/plain", JSON.stringify(found.toDragData()));
      return transfer;
    }, what);
    await place.dispatchEvent("drop", { dataTransfer });
  }
}

export const button = (scope, name) =>
  scope.getByRole("button", typeof name === "string" ? { name, exact: true } : { name });

export const row = (scope, name) =>
  scope.locator(".st-row:visible").filter({ has: scope.page().locator(".st-name", { hasText: name }) });

/** One person's line on a card. */
export const line = (card, name) =>
  card.locator(".st-entry").filter({ has: button(card.page(), `Find ${name} on the map`) });

export const openLine = (card, name) => button(line(card, name), /^Details for/).click();

/** Presses a button that is in one of a sheet's menus. */
export async function pick(sheet, menu, name) {
  await sheet.locator("summary", { hasText: menu }).click();
  await button(sheet, name).click();
}

export async function type(field, text) {
  await field.fill(text);
  await field.press("Tab");
}
