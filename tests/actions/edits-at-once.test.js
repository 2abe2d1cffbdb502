// Two people edit one thing at the same moment, and neither edit is lost.
import { expect } from "vitest";
import { sheetAction } from "./harness/sheet.js";
import { onOneGeneration } from "./harness/table.js";
import { DAY, fitOut } from "./harness/voyage.js";

const cargoOf = (tab) => tab.load("features/craft/cargo/actions");

onOneGeneration((test) => {
  test("a bill that is renamed as it is paid stays paid", async ({ gm, p1, table }) => {
    await fitOut(gm);
    await gm.game.time.advance(5 * DAY);
    await table.idle();
    const { saveBill } = await p1.load("features/trade/bills/actions");
    p1.sandbox.hold();
    const renaming = saveBill(p1.ship, "mortgage", { name: "Loan", amount: 3000, income: false, days: 30 });
    await sheetAction(gm, gm.ship, "payBill", "mortgage");
    p1.sandbox.release();
    await renaming;
    await table.idle();
    expect(gm.ship.system.bills.mortgage).toMatchObject({ name: "Loan", due: 35 * DAY });
  });

  test("a bill is announced when it falls due, and not at each later move of the clock", async ({ gm, p1, table }) => {
    await fitOut(gm);
    for (const days of [4, 1, 1, 1]) await gm.game.time.advance(days * DAY);
    await table.idle();
    expect(p1.notices).toEqual(["Kestrel: Mortgage has fallen due."]);
  });

  test("a lot that is removed as part of it is sold leaves no nameless lot", async ({ gm, p1, table }) => {
    await fitOut(gm);
    const { unloadCargo } = await gm.load("features/craft/cargo/stowage");
    const { sellLot } = await cargoOf(p1);
    await table.atOnce(
      () => unloadCargo(gm.ship, "filters"),
      () => sellLot(p1.ship, "filters", { tons: 10, price: 100 }),
    );
    expect(gm.ship.system.lots.filter(([, { name }]) => !name)).toEqual([]);
    expect(gm.ship.system.credits).toBe(gm.ship.system.cargo.filters ? 10_100 : 10_000);
  });

  test("two freights at once do not overfill the hold", async ({ gm, p1, table }) => {
    await fitOut(gm);
    const load = (tab) => async () =>
      (await cargoOf(tab)).loadCargo(tab.ship, { name: "Ore", amount: 60, freight: 600 });
    await table.atOnce(load(gm), load(p1));
    expect(gm.ship.system.hold.value).toBe(100);
  });

  test("two tabs each add a skill", async ({ gm, table }) => {
    const other = await table.join("gm");
    const add = (tab, name) => async () => (await tab.load("features/actors/skill-list")).addSkill(name);
    await table.atOnce(add(gm, "Whipcraft"), add(other, "Falconry"));
    expect(Object.keys(gm.game.settings.get("starthrow", "skills")).sort()).toEqual(["falconry", "whipcraft"]);
  });

  test("two tabs each correct a line of one volley", async ({ gm, table }) => {
    const other = await table.join("gm");
    const card = await gm.api.volley([gm.guard, gm.who("Dock guard 2")], { targets: gm.bram });
    const correct = (tab, index) => async () =>
      (await tab.load("features/attacks/volleys/actions")).correctVolley(tab.card(card), index, {
        [gm.bram.uuid]: { modifier: index + 1 },
      });
    await table.atOnce(correct(gm, 0), correct(other, 1));
    expect(card.system.attacks.map(({ rows }) => rows[0].situation.modifier)).toEqual([1, 2]);
  });

  const fire = (tab) => () => tab.api.attack(tab.ilse.items.getName("Laser Rifle"), { targets: [] });

  test.for([0, 50, 150, 250, 350])("two shots %i ms apart spend two rounds", async (apart, { gm, p1, table }) => {
    for (const tab of [gm, p1]) tab.latency = 100;
    await Promise.all([fire(gm)(), table.clock.wait(apart).then(fire(p1))]);
    await table.idle();
    expect(gm.ilse.items.getName("Laser Rifle").system.ammo.spent).toBe(2);
  });

  test("of two shots at once with one round left, one is refused", async ({ gm, p1, table }) => {
    const rifle = gm.ilse.items.getName("Laser Rifle");
    await rifle.update({ "system.ammo.spent": rifle.system.ammo.magazine - 1 });
    const results = await table.atOnce(fire(gm), fire(p1));
    expect(results.filter((result) => result === "doneMeanwhile")).toHaveLength(1);
  });
});
