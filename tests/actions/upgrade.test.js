// Worlds that were saved by earlier releases. The fixtures are never edited.
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { fromRoot } from "../../tools/paths.js";
import { clearLog, countOf, hpOf } from "./harness/reading.js";
import { clickSheet, viewOf } from "./harness/sheet.js";
import { onOneGeneration, refusal, Table } from "./harness/table.js";

const DAY = 86_400;
const PISTOL = "Semi-Auto Pistol";
const fixture = (name) => JSON.parse(readFileSync(fromRoot(`tests/fixtures/${name}.json`), "utf8"));

/** By world and card, what release 0.2 showed the GM and a player. */
const READINGS = fixture("released-0.2.0/cards");

const OLD_KEYS =
  /"(outgoing|received|abilityCard|undoneCards|passengers|commitments|taken|leftovers|markedAt|moves|takes)":/;

const cardOf = (tab, type, index = 0) => tab.cards.filter((card) => card.type === type).at(index);

/** Everything of value, and what every card says. */
async function summaryOf(gm) {
  const actors = [...gm.game.actors, ...gm.canvas.scene.tokens.map(({ actor }) => actor)].map((actor) => [
    actor.name,
    hpOf(actor),
    actor.system.credits,
    actor.items.map(({ name, system }) => `${name} ${system.quantity}`).sort(),
  ]);
  return { actors, time: gm.game.time.worldTime, cards: await Promise.all(gm.cards.map((card) => gm.read(card))) };
}

onOneGeneration((base, generation) => {
  const test = base.extend({
    async table({ core }, use) {
      const table = new Table(core, { world: fixture("world-format-2") });
      await use(table);
      await table.idle();
      table.close();
    },
  });

  base.for(Object.keys(READINGS))("the cards of %s read as they did, and no old key stays stored", async (name) => {
    const table = new Table(generation, { world: fixture(name) });
    const gm = await table.join("gm");
    const player = await table.join("player1");
    // An Undo may have given way to the reason that there is none. A band has gained its sentence, and a contest a Carry.
    const plain = (text) =>
      text
        .replace(/ (Undo|This card is too old to undo\.)$/, "")
        .replace(/ They (lay|run|stay|all|rush) [^.]+\./, "")
        .replace(/(?<=wins by \d+) Carry .\d/, "")
        .replace("Narrow success", "Success")
        .replace(/ \w+ \w+ Nothing to regain/g, "")
        .replace(" Target ", " Needs ")
        // A chase has gained a line for each seat, after its ladder.
        .replace(/(?<=^Chase: .*) (Beam Laser|Throw for the rest).*/, "");
    for (const [id, was] of Object.entries(READINGS[name])) {
      expect.soft(plain(await gm.read({ id }))).toBe(plain(was.gm));
      if (was.player) expect.soft(plain(await player.read({ id }))).toBe(plain(was.player));
    }
    expect(JSON.stringify(table.world).match(OLD_KEYS)?.[0]).toBeUndefined();

    const upgraded = JSON.stringify(table.world);
    await gm.reload();
    expect(JSON.stringify(table.world)).toBe(upgraded);
    table.close();
  });

  base.for(Object.keys(READINGS))(
    "a player who opens %s before the GM is told to wait, and writes nothing",
    async (name) => {
      const table = new Table(generation, { world: fixture(name) });
      const p1 = await table.join("player1");
      expect(p1.notices).toEqual([expect.stringContaining("as soon as a GM joins")]);
      expect(await refusal(() => p1.api.pay(p1.ilse, 5))).toBe("awaitsUpgrade");
      expect(await refusal(() => p1.api.throw(p1.ilse, "STR 8+"))).toBe("awaitsUpgrade");
      await p1.ilse.update({ "system.credits": 1 });
      expect(table.world).toEqual(fixture(name));

      await table.join("gm");
      await p1.ilse.update({ "system.credits": 1 });
      expect(p1.ilse.system.credits).toBe(1);
      table.close();
    },
  );

  test("an upgrade that is cut short gives the same world", { tags: "long" }, async ({ gm: whole }) => {
    const expected = await summaryOf(whole);

    for (let writes = 1, cut = true; cut; writes++) {
      const table = new Table(generation, { world: fixture("world-format-2") });
      const gm = table.seat("gm");
      const opening = gm.open();
      gm.cutAfter(writes);
      await Promise.race([opening, table.idle()]);
      await table.idle();
      // What follows the upgrade, such as a claim that has waited, is taken back if it is cut short.
      cut = gm.game.settings.get("starthrow", "formatVersion") < 3;
      await gm.reload();
      expect(await summaryOf(gm), `cut after ${writes}`).toEqual(expected);
      table.close();
    }
  });

  test("open loot is on a pile, a claim that waited is granted, and what was taken can go back", async ({ gm }) => {
    const loot = cardOf(gm, "loot", -1);
    expect(gm.cards.filter(({ type }) => type === "claim")).toEqual([]);
    expect(await gm.read(loot)).toContain("Ilse Varga: Healing Stim");
    await gm.press(loot, /^Put back. Bram/);
    await clearLog(gm);
    const pile = gm.fromUuidSync(loot.system.holder);
    expect({ pistols: countOf(pile, PISTOL), credits: pile.system.credits }).toEqual({ pistols: 2, credits: 101 });
  });

  test("a jump that waited still does once the log is cleared", async ({ gm }) => {
    const hp = gm.bram.system.hp.value;
    await clearLog(gm);
    await clickSheet(gm, gm.ship, "carryOut");
    expect(gm.game.time.worldTime / DAY).toBe(14);
    expect(gm.bram.system.hp.value).toBeGreaterThan(hp);
  });

  test("every card is undone, newest first, and the clock is back at the start", async ({ gm }) => {
    const refused = [];
    for (const card of gm.cards.toReversed()) {
      if (!(await gm.buttons(card)).includes("Undo") || card.type === "chase") continue;
      const reason = await refusal(() => gm.api.undo(card));
      if (reason !== "not refused") refused.push(`${card.type} ${reason}`);
    }
    expect(refused).toEqual(["report xpSpent"]);
    expect(gm.game.time.worldTime).toBe(0);
    expect(countOf(gm.guard, PISTOL)).toBe(1);
  });

  test("the first session's page begins at the upgrade, and an old chase ends with its scene", async ({ gm }) => {
    expect((await gm.api.endSession()).text.content).not.toContain("<h2>");
    await gm.game.time.advance(3600);
    expect(gm.cards.filter(({ type, system }) => type === "chase" && !system.outcome)).toEqual([]);
  });

  test("only the latest jump can be undone", async ({ gm }) => {
    expect(await refusal(() => gm.api.undo(cardOf(gm, "voyage")))).toBe("laterVoyage");
  });

  /** Opens the world of format 2 after some change to it. */
  async function openedAfter(change) {
    const world = fixture("world-format-2");
    const named = (name) => world.Actor.find((actor) => actor.name === name);
    change(world, named);
    return new Table(generation, { world }).join("gm");
  }

  function dropReceipts({ system: { ledger } }, cardId) {
    for (const key of Object.keys(ledger.receipts).filter((one) => one.includes(cardId))) {
      ledger.expired = Math.max(ledger.expired, ledger.receipts[key].cardTime);
      delete ledger.receipts[key];
    }
  }

  const storedCard = ({ ChatMessage }, type) => ChatMessage.find((card) => card.type === type);

  base("a finished jump whose crew have dropped their receipts waits for nothing", async () => {
    const gm = await openedAfter((world, named) => dropReceipts(named("Ilse Varga"), storedCard(world, "voyage")._id));
    expect(await gm.read(cardOf(gm, "voyage"))).not.toContain("Waiting");
    expect(await refusal(() => gm.api.undo(cardOf(gm, "voyage")))).toBe("expired");
  });

  base("loot that was undone long ago gets no pile", async () => {
    const gm = await openedAfter((world, named) => {
      const { system } = storedCard(world, "loot");
      Object.assign(system, { closed: true, moves: {} });
      system.steps[0].uuid = `Actor.${named("Sergeant Pruitt")._id}`;
      named("Sergeant Pruitt").system.ledger.expired = Number.MAX_SAFE_INTEGER;
    });
    expect(gm.fromUuidSync(cardOf(gm, "loot").system.holder)).toBeFalsy();
    expect(await gm.read(cardOf(gm, "loot"))).toContain("Undone");
  });

  base("a rest whose characters have been deleted does not move the clock again", async () => {
    const gm = await openedAfter((world) => {
      const { system } = world.ChatMessage.find((card) => card.system.occasion === "rest");
      for (const step of system.steps) step.uuid = "Actor.0000000000000000";
    });
    expect(await gm.read(cardOf(gm, "report", 2))).not.toContain("Finish");
    expect(gm.game.time.worldTime / DAY).toBe(8);
  });

  test("a handover and a seat that waited can be allowed, and the account is whole", async ({ gm }) => {
    const lines = (await viewOf(gm, gm.ship)).account.receipts.map(({ name }) => name);
    expect(lines).toContainEqual(expect.stringContaining("Jump to Harrow"));
    await gm.press(cardOf(gm, "transfer", -1), "Complete the move");
    await gm.press(cardOf(gm, "seat"), "Allow it");
    expect(await gm.read(cardOf(gm, "transfer", -1))).toContain("Moved");
    expect(await gm.read(cardOf(gm, "seat"))).toContain("Allowed");
  });
});
