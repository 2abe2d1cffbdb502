import { readFileSync } from "node:fs";
import { compileFunction } from "node:vm";
import { Window } from "happy-dom";
import { packAt } from "../../../sandbox/server/packs.js";
import { fromRoot } from "../../../tools/paths.js";
import { Dialog, words } from "./dialog.js";
import { BROWSER, BUNDLE, PACKS } from "./setup.js";

// Every browser that Foundry supports has these, and Node 20 does not.
Map.groupBy ??= (values, keyOf) =>
  [...values].reduce((groups, one) => groups.set(keyOf(one), [...(groups.get(keyOf(one)) ?? []), one]), new Map());
Promise.withResolvers ??= () => {
  const made = {};
  made.promise = new Promise((resolve, reject) => Object.assign(made, { resolve, reject }));
  return made;
};

const code = `"use strict"; return (async () => {${readFileSync(BUNDLE, "utf8")}\n})();`;
const runPage = compileFunction(code, ["globalThis"], { filename: BUNDLE });
export const packs = JSON.parse(readFileSync(PACKS, "utf8"));

async function fetch(path) {
  const text = path.startsWith("packs/")
    ? JSON.stringify(packAt(packs, `/${path}`))
    : readFileSync(fromRoot(path.replace("systems/starthrow/", "")), "utf8");
  return { ok: true, text: async () => text, json: async () => JSON.parse(text) };
}

const nameOf = (button) => button.getAttribute("aria-label") ?? words(button);

/** One user's tab. Its globals, such as `game` and `Hooks`, are its properties. */
export class Tab {
  /** The longest time that a message takes, each way. */
  latency = 0;
  /** How far this machine's clock is ahead. */
  skew = 0;
  #link;
  #window;

  constructor(table, user) {
    Object.assign(this, { table, user });
  }

  /** Loads the page, or loads it again. Whatever the old page had under way is lost. */
  async open() {
    const { table } = this;
    this.close();
    const link = (this.#link = table.connect(this));
    const storage = Object.entries({ ...this.localStorage });
    this.#window = new Window({ url: `http://127.0.0.1/?user=${this.user}` });
    const notices = (this.notices = []);
    const note = (text) => void notices.push(text.replace(/&#(\d+);/g, (_, mark) => String.fromCharCode(mark)));
    const globals = {
      notifications: { info: note, warn: note, error: (text) => table.errors.push(text) },
      ...Object.fromEntries(BROWSER.split(" ").map((name) => [name, this.#window[name]])),
      fetch,
      WebSocket: link.WebSocket,
      random: table.random,
      now: () => table.clock.now + this.skew,
      setTimeout: (run, wait = 0) => table.clock.at(table.clock.now + wait, () => link.alive && run()),
      clearTimeout: (cancel) => cancel?.(),
      reportError: (error) => table.errors.push(error),
      console: { ...console, error: (error) => table.errors.push(error) },
    };
    for (const [key, value] of storage) globals.localStorage.setItem(key, value);
    await runPage(globals);
    return Object.assign(this, globals, { api: globals.game.starthrow, lost: link.lost });
  }

  /** Loads the page again, and waits for whatever it finishes on the way in. */
  async reload() {
    await this.open();
    await this.table.idle();
  }

  close() {
    this.#link?.cut();
    void this.#window?.happyDOM.close();
  }

  /** Loses the connection as soon as this many more of this tab's writes have landed. */
  cutAfter(writes) {
    this.#link.writesLeft = writes;
  }

  get connected() {
    return this.#link.alive;
  }

  /** A token's actor, or else the directory's. */
  who(name) {
    return this.canvas.scene?.tokens.getName(name)?.actor ?? this.game.actors.getName(name);
  }

  get ilse() {
    return this.who("Ilse Varga");
  }

  get bram() {
    return this.who("Bram Okoro");
  }

  get ship() {
    return this.who("Kestrel");
  }

  get guard() {
    return this.who("Dock guard 1");
  }

  get cards() {
    return this.game.messages.contents;
  }

  /** This tab's own copy of a message. */
  card({ id } = this.cards.at(-1)) {
    return this.game.messages.get(id);
  }

  async entry(path) {
    const [pack, key] = path.split("/");
    const documents = await this.game.packs.get(`starthrow.${pack}`).getDocuments();
    return documents.find(({ flags }) => flags.starthrow.key === key);
  }

  /** Puts a copy of a compendium entry on an actor, as a macro would. */
  async give(actor, path, system = {}) {
    const data = this.foundry.utils.mergeObject((await this.entry(path)).toObject(), { system });
    return (await actor.createEmbeddedDocuments("Item", [data]))[0];
  }

  /** Runs the text of a script macro. */
  macro(command, console = {}) {
    const script = compileFunction(`return (async () => {${command}\n})();`, [
      "game",
      "canvas",
      "Hooks",
      "console",
      "event",
    ]);
    return script(this.game, this.canvas, this.Hooks, console);
  }

  select(...names) {
    this.canvas.tokens.releaseAll();
    for (const name of names) this.#token(name).control({ releaseOthers: false });
  }

  target(...names) {
    for (const token of this.canvas.tokens.placeables)
      token.setTarget(names.includes(token.name), { releaseOthers: false });
  }

  #token(name) {
    return this.canvas.tokens.placeables.find((token) => token.name === name);
  }

  async changeToken(name, changes) {
    await this.#token(name).document.update(changes);
    await this.table.idle();
  }

  /** Puts a new token of an actor on a square, as dragging it to the map does. */
  async place(actor, column = 0, row = 0) {
    const { scene } = this.canvas;
    const data = { ...this.sandbox.tokenDataOf(actor, scene), x: column * 50, y: row * 50 };
    const [token] = await scene.createEmbeddedDocuments("Token", [data]);
    await this.table.idle();
    return token;
  }

  /** Starts something as a click does, so that a refusal becomes a notice, and waits until it ends or asks. */
  async start(task) {
    (await this.load("foundry/notify")).attempt(task);
    await this.table.idle();
  }

  /** Types a command, or with "link", follows a journal's link to it. */
  async command(text, source = "typed") {
    const [, name, rest] = /^\/(\w+) ?(.*)/.exec(text);
    const { runCommand } = await this.load("ui/chat/commands");
    const { readClick } = await this.load("ui/click");
    await this.start(() => runCommand(name, rest, source, readClick()));
  }

  get dialog() {
    return this.window(".st-dialog");
  }

  window(selector) {
    const element = [...this.document.querySelectorAll(selector)].at(-1);
    return element && new Dialog(this, element);
  }

  dice(...faces) {
    this.sandbox.dice(...faces);
  }

  set(key, value) {
    return this.game.settings.set("starthrow", key, value);
  }

  async #draw(card) {
    return (await this.card(card).renderHTML()).querySelector(".st-card");
  }

  /** What a card says to this user. */
  async read(card) {
    return words(await this.#draw(card));
  }

  async buttons(card) {
    return [...(await this.#draw(card)).querySelectorAll("button")].map(nameOf);
  }

  /** Clicks a button on a card, and does not wait for what follows. */
  async click(card, name) {
    const buttons = [...(await this.#draw(card)).querySelectorAll("button")];
    const button = buttons.find((one) => (name.test ? name.test(nameOf(one)) : nameOf(one) === name));
    if (!button) throw new Error(`There is no ${name} among: ${buttons.map(nameOf).join(", ")}`);
    button.click();
  }

  async press(card, name) {
    await this.click(card, name);
    await this.table.idle();
  }
}
