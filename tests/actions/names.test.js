// What a player is told about actors that they do not know.
import { expect } from "vitest";
import { viewOf } from "./harness/sheet.js";
import { onOneGeneration } from "./harness/table.js";
import { NOT_PLAYED } from "./monkeys/moves.js";

onOneGeneration((test) => {
  test("no call tells a player a token's real name or its credits", async ({ table, gm, p1 }) => {
    for (const name of ["Dock guard 1", "Patrol car"])
      await gm.who(name).update({ name: "Masked Prince", "system.credits": 4321 });
    await table.idle();
    const told = [];
    const others = [undefined, p1.ilse, "Pilot", "evasion", 99_999, "1d6"];
    for (const stranger of [p1.guard, p1.who("Patrol car")]) {
      const lists = others.flatMap((other) => [
        [stranger, other],
        [other, stranger],
        [stranger, other, 99_999],
      ]);
      for (const name of Object.keys(p1.api).filter((one) => !NOT_PLAYED.includes(one)))
        for (const given of [...lists, [p1.ilse, "Sneak", stranger, "Notice"]])
          await p1.api[name](...given).catch(({ message }) => told.push(message));
    }
    const cards = await Promise.all(p1.cards.map((card) => p1.read(card)));
    expect([...told, ...cards].filter((text) => /Prince|4,?321/.test(text))).toEqual([]);
    expect(told).toContain("You do not own Dock guard 1.");
  });

  test("no public card names a hidden token to a player, until it is revealed", async ({ table, gm, p1 }) => {
    await gm.changeToken("Dock guard 1", { hidden: true });
    const { api, guard, ilse } = gm;
    await api.throw(guard, "Notice");
    await api.save(guard, "evasion");
    const damage = await api.damage(guard, "1", { apply: true });
    await api.opposed(guard, "Sneak", ilse, "Notice");
    await api.opposed(ilse, "Notice", guard, "Sneak");
    await api.attack(api.unarmed(guard), { targets: [ilse], force: true });
    await api.attack(ilse.items.getName("Revolver"), { targets: [guard] });
    await api.morale(guard, { mode: "public" });
    await table.idle();
    const naming = async (tab) =>
      new Set(await Promise.all(tab.cards.map(async (card) => (await tab.read(card)).includes("Dock guard"))));
    expect(JSON.stringify(p1.cards.map((card) => card.toObject()))).not.toContain("Dock guard");
    expect([await naming(gm), await naming(p1)]).toEqual([new Set([true]), new Set([false])]);
    // Its row of damage was never shown to players.
    await damage.delete();
    await gm.changeToken("Dock guard 1", { hidden: false });
    expect(await naming(p1)).toEqual(new Set([true]));
  });

  test("a target that is then hidden is no longer a target", async ({ gm, p1 }) => {
    const shown = async () => (await viewOf(p1, p1.ilse)).play.target;
    p1.target("Dock guard 1");
    expect(await shown()).toBe("Target: Dock guard 1 · 14 m");
    await gm.changeToken("Dock guard 1", { hidden: true });
    expect([await shown(), (await p1.api.attack(p1.ilse.items.getName("Revolver"))).system.rows]).toEqual(["", []]);
  });

  test("a hidden NPC is not named in the crew of a ship that a player observes", async ({ gm, p1 }) => {
    for (const seat of ["pilot", gm.ship.items.getName("Beam Laser").id]) await gm.api.seat(gm.ship, gm.guard, seat);
    await gm.changeToken("Dock guard 1", { hidden: true });
    const sheet = async (tab) => JSON.stringify(await viewOf(tab, tab.ship));
    expect([await sheet(gm), await sheet(p1)]).toEqual([
      expect.stringContaining("Dock guard 1"),
      expect.not.stringContaining("Dock guard"),
    ]);
  });
});
