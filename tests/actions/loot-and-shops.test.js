import { expect } from "vitest";
import { addEffect, clearLog, countOf, everyoneOwns } from "./harness/reading.js";
import { dropOn, viewOf, worldCopy } from "./harness/sheet.js";
import { atEveryCut, onOneGeneration, refusal } from "./harness/table.js";
import { checkOut, postShop } from "./harness/trade.js";

const PISTOL = "Semi-Auto Pistol";
const guardsOf = (tab) => [1, 2].map((number) => tab.who(`Dock guard ${number}`));
const pistols = (...actors) => actors.map((actor) => countOf(actor, PISTOL));

async function postLoot(gm) {
  await gm.api.pay(gm.guard, 101);
  await gm.give(gm.guard, "weapons/knife", { natural: true });
  const card = await gm.api.loot(guardsOf(gm));
  await gm.table.idle();
  return card;
}

const giveShells = (actor, quantity, used) =>
  actor.createEmbeddedDocuments("Item", [{ type: "gear", name: "Shells", system: { rounds: 20, quantity, used } }]);

const shellsOf = ({ items }) =>
  items
    .filter(({ name }) => name === "Shells")
    .reduce((sum, { system }) => sum + system.quantity * 20 - system.used, 0);

onOneGeneration((test, generation) => {
  test("loot is stacked, claimed, split and stowed, and Undo puts it all back", async ({ gm, p1, p2 }) => {
    const card = await postLoot(gm);
    const purses = () => [gm.ilse, gm.bram, gm.guard].map(({ system }) => system.credits);
    const [ilse, bram] = purses();
    expect(await p1.read(card)).toMatch(/2 × Semi-Auto Pistol.*101 Cr/);
    expect([await p1.read(card), await p1.buttons(card)]).toEqual([
      expect.not.stringContaining("Knife"),
      expect.not.arrayContaining(["Undo", "Split evenly"]),
    ]);
    await p2.press(card, `Take one ${PISTOL}`);
    await gm.press(card, "Split evenly");
    gm.select("Kestrel");
    await gm.press(card, "The rest to the ship");
    expect(pistols(gm.bram, gm.ship, ...guardsOf(gm))).toEqual([1, 1, 0, 0]);
    expect(purses()).toEqual([ilse + 51, bram + 50, 0]);
    expect(gm.cards.length).toBe(1);
    await gm.press(card, "Undo");
    expect([pistols(gm.bram, gm.ship, ...guardsOf(gm)), purses()]).toEqual([
      [0, 0, 1, 1],
      [ilse, bram, 101],
    ]);
  });

  test("of two who claim the last one, the first has it and the other is told", async ({ gm, p1, p2, table }) => {
    await table.join("gm");
    const card = await gm.api.loot(gm.guard);
    await table.atOnce(...[p1, p2].map((tab) => () => tab.click(card, `Take one ${PISTOL}`)));
    expect([pistols(gm.ilse, gm.bram), await p2.read(p2.card())]).toEqual([
      [1, 0],
      expect.stringContaining(`has gone: ${PISTOL}`),
    ]);
  });

  test("a claim waits for the GM, and outlives the tokens", async ({ gm, p1, table }) => {
    const card = await postLoot(gm);
    for (const { token } of guardsOf(gm)) await token.delete();
    gm.close();
    await table.idle();
    await p1.press(card, "Take all");
    expect(pistols(p1.ilse)).toEqual([0]);
    await gm.reload();
    expect([pistols(p1.ilse), p1.cards.length]).toEqual([[2], 1]);
  });

  test("a claim for someone else's actor, from another, or on a whispered card moves nothing", async ({
    gm,
    p1,
    table,
  }) => {
    const open = await gm.api.loot(gm.guard);
    const whispered = await gm.api.loot(gm.who("Dock guard 2"), [], { mode: "gm" });
    await table.idle();
    const pileOf = ({ system }) => p1.fromUuidSync(system.holder);
    for (const [card, from, to, quantity] of [
      [open, pileOf(open), p1.bram, 1],
      [open, pileOf(open), p1.ilse, 0],
      [open, p1.who("Dock guard 3"), p1.ilse, 1],
      [whispered, pileOf(whispered), p1.ilse, 1],
    ]) {
      const goods = [{ id: from.items.getName(PISTOL).id, quantity }];
      const system = { source: card.id, from: { uuid: from.uuid }, to: { uuid: to.uuid }, goods };
      await p1.ChatMessage.create({ type: "claim", system });
    }
    await table.idle();
    expect(pistols(gm.ilse, gm.bram)).toEqual([0, 0]);
    expect(gm.cards.filter(({ system }) => system.refusal)).toHaveLength(4);
    expect(await refusal(() => p1.api.loot(p1.guard, p1.ilse))).toBe("notOwner");
  });

  test("loot that has been sold is not taken back, and the fallen are looted once", async ({ gm }) => {
    const card = await gm.api.loot(guardsOf(gm), gm.bram);
    await checkOut(gm, gm.bram, {}, { sold: { [PISTOL]: 1 } });
    expect(await refusal(() => gm.api.undo(card))).toBe("noLongerHas");
    expect(await refusal(() => gm.api.loot(guardsOf(gm)))).toBe("nothingToLoot");
    expect(pistols(gm.bram, gm.guard)).toEqual([1, 0]);
  });

  test("loot that is cut short is with the fallen, on the card or with its taker", () =>
    atEveryCut(generation, async (table, writes) => {
      const gm = await table.join("gm");
      const cut = await table.cutShort(gm, writes, () => gm.api.loot(gm.guard, gm.bram));
      const onCard = (gm.cards.length > 0 ? await gm.buttons(gm.card()) : []).filter(
        (name) => name === `Take one ${PISTOL}`,
      ).length;
      expect([...pistols(gm.guard, gm.bram), onCard].sort((a, b) => a - b)).toEqual([0, 0, 1]);
      return cut;
    }));

  test("a basket buys and sells at once, on one card for the GM that can be undone", async ({ gm, p1, p2 }) => {
    await checkOut(p1, p1.ilse, { Shotgun: 2 }, { sold: { "Laser Rifle": 1 } });
    await gm.table.idle();
    const state = () => [gm.ilse.system.credits, countOf(gm.ilse, "Shotgun"), countOf(gm.ilse, "Laser Rifle")];
    expect(state()).toEqual([420, 2, 0]);
    expect(await gm.read(gm.card())).toEqual(expect.stringMatching(/2 × Shotgun −100 Cr Sold: Laser Rifle \+150 Cr/));
    expect(p2.card().isContentVisible).toBe(false);
    await p1.press(p1.card(), "Undo");
    expect(state()).toEqual([370, 0, 1]);
    expect([await refusal(() => checkOut(p1, p1.ilse, { Shotgun: 8 })), state()]).toEqual([
      "cannotAfford",
      [370, 0, 1],
    ]);
  });

  test("a ship pays its hull's price, and what a player takes free is on a card", async ({ gm, p1 }) => {
    await gm.api.pay(gm.ship, 100_000);
    await everyoneOwns(gm, gm.ship);
    const drive = (await gm.entry("fittings/jump-drive-2")).name;
    await checkOut(p1, p1.ship, { [drive]: 1 });
    await dropOn(p1, p1.ship, "fittings/jump-drive-3");
    expect(gm.ship.system.credits).toBe(0);
    expect(gm.ship.system.jumpRating).toBe(3);
    expect(await gm.read(gm.card())).toEqual(expect.stringContaining("Taken free"));
  });

  test("the catalogue has what the user can see, and a world copy takes an entry's place", async ({ gm, p1 }) => {
    await worldCopy(gm, "weapons/shotgun", { system: { price: 7 }, ownership: { default: 2 } });
    await gm.Item.create({ name: "Secret", type: "gear" });
    await gm.table.idle();
    const { readCatalogue, waresFor } = await p1.load("features/trade/shops/wares");
    const items = waresFor(p1.ilse, null, await readCatalogue()).map(({ item }) => item);
    expect(
      items.filter(({ name }) => /^(Shotgun|Secret|Beam Laser|Workshop)$/.test(name)).map(({ system }) => system.price),
    ).toEqual([7]);
  });

  test("a posted shop has its own rates, and its last item goes to one buyer", async ({ gm, p1, p2, table }) => {
    const shop = await postShop(gm);
    const before = gm.bram.system.credits;
    await table.atOnce(
      () => checkOut(p1, p1.ilse, { Shotgun: 1 }, { shop, sold: { "Laser Rifle": 1 } }),
      () => checkOut(p2, p2.bram, { Shotgun: 1 }, { shop }),
    );
    const [ilse, bram] = [gm.ilse, gm.bram].map((actor) => countOf(actor, "Shotgun"));
    expect(ilse + bram).toBe(1);
    expect(gm.ilse.system.credits).toEqual(370 - 70 * ilse);
    expect(gm.bram.system.credits).toEqual(before - 100 * bram);
    expect(await p1.read(shop)).toContain("Sold out");
  });

  test("a basket that loses the last shotgun sells nothing either", async ({ gm, p1, p2, table }) => {
    const shop = await postShop(gm);
    await gm.api.pay(gm.bram, 100);
    gm.close();
    await table.idle();
    await checkOut(p2, p2.bram, { Shotgun: 1 }, { shop });
    await checkOut(p1, p1.ilse, { Shotgun: 1 }, { shop, sold: { "Laser Rifle": 1 } });
    await gm.reload();
    expect(countOf(gm.bram, "Shotgun")).toBe(1);
    expect({ rifles: countOf(gm.ilse, "Laser Rifle"), credits: gm.ilse.system.credits }).toEqual({
      rifles: 1,
      credits: 370,
    });
    expect(await p1.read(p1.card())).toContain("The last of that has gone: Shotgun");
  });

  test("a buyer from a limited stock gets a card, whose Undo gives the shop its goods back", async ({
    gm,
    p1,
    table,
  }) => {
    const shop = await postShop(gm);
    await checkOut(p1, p1.ilse, { Shotgun: 1 }, { shop });
    await table.idle();
    expect(await p1.read(p1.card())).toMatch(/Stall.*Shotgun −100 Cr/);
    await p1.press(p1.card(), "Undo");
    expect({ shotguns: countOf(gm.ilse, "Shotgun"), credits: gm.ilse.system.credits }).toEqual({
      shotguns: 0,
      credits: 370,
    });
    expect(await p1.read(p1.card())).toContain("Undone");
    expect(await p1.read(shop)).not.toContain("Sold");
  });

  test.for(["kept", "cleared"])("a purchase that is cut short loses nothing, with the log %s", (log) =>
    atEveryCut(generation, async (table, writes) => {
      const [gm, p1] = [await table.join("gm"), await table.join("player1")];
      const shop = await postShop(gm);
      gm.cutAfter(writes);
      await checkOut(p1, p1.ilse, { Shotgun: 1 }, { shop });
      await table.idle();
      const cut = !gm.connected;
      const other = await table.join("gm");
      if (log === "cleared") await clearLog(other);
      await other.reload();
      const bought = countOf(other.ilse, "Shotgun");
      const pile = other.fromUuidSync(shop.system.holder);
      expect([bought + (pile ? countOf(pile, "Shotgun") : 0), other.ilse.system.credits]).toEqual([
        1,
        370 - 100 * bought,
      ]);
      return cut;
    }),
  );

  test("a sold-out shop gets its goods back from an Undo that no GM saw, when the log is cleared", async ({
    gm,
    p1,
    table,
  }) => {
    const shop = await postShop(gm);
    await checkOut(p1, p1.ilse, { Shotgun: 1 }, { shop });
    await table.idle();
    gm.close();
    await table.idle();
    await p1.press(p1.card(), "Undo");
    const later = await table.join("gm");
    await clearLog(later);
    expect([later.ilse, later.fromUuidSync(shop.system.holder)].map((one) => countOf(one, "Shotgun"))).toEqual([0, 1]);
  });

  test("Take all gives what is left, when one thing has gone", async ({ gm, p1, p2, table }) => {
    await giveShells(gm.guard, 1, 0);
    const card = await gm.api.loot(gm.guard);
    gm.close();
    await table.idle();
    await p2.press(card, `Take one ${PISTOL}`);
    await p1.press(card, "Take all");
    await gm.reload();
    expect(pistols(gm.ilse, gm.bram)).toEqual([0, 1]);
    expect(shellsOf(gm.ilse)).toBe(20);
  });

  test("a player's macro loots her own actors, though she cannot create a pile", async ({ gm, p1 }) => {
    await everyoneOwns(gm, gm.game.actors.getName("Dock guard"));
    const card = await p1.api.loot(guardsOf(p1), p1.ilse);
    expect(pistols(p1.ilse, ...guardsOf(p1))).toEqual([2, 0, 0]);
    await p1.api.undo(card);
    expect(pistols(p1.ilse, ...guardsOf(p1))).toEqual([0, 1, 1]);
  });

  test("two tabs that split the credits at once split them once", async ({ gm, table }) => {
    const other = await table.join("gm");
    const card = await postLoot(gm);
    const before = gm.bram.system.credits;
    await table.atOnce(...[gm, other].map((tab) => () => tab.click(card, "Split evenly")));
    expect([gm.ilse.system.credits, gm.bram.system.credits]).toEqual([370 + 51, before + 50]);
  });

  test("a character who has been looted can take her gear back", async ({ gm, p1, table }) => {
    const card = await gm.api.loot(gm.ilse);
    await table.idle();
    await p1.press(card, "Take one Laser Rifle");
    expect(countOf(gm.ilse, "Laser Rifle")).toBe(1);
  });

  test("a purchase that can no longer be paid for says that it was not done", async ({ gm, p1, table }) => {
    const shop = await postShop(gm);
    gm.close();
    await table.idle();
    await checkOut(p1, p1.ilse, { Shotgun: 1 }, { shop });
    await p1.api.pay(p1.ilse, -370);
    await gm.reload();
    expect(await p1.read(p1.card())).toContain("Not done");
    expect(await p1.read(shop)).not.toContain("Sold");
  });

  test("a shop keeps to its highest TL, and sells nothing once it is closed", async ({ gm, p1 }) => {
    const shop = await postShop(gm, { stock: [], maxTl: 2 });
    await checkOut(p1, p1.ilse, { Shotgun: 1, "Laser Pistol": 1 }, { shop });
    expect(p1.ilse.system.credits).toBe(270);
    await gm.press(shop, "Close");
    expect(await refusal(() => checkOut(p1, p1.ilse, { Shotgun: 1 }, { shop }))).toBe("noLongerThere");
  });

  test("a loot card that lost a race offers nothing once the tokens are cleared away", async ({ gm, p1, table }) => {
    const again = await table.join("gm");
    await table.atOnce(...[gm, again].map((tab) => () => tab.api.loot(guardsOf(tab))));
    for (const { token } of guardsOf(gm)) await token.delete();
    await table.idle();
    for (const card of gm.cards) if ((await p1.buttons(card)).includes("Take all")) await p1.press(card, "Take all");
    expect(countOf(gm.ilse, PISTOL)).toBe(2);
  });

  test("Undo of loot whose tokens have gone is refused", async ({ gm, p1, table }) => {
    const card = await gm.api.loot(guardsOf(gm));
    for (const { token } of guardsOf(gm)) await token.delete();
    await table.idle();
    await p1.press(card, `Take one ${PISTOL}`);
    expect(await refusal(() => gm.api.undo(card))).toBe("deleted");
    await p1.press(card, "Take all");
    expect(countOf(gm.ilse, PISTOL)).toBe(2);
  });

  test("boxes of rounds that are looted one at a time keep their rounds", async ({ gm, p1, table }) => {
    await giveShells(gm.guard, 3, 15);
    const card = await gm.api.loot(gm.guard);
    await table.idle();
    for (let box = 0; box < 3; box++) await p1.press(card, "Take one Shells");
    expect(shellsOf(gm.ilse)).toBe(45);
  });

  test("two opened boxes that are looted together gain no rounds", async ({ gm }) => {
    await giveShells(gm.ilse, 1, 0);
    for (const guard of guardsOf(gm)) await giveShells(guard, 1, 15);
    await gm.api.loot(guardsOf(gm), gm.ilse);
    expect(shellsOf(gm.ilse)).toBe(30);
  });

  test("loot does not stack an item that has an effect with one that has none", async ({ gm }) => {
    await addEffect(guardsOf(gm)[1].items.getName(PISTOL), "system.bonuses.ac", 1);
    await gm.api.loot(guardsOf(gm), gm.ilse);
    const charmed = gm.ilse.items.filter(({ name, effects }) => name === PISTOL && effects.size > 0);
    expect(charmed.map(({ system }) => system.quantity)).toEqual([1]);
  });

  test("a sale that was made in debt is not undone once its credits are spent", async ({ gm, p1, table }) => {
    await gm.give(gm.ship, "fittings/jump-drive-3");
    await everyoneOwns(gm, gm.ship);
    await gm.ship.update({ "system.credits": -1 });
    await table.idle();
    await checkOut(p1, p1.ship, {}, { sold: { "Jump Drive 3": 1 } });
    const sale = p1.card();
    const { loadCargo } = await p1.load("features/craft/cargo/actions");
    await loadCargo(p1.ship, { name: "Gems", amount: 1, paid: p1.ship.system.credits });
    expect(await refusal(() => p1.api.undo(sale))).toBe("noLongerHas");
    for (const card of [p1.card(), sale]) await p1.api.undo(card);
    expect(p1.ship.system.credits).toBe(-1);
  });

  test("the account names the player who bought from a limited stock", async ({ gm, p1, table }) => {
    await gm.api.pay(gm.ilse, 1000);
    const shop = await postShop(gm);
    await checkOut(p1, p1.ilse, { Shotgun: 1 }, { shop });
    await table.idle();
    expect((await viewOf(p1, p1.ilse)).account.receipts[0].sub).toContain(p1.game.user.name);
  });

  test("a purchase by a drop is refused when the hold is full, as in the shop", async ({ gm, p1 }) => {
    await everyoneOwns(gm, gm.ship);
    await gm.ship.update({ "system.cargo.filters.amount": gm.ship.system.hold.max + 1 });
    await gm.table.idle();
    const { acquire } = await p1.load("features/trade/acquire");
    const knife = await p1.entry("weapons/knife");
    expect([
      await refusal(() => checkOut(p1, p1.ship, { Knife: 1 })),
      await refusal(() => acquire([knife], p1.ship, { buy: true })),
    ]).toEqual(["holdOver", "holdOver"]);
  });

  test("a box of rounds that is nearly empty is not refunded in full", async ({ gm, p1, table }) => {
    const system = { rounds: 20, price: 100 };
    await gm.Item.create({ type: "gear", name: "Shells", system, ownership: { default: 2 } });
    await gm.ilse.update({ "system.credits": 100 });
    await table.idle();
    await checkOut(p1, p1.ilse, { Shells: 1 });
    await p1.ilse.items.getName("Shells").update({ "system.used": 19 });
    expect(await refusal(() => p1.api.undo(p1.card()))).toBe("usedSince");
  });

  test("the fallen and the surrendered are looted together, and whoever is left out is named", async ({ gm }) => {
    await gm.api.damage(gm.guard, "99", { apply: true });
    await gm.who("Dock guard 2").toggleStatusEffect("moraleSurrender");
    gm.select("Dock guard 1", "Dock guard 2", "Dock guard 3");
    await gm.command("/loot");
    expect(await gm.read()).toContain("2 × Semi-Auto Pistol");
    expect(gm.notices).toEqual(["Still standing, and not looted: Dock guard 3"]);
  });

  test("the living are looted only when the GM says so", async ({ gm }) => {
    gm.select("Bram Okoro");
    await gm.command("/loot");
    expect(gm.cards).toEqual([]);
    await gm.dialog.press("Loot");
    expect(gm.bram.system.credits).toBe(0);
  });
});
