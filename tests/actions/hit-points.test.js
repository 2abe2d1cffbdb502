import { expect } from "vitest";
import { everyoneOwns, hpOf, statusesOf } from "./harness/reading.js";
import { atEveryCut, onBothGenerations, refusal } from "./harness/table.js";

onBothGenerations((test, generation) => {
  test("a status that a reload cut short is set afterwards, and one set by hand is left alone", () =>
    atEveryCut(generation, async (table, writes) => {
      const gm = await table.join("gm");
      await gm.who("Dock guard 2").toggleStatusEffect("dead");
      const card = await gm.api.damage(gm.guard, "9");
      const cut = await table.cutShort(gm, writes, () => gm.api.applyDamage(card));
      expect([gm.guard, gm.who("Dock guard 2")].map(statusesOf)).toEqual([["dead"], ["dead"]]);
      return cut;
    }));

  test("an actor keeps its newest 50 hits, and older rows expire", async ({ gm }) => {
    await gm.guard.update({ "system.hp": { value: 99, max: 99 } });
    for (let hits = 0; hits < 51; hits++) await gm.api.damage(gm.guard, "1", { apply: true });
    const [first, second] = gm.cards;
    expect([hpOf(gm.guard), gm.guard.system.receipts.all.length]).toEqual(["48/99", 50]);
    expect([await gm.read(first), await refusal(() => gm.api.applyDamage(first))]).toEqual([
      expect.stringContaining("Expired"),
      "expired",
    ]);
    await gm.press(second, "Undo");
    expect(hpOf(gm.guard)).toBe("49/99");
  });

  test("random applies and undos on three clients end with the sum of the rows that read as applied", async ({
    table,
    gm,
    p1,
    p2,
  }) => {
    const { random, clock } = table;
    await everyoneOwns(gm, gm.game.actors.getName("Dock guard"));
    await gm.guard.update({ "system.hp": { value: 15, max: 15 } });
    // Together they take exactly the maximum, so the right answer is a plain sum whatever the order.
    for (const amount of [1, 2, 4, 8]) await gm.api.damage(gm.guard, `${amount} direct`);
    await table.idle();
    for (let round = 0; round < 6; round++) {
      for (let step = 0; step < 25; step++) {
        const tab = Object.assign(random.pick([gm, p1, p2]), { latency: 30 });
        void tab.api[random.pick(["applyDamage", "undoDamage"])](random.pick(tab.cards));
        await clock.wait(random.below(20));
      }
      await table.idle();
      const applied = await Promise.all(
        gm.cards.map(async (card) => /(\d+) applied/.exec(await gm.read(card))?.[1] ?? 0),
      );
      const hp = applied.reduce((left, amount) => left - amount, 15);
      expect([gm, p1, p2].map(({ guard }) => [hpOf(guard), statusesOf(guard)])).toEqual(
        Array(3).fill([`${hp}/15`, hp === 0 ? ["dead"] : []]),
      );
    }
  });

  test("hits apply as they land, but not secret ones", async ({ table, gm, p1 }) => {
    const shoot = async (tab, attacker, targets, mode) => {
      tab.dice(20, 1);
      await tab.api.attack(
        attacker.items.find(({ system }) => system.damage),
        { targets, mode },
      );
      await table.idle();
    };
    await gm.set("autoApply", "unowned");
    await shoot(p1, p1.ilse, [p1.who("Dock guard 2")], "gm");
    await shoot(p1, p1.ilse, [p1.guard, p1.bram]);
    expect([gm.guard, gm.who("Dock guard 2"), gm.bram].map(hpOf)).toEqual(["2/4", "4/4", "9/9"]);
    await gm.set("autoApply", "all");
    await shoot(gm, gm.guard, [gm.bram]);
    expect(hpOf(p1.bram)).toBe("7/9");
  });
});
