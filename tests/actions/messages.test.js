// What Foundry itself does with a card: pop it out, export it, and keep it secret.
import { expect } from "vitest";
import { words } from "./harness/dialog.js";
import { onBothGenerations } from "./harness/table.js";

const exported = (tab, card) => words(new tab.DOMParser().parseFromString(tab.card(card).content, "text/html").body);

onBothGenerations((test, generation) => {
  test("a card can be popped out, and its stored text holds its outcome as any player may know it", async ({ gm }) => {
    const rifle = gm.bram.items.getName("Combat Rifle");
    const rolled = (dice, post) => (gm.dice(...dice), post());
    const cards = [
      await rolled([6, 4], () => gm.api.throw(gm.guard, "Notice 8+")),
      await rolled([3], () => gm.api.save(gm.guard, "evasion")),
      await rolled([15, 5], () => gm.api.attack(rifle, { targets: [gm.guard, gm.ship] })),
      await rolled([1, 1], () => gm.api.ammoCheck(gm.bram)),
      await rolled([4], () => gm.api.damage(gm.guard, "1d6+1")),
      await rolled([1, 1], () => gm.api.morale(gm.guard, { mode: "public" })),
      await rolled([6, 6], () => gm.api.reaction({ mode: "public" })),
      await rolled([6, 6, 1, 1], () => gm.api.opposed(gm.guard, "Notice", gm.ilse, "Sneak")),
      await gm.api.request(gm.api.party(), "Notice 9+", { hideTarget: true }),
      await gm.api.batteryRun(gm.ship),
      await gm.api.awardXp(gm.bram, 1),
      await rolled([6, 4], () => gm.api.throw(gm.guard, "Notice 8+", { mode: "blind" })),
    ];
    expect(cards.map((card) => exported(gm, card))).toEqual([
      "Throw Notice 8+ · 11 · Success · Effect +3",
      "Evasion save 15+ · 3 · Failure",
      "Combat Rifle · 18 · Hit: Dock guard 1 · Hit: Kestrel · 7 damage",
      "Ammo check 6+ · Combat Rifle is out",
      "Damage · 5 damage · Dock guard 1",
      "Morale · Dock guard 1: Surrender",
      "Reaction · 12 · Friendly",
      "Notice against Sneak · Dock guard 1 wins",
      "Requested · Throw Notice · Ilse Varga, Bram Okoro",
      "Battery run: Kestrel",
      "1 XP awarded · Bram Okoro · XP now: 1",
      "A secret roll",
    ]);
    expect(cards.filter(({ flags }) => !flags.core?.canPopout)).toEqual([]);
  });

  test("the stored text follows a correction, and a name in it stays text", async ({ gm }) => {
    gm.dice(3, 3);
    const card = await gm.api.throw(gm.guard, "Notice 8+");
    await (await gm.load("features/throws/actions")).correctThrow(card, 6, card.system.modifiers);
    expect(exported(gm, card)).toBe("Throw Notice 6+ · 7 · Success · Effect +1");
    await gm.changeToken("Dock guard 2", { name: "<b>[[1d6]] @UUID[x]" });
    expect((await gm.api.damage(gm.who("<b>[[1d6]] @UUID[x]"), "1")).content).not.toMatch(/<b>|\[\[|@UUID/);
  });

  test("a roll mode that a module has added is taken to be secret", async ({ gm }) => {
    const whispers = [];
    for (const mode of ["party", ...(generation === 14 ? ["ic"] : [])]) {
      await gm.game.settings.set("core", generation === 14 ? "messageMode" : "rollMode", mode);
      whispers.push((await gm.api.throw(gm.ilse, "STR")).whisper.length);
    }
    expect(whispers).toEqual(generation === 14 ? [1, 0] : [1]);
  });

  test("a corrected roll is one that Foundry has built from its terms", async ({ gm }) => {
    gm.dice(3, 4);
    const card = await gm.api.throw(gm.guard, "Notice 8+");
    await (await gm.load("features/throws/actions")).correctThrow(card, 8, [{ key: "dm", label: "", value: -2 }]);
    const [{ formula, total, natural, effect }] = card.rolls;
    expect(formula).toBe("2d6 - 2");
    expect(total).toBe(5);
    expect(natural).toBe(7);
    expect(effect).toEqual(-3);
  });

  test("a locked hotbar is left alone", async ({ p1, table }) => {
    const drop = async (locked) => {
      p1.Hooks.call("hotbarDrop", { locked }, p1.ilse.items.getName("Revolver").toDragData(), 1);
      await table.idle();
      return Object.keys(p1.game.user.hotbar);
    };
    expect([await drop(true), await drop(false)]).toEqual([[], ["1"]]);
  });
});
