import { everyoneOwns } from "../harness/reading.js";
import { Books } from "./books.js";
import { choicesFor } from "./moves.js";
import { Secrets } from "./secrets.js";
import { setUpTrade } from "./trading.js";

const SEATS = ["gm", "gm", "player1", "player2"];
const ODDS = { doubleClick: 0.15, cut: 0.05 };

/** Seats a GM in two tabs and two players, with some wounds, goods and Effort to play with. */
export async function setUp(table) {
  const tabs = [];
  for (const user of SEATS) tabs.push(await table.join(user));
  const [gm] = tabs;
  await gm.Actor.create({ name: "Spare", type: "character" });
  await gm.Actor.create({ name: "Extra", type: "npc", items: [{ name: "Trinket", type: "gear" }] });
  await gm.ship.createEmbeddedDocuments("Item", [{ name: "Gun", type: "weapon" }]);
  for (const hero of [gm.ilse, gm.bram]) {
    await gm.give(hero, "gear/healing-stim", { quantity: 3 });
    await hero.update({ system: { hp: { value: 9, max: 12 }, strain: { value: 2 } } });
  }
  const spit = {
    deals: "damage",
    dice: "1d4",
    save: "evasion",
    status: "blind",
    lasts: "rounds",
    uses: { per: "scene", max: 3 },
  };
  await gm.game.actors
    .getName("Dock guard")
    .createEmbeddedDocuments("Item", [{ name: "Spit", type: "ability", system: spit }]);
  await setUpTrade(gm);
  // Their cards go, or an Undo could reach back past the start of the game.
  await (await gm.api.useTechnique(gm.ilse.items.getName("Move Object"))).delete();
  await (await gm.api.attack(gm.bram.items.getName("Combat Rifle"), { targets: [] })).delete();
  await everyoneOwns(gm, gm.ship, gm.who("Gravtank"));
  const secrets = new Secrets();
  for (const tab of tabs) secrets.watch(tab);
  return { tabs, gm, secrets, books: new Books(gm, (await gm.entry("weapons/shotgun")).system.price) };
}

/** A refusal is an answer. Anything else is a fault. */
const unlessRefused = (table, name) => (error) => {
  if (!(error.reason ?? error.cause?.reason)) table.errors.push(new Error(`${name}: ${error.stack}`));
};

/** Takes random actions, which overlap. Resolves to how many were not refused, once every tab is back and at rest. */
export async function play(table, { tabs, books, secrets }, moves, actions) {
  const { random, clock } = table;
  const reloading = new Set();
  const reconnect = () => {
    for (const tab of tabs.filter((one) => !one.connected && !reloading.has(one))) {
      reloading.add(tab);
      void clock
        .wait(random.below(3000))
        .then(() => tab.open())
        .then(() => secrets.watch(tab))
        .then(() => reloading.delete(tab));
    }
  };

  const done = [];
  for (const tab of tabs) tab.latency = random.pick([5, 60, 300]);
  for (let taken = 0; taken < actions;) {
    await clock.wait(random.below(random.pick([20, 200, 1000])));
    reconnect();
    const [tab, name] = [random.pick(tabs), random.pick(Object.keys(moves))];
    if (reloading.has(tab)) continue;
    taken++;
    if (random() < ODDS.cut) tab.cutAfter(1 + random.below(4));
    const clicks = random() < ODDS.doubleClick ? 2 : 1;
    const move = async () => {
      const click = await moves[name](choicesFor(tab, books));
      const isSecret = tab.secretSince !== undefined;
      const results = Array.from({ length: clicks }, async () => {
        const result = await click();
        if (isSecret) secrets.note(result);
      });
      await Promise.all(results.map((result) => result.then(() => done.push(name), unlessRefused(table, name))));
    };
    void move().catch(unlessRefused(table, name));
  }

  await table.idle();
  for (const tab of tabs) Object.assign(tab, { latency: 0 }).cutAfter(Infinity);
  reconnect();
  await table.idle();
  return done;
}

/** Presses a button on every card that has it, newest first, until none has. */
export async function pressEverywhere(gm, names) {
  for (let pressed = true, passes = 0; pressed && passes < 8; passes++) {
    pressed = false;
    for (const card of gm.cards.toReversed()) {
      const name = (await gm.buttons(card)).find((one) => names.test(one));
      if (name) await gm.press(card, name);
      pressed ||= name !== undefined;
    }
  }
}
