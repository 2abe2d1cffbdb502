import { expect } from "vitest";
import { countOf, everyoneOwns, focusLevels, hpOf, startCombat, statusesOf } from "./harness/reading.js";
import { chooseLevel, typeInto } from "./harness/sheet.js";
import { onOneGeneration, refusal } from "./harness/table.js";

const moveObject = (tab) => tab.api.useTechnique(tab.ilse.items.getName("Move Object"));

onOneGeneration((test) => {
  test("two payments into the ship at once both arrive, whatever the delays", async ({ table, gm, p1, p2 }) => {
    await everyoneOwns(gm, gm.ship);
    for (const actor of [gm.ilse, gm.bram]) await actor.update({ "system.credits": 5000 });
    const pay = [() => p1.api.transfer(p1.ilse, p1.ship, 100), () => p2.api.transfer(p2.bram, p2.ship, 100)];
    await table.atOnce(...pay);
    p1.latency = p2.latency = 40;
    for (let round = 0; round < 19; round++) await Promise.all(pay.map((task) => task()));
    await table.idle();
    expect([gm.ilse, gm.bram, gm.ship].map(({ system }) => system.credits)).toEqual([3000, 3000, 4000]);
  });

  test("of two who take the hold's only item at once, one has it and one is told", async ({ table, gm, p1, p2 }) => {
    await gm.give(gm.ship, "weapons/shotgun");
    await everyoneOwns(gm, gm.ship);
    const take = (tab, taker) => () => tab.api.transfer(tab.ship, taker, 1, tab.ship.items.getName("Shotgun"));
    expect(await table.atOnce(take(p1, p1.ilse), take(p2, p2.bram))).toEqual([null, "noLongerHas"]);
    expect([gm.ilse, gm.bram, gm.ship].map((actor) => countOf(actor, "Shotgun"))).toEqual([1, 0, 0]);
    expect(gm.ship.items.getName("Shotgun")).toBeUndefined();
  });

  test.for(["gm", "player1"])(
    "a handover whose card is deleted on the way moves its goods once or not at all, as %s joins",
    async (user, { table, gm }) => {
      const [deleter, joiner] = [await table.join("gm"), await table.join(user)];
      const { finishInterrupted } = await joiner.load("features/startup/recovery");
      await gm.give(gm.ilse, "weapons/shotgun", { quantity: 30 });
      gm.latency = 300;
      for (let delay = 0; delay < 2000; delay += 100) {
        const moving = refusal(() => gm.api.transfer(gm.ilse, gm.ship, 1, gm.ilse.items.getName("Shotgun")));
        await table.clock.wait(delay);
        await deleter.cards.at(-1)?.delete();
        await table.clock.wait(10);
        await Promise.all([moving, finishInterrupted()]);
        await table.idle();
        expect(countOf(gm.ilse, "Shotgun") + countOf(gm.ship, "Shotgun"), `after ${delay} ms`).toBe(30);
      }
    },
  );

  test("a typed change counts beside a handover that the GM completes", async ({ table, gm, p1 }) => {
    await p1.ilse.update({ "system.credits": 1000 });
    const card = await p1.api.transfer(p1.ilse, p1.ship, 100);
    await table.atOnce(
      () => gm.click(card, "Complete the move"),
      () => typeInto(p1, p1.ilse, "credits", "-10"),
    );
    expect([gm.ilse.system.credits, gm.ship.system.credits]).toEqual([890, 100]);
  });

  test("one client gives and spends together", async ({ gm }) => {
    await Promise.all([gm.api.transfer(gm.ilse, gm.ship, 100), typeInto(gm, gm.ilse, "credits", "-75")]);
    expect(gm.ilse.system.credits).toBe(195);
  });

  test("two awards of XP at once both count", async ({ table, gm, p1 }) => {
    await table.atOnce(
      () => gm.api.awardXp(gm.ilse, 3),
      () => p1.api.awardXp(p1.ilse, 2),
    );
    expect([gm.ilse.system.xp, gm.ilse.toObject().system.xp]).toEqual([5, 5]);
  });

  test("two techniques at once both hold Effort", async ({ table, gm, p1 }) => {
    await table.atOnce(
      () => moveObject(gm),
      () => moveObject(p1),
    );
    expect([gm.ilse.system.effortPool.value, gm.ilse.system.effort.commitments.length]).toEqual([1, 2]);
  });

  test("two passengers who board at once are both aboard", async ({ table, gm, p1, p2 }) => {
    await everyoneOwns(gm, gm.ship);
    await table.atOnce(
      () => p1.api.seat(p1.ship, p1.ilse, "passenger"),
      () => p2.api.seat(p2.ship, p2.bram, "passenger"),
    );
    expect(gm.ship.system.crew.passengers).toEqual([gm.ilse.uuid, gm.bram.uuid]);
  });

  test("End scene frees the old Effort beside a technique that is used at once", async ({ table, gm, p1 }) => {
    await moveObject(p1);
    await table.atOnce(
      () => gm.api.endScene(gm.ilse),
      () => moveObject(p1),
    );
    expect(gm.ilse.system.effortPool).toEqual({ value: 2, max: 3 });
  });

  test("the GM and the player finish one level-up, and it is gained once", async ({ table, gm, p1 }) => {
    const before = focusLevels(gm.ilse);
    const results = await table.atOnce(
      await chooseLevel(gm, gm.ilse, { picks: ["focus:sniper"] }),
      await chooseLevel(p1, p1.ilse, { picks: ["focus:hard-to-kill"] }),
    );
    expect(gm.ilse.system.level).toBe(2);
    expect(gm.ilse.system.levels.length).toBe(1);
    expect(focusLevels(gm.ilse)).toEqual(before + 1);
    expect(results[1]).toBe("doneMeanwhile");
  });

  test.for([
    ["typist", "hitter"],
    ["hitter", "typist"],
  ])("a typed 30 stands, and a hit on its way counts after it: %s first", async (order, { table, gm, p1 }) => {
    await gm.ilse.update({ "system.hp": { value: 3, max: 40 } });
    const card = await gm.api.damage(gm.ilse, "4");
    const tabs = { [order[0]]: gm, [order[1]]: p1 };
    await table.atOnce(
      () => typeInto(tabs.typist, tabs.typist.ilse, "hp", "30"),
      () => tabs.hitter.api.applyDamage(tabs.hitter.card(card)),
    );
    expect([hpOf(gm.ilse), statusesOf(gm.ilse)]).toEqual(["26/40", []]);
  });

  test("a GM who is connected twice checks ammunition once", async ({ table, gm }) => {
    await table.join("gm");
    const combat = await startCombat(gm, "Bram Okoro");
    await gm.api.attack(gm.bram.items.getName("Combat Rifle"));
    await combat.delete();
    await table.idle();
    expect([gm.cards.filter(({ type }) => type === "ammo").length, gm.bram.system.ammo.fights]).toEqual([1, 1]);
  });

  test("a GM who is connected twice offers morale once", async ({ table, gm }) => {
    await table.join("gm");
    await startCombat(gm, "Dock guard 1", "Dock guard 2", "Dock guard 3");
    await gm.api.damage(gm.guard, "9", { apply: true });
    await table.idle();
    expect(gm.cards.filter(({ type }) => type === "morale")).toHaveLength(1);
  });

  test("a row that two people answer at once has one result, also after a reload", async ({ table, gm, p1 }) => {
    const request = await gm.api.request(gm.ilse, "Notice 8+");
    p1.skew = -5000;
    gm.dice(6, 6);
    p1.dice(1, 1);
    await table.atOnce(
      () => gm.click(request, "Roll for Ilse Varga"),
      () => p1.click(request, "Roll for Ilse Varga"),
    );
    const seen = [await gm.read(request), await p1.read(request)];
    await p1.reload();
    expect([...seen, await p1.read(request)]).toEqual(Array(3).fill(expect.stringContaining("Effect +3 11")));
  });

  test("a second caller on one client waits, and then sees what the first one did", async ({ p1 }) => {
    const uses = await Promise.all([1, 2, 3, 4].map(() => refusal(() => moveObject(p1))));
    expect(uses).toEqual(["not refused", "not refused", "not refused", "noEffort"]);
  });

  test.for(["gm", "player"])(
    "Apply and a warrior's Cancel at once are cancelled: %s first",
    async (first, { table, gm, p2 }) => {
      await gm.api.pay(gm.bram, 1);
      const gun = await gm.give(gm.guard, "weapons/revolver");
      gm.dice(19, 4);
      const card = await gm.api.attack(gun, { targets: [gm.bram], situation: { modifier: 20 } });
      await table.idle();
      if (first === "player") table.tabs.reverse();
      await table.atOnce(
        () => gm.click(card, /^Apply/),
        () => p2.click(card, "Cancel this hit"),
      );
      expect(await gm.read(card)).toEqual(expect.stringContaining("Cancelled"));
      expect(hpOf(gm.bram)).toBe("9/9");
      expect(gm.bram.system.abilitySpent).toBe(true);
      await gm.press(card, "Undo");
      expect([hpOf(gm.bram), gm.bram.system.abilitySpent]).toEqual(["9/9", false]);
    },
  );

  test("of two plain writes from one client, the later stands", async ({ table, gm }) => {
    const got = [];
    for (let n = 1; n <= 10; n++) {
      await Promise.all([gm.ilse.update({ "system.credits": n }), gm.ilse.update({ "system.credits": 100 + n })]);
      await table.idle();
      got.push(gm.ilse.system.credits - n);
    }
    expect(got).toEqual(Array(10).fill(100));
  });

  test("the last Effort is committed once", async ({ table, gm, p1 }) => {
    const use = (tab) => () => tab.api.useTechnique(tab.ilse.items.getName("Move Object"));
    for (const _ of [1, 2]) await use(gm)();
    await table.atOnce(use(gm), use(p1));
    expect(gm.ilse.system.effort.commitments.length).toBe(3);
  });

  test("what an undecided change would give cannot be spent yet", async ({ table, gm, p1 }) => {
    await gm.ilse.update({ "system.credits": 0 });
    const { change } = await p1.load("state/change");
    p1.cutAfter(1);
    void change(p1.ilse, (draft) => [draft.exclusive("prize"), draft.add("credits", 100)]);
    await table.clock.wait(100);
    expect([gm.ilse.system.receipts.all.at(-1).exclusive, gm.ilse.system.credits]).toEqual(["prize first", 0]);
  });
});
