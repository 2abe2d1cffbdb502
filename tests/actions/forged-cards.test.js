// A player's macro can put anything on a card of their own. The GM's client believes none of it.
import { expect } from "vitest";
import { hpOf } from "./harness/reading.js";
import { onOneGeneration } from "./harness/table.js";

/** Posts a copy of a real hit on a guard, with some of its data changed. */
async function forgeHit(p2, forge) {
  p2.dice(20, 3);
  const real = await p2.api.attack(p2.bram.items.getName("Combat Rifle"), { targets: [p2.guard], mode: "self" });
  const { _id, ...data } = real.toObject();
  forge(data.system);
  const forged = await p2.ChatMessage.create({ ...data, whisper: [] });
  await p2.table.idle();
  return forged;
}

onOneGeneration((test) => {
  test("a row shows its owner the name of whoever it would really change", async ({ gm, p2 }) => {
    const card = await forgeHit(p2, ({ rows }) => (rows[0].uuid = p2.ilse.uuid));
    expect(await gm.read(card)).toContain("Hit: Ilse Varga");
  });

  test("automatic damage meets the target's real armour", async ({ gm, p2 }) => {
    await gm.set("autoApply", "all");
    const tank = gm.who("Gravtank");
    const before = hpOf(tank);
    const card = await forgeHit(p2, ({ rows }) => (rows[0].uuid = tank.uuid));
    expect([hpOf(tank), await gm.read(card)]).toEqual([before, expect.stringContaining("Impervious")]);
  });

  test("automatic damage needs an author who owns the attacker", async ({ gm, p2 }) => {
    await gm.set("autoApply", "all");
    await forgeHit(p2, ({ subject }) => (subject.uuid = p2.ilse.uuid));
    expect(hpOf(gm.guard)).toBe("4/4");
    await forgeHit(p2, () => {});
    expect(hpOf(gm.guard)).toBe("0/4");
  });

  test("a handover shows the GM what it would really move, and between whom", async ({ table, gm, p2 }) => {
    const [from, to] = [p2.ilse, p2.bram].map(({ uuid }) => ({ uuid, name: "Kestrel" }));
    const system = { from, to, goods: [{ id: p2.ilse.items.getName("Laser Rifle").id, name: "Ration", quantity: 1 }] };
    const card = await p2.ChatMessage.create({ type: "transfer", system });
    await table.idle();
    expect(await gm.read(card)).toMatch(/1 × Laser Rifle From Ilse Varga To Bram Okoro/);
  });

  test("a step that waits for its owner does no more than a rest could", async ({ table, gm, p2 }) => {
    const change = { amounts: [{ tally: "credits", amount: -100 }] };
    const system = { ship: { uuid: p2.bram.uuid }, seconds: 60, steps: [{ uuid: p2.ilse.uuid, waits: true, change }] };
    const card = await p2.ChatMessage.create({ type: "voyage", system });
    await table.clock.wait(5000);
    await gm.press(card, "Carry out what waits");
    expect(gm.ilse.system.credits).toBe(370);
  });

  test("a plan changes nobody that its author does not own", async ({ table, gm, p2 }) => {
    const { system } = (await p2.api.awardXp(p2.bram, 5)).toObject();
    system.steps[0].uuid = p2.ilse.uuid;
    const card = await p2.ChatMessage.create({ type: "report", system });
    await table.clock.wait(5000);
    expect([await gm.buttons(card), gm.ilse.system.xp]).toEqual([expect.not.arrayContaining(["Finish"]), 0]);
  });
});
