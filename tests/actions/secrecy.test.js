import { expect } from "vitest";
import { onBothGenerations, refusal } from "./harness/table.js";

/** Whether the author, the GM and a bystander can read a roll. */
const READERS = {
  public: [true, true, true],
  gm: [true, true, false],
  blind: [false, true, false],
  self: [true, false, false],
};

onBothGenerations((test) => {
  test.for(Object.keys(READERS))(
    "each %s card, as its author, the GM and a bystander",
    async (mode, { table, gm, p1, p2 }) => {
      await gm.game.actors.getName("Dock guard").update({ "ownership.player1000000000": 3 });
      await table.idle();
      const { api, ilse, guard } = p1;
      await api.throw(ilse, "Sneak", { mode });
      await api.save(ilse, "mental", { mode });
      await api.attack(ilse.items.getName("Revolver"), { targets: [guard], mode });
      await api.damage(guard, "1d6", { mode });
      await api.morale(guard, { mode });
      await api.opposed(ilse, "Sneak", guard, "Notice", { mode });
      for (const call of ["ammoCheck", "rest", "resupply"]) await api[call](ilse, { mode });
      await table.idle();

      for (const [seat, viewer] of [p1, gm, p2].entries()) {
        for (const card of viewer.cards) {
          if (mode !== "public")
            expect(card.content + JSON.stringify(card.flags)).toBe('<p>A secret roll</p>{"core":{"canPopout":true}}');
          const seen = card.visible ? await viewer.read(card) : "";
          // A card with no dice holds no secret from its own author.
          if (READERS[mode][seat] || (!card.isRoll && viewer === p1)) expect(seen).toMatch(/^(?!A secret)./);
          else expect(seen).toBe(card.isRoll ? "A secret roll" : "");
        }
      }
      expect(p2.cards).toHaveLength(9);
    },
  );

  test("a player changes nothing that they do not own", async ({ table, gm, p1 }) => {
    await gm.api.damage([gm.bram, gm.guard], "2", { apply: true });
    await table.idle();
    const before = JSON.stringify(table.world);
    const { api, ilse, bram, ship } = p1;
    const calls = [
      () => api.undoDamage(p1.card()),
      () => api.undo(p1.card()),
      () => api.rest(bram),
      () => api.resupply(bram),
      () => api.awardXp([ilse, bram], 3),
      () => api.attack(bram.items.getName("Knife")),
      () => api.heal(bram, "5", { apply: true }),
      () => api.setFlight(ship, "low"),
      () => api.seat(ship, bram),
      () => api.repair(ship, "5"),
      () => api.transfer(bram, ship, 10),
      () => api.toggleParticulates(),
      () => api.morale(p1.guard),
      () => api.createCharacter({ random: true, actor: bram }),
      () => api.importActors("777777"),
    ];
    expect(new Set(await Promise.all(calls.map(refusal)))).toEqual(new Set(["notOwner", "gmOnly", "cannotCreate"]));
    expect([
      JSON.stringify(table.world),
      (await p1.buttons(p1.card())).filter((name) => !/^(Find|Details)/.test(name)),
    ]).toEqual([before, ["Read the rule"]]);
  });
});
