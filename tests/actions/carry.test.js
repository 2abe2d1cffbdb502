import { expect } from "vitest";
import { clickSheet, viewOf } from "./harness/sheet.js";
import { onOneGeneration, refusal } from "./harness/table.js";

/** Neither character is trained in it, so the dice stand alone. */
const PLAIN = "Perform 8+ DM+1";

const carriedIn = ({ system }) => system.modifiers.find(({ key }) => key === "carried")?.value;
const pendingOf = async (tab, actor) =>
  (await viewOf(tab, actor)).header.pending.map(({ label, value }) => `${label} ${value}`);

async function thrown(tab, actor, dice, options) {
  tab.dice(...dice);
  const card = await tab.api.throw(actor, PLAIN, options);
  await tab.table.idle();
  return card;
}

onOneGeneration((test) => {
  test("a friend's throw shows on the sheet, is named on the next card, and is used once", async ({ p1, p2 }) => {
    const help = await thrown(p1, p1.ilse, [5, 4]);
    await p2.press(help, /^Carry \+1/);
    await p2.press(help, /^Carry \+1/);
    expect(await pendingOf(p2, p2.bram)).toEqual([expect.stringMatching(/by Ilse Varga \+1$/)]);
    const helped = await thrown(p2, p2.bram, [4, 3]);
    expect([helped.rolls[0].total, await p1.read(helped)]).toEqual([
      8,
      expect.stringMatching(/Carried: .* by Ilse Varga/),
    ]);
    expect([await pendingOf(p2, p2.bram), carriedIn(await thrown(p2, p2.bram, [4, 3]))]).toEqual([[], undefined]);
    expect(await refusal(() => p1.api.throw(p1.ilse, PLAIN, { carry: [help] }))).toBe("alreadyCarried");
    await helped.delete();
    expect(await pendingOf(p2, p2.bram)).toEqual([]);
  });

  test("of two who hold one throw, the first to roll uses it", async ({ gm, p1, p2 }) => {
    const help = await thrown(gm, gm.ilse, [1, 1]);
    for (const tab of [p1, p2]) await tab.press(help, /^Carry −2/);
    expect(carriedIn(await thrown(p1, p1.ilse, [3, 3]))).toBe(-2);
    expect(carriedIn(await thrown(p2, p2.bram, [3, 3]))).toBeUndefined();
  });

  test("it goes into an attack and its odds, and not into a save", async ({ gm }) => {
    const rifle = gm.bram.items.getName("Combat Rifle");
    const shoot = async () => {
      gm.dice(10, 1);
      return (await gm.api.attack(rifle, { targets: [gm.guard] })).rolls[0].total;
    };
    const shown = async () => JSON.stringify((await viewOf(gm, gm.bram)).play);
    gm.target("Dock guard 1");
    const [plain, before] = [await shoot(), await shown()];
    await gm.press(await thrown(gm, gm.bram, [6, 6]), /^Carry/);
    expect(await shown()).not.toBe(before);
    await gm.api.save(gm.bram, "evasion");
    expect([await shoot(), await shoot()]).toEqual([plain + 1, plain]);
  });

  test("a macro's list counts for at most 2, and holds only throws", async ({ gm }) => {
    const carry = [];
    for (const actor of [gm.ilse, gm.bram, gm.guard]) carry.push(await thrown(gm, actor, [5, 5]));
    expect(carriedIn(await thrown(gm, gm.ilse, [3, 3], { carry }))).toBe(2);
    const save = await gm.api.save(gm.bram, "evasion");
    expect(await refusal(() => gm.api.throw(gm.ilse, PLAIN, { carry: [save] }))).toBe("cannotCarry");
  });

  test.for(["dropped", "deleted"])("one that is %s is not used", async (what, { p1 }) => {
    const help = await thrown(p1, p1.ilse, [5, 4]);
    await p1.press(help, /^Carry/);
    await (what === "deleted" ? help.delete() : clickSheet(p1, p1.ilse, "dropCarried", help.id));
    expect([await pendingOf(p1, p1.ilse), carriedIn(await thrown(p1, p1.ilse, [3, 3]))]).toEqual([[], undefined]);
  });

  test("a secret throw is carried without its name", async ({ gm, p1 }) => {
    const secret = await thrown(gm, gm.guard, [5, 5], { mode: "gm" });
    expect(await refusal(() => p1.api.throw(p1.ilse, PLAIN, { carry: [p1.card(secret)] }))).toBe("cannotCarry");
    expect(await p1.read(await thrown(gm, gm.ilse, [3, 3], { carry: [secret] }))).not.toContain("guard");
  });

  test.for([
    [[6, 6], "The group succeeds"],
    [[1, 1], "The group fails"],
  ])("after one failure and %j, a request says: %s", async ([dice, verdict], { gm, p1, p2 }) => {
    const request = await gm.api.request([gm.ilse, gm.bram], "Notice 8+");
    await gm.table.idle();
    p1.dice(1, 1);
    await p1.press(request, /^Roll for Ilse/);
    expect(await gm.read(request)).not.toContain("The group");
    p2.dice(...dice);
    await p2.press(request, /^Roll for Bram/);
    expect(await p1.read(request)).toContain(verdict);
  });

  test("what a ship carries goes to its pilot", async ({ gm }) => {
    await gm.api.seat(gm.ship, gm.ilse, "pilot");
    const help = await thrown(gm, gm.bram, [5, 5]);
    gm.select("Kestrel");
    await gm.press(help, /^Carry/);
    const roll = await gm.api.throw(gm.ship, "Pilot");
    expect(carriedIn(roll)).toBe(1);
  });

  test("a secret throw is not handed to a player who cannot see it", async ({ gm }) => {
    const secret = await thrown(gm, gm.guard, [6, 6], { mode: "gm" });
    gm.select("Ilse Varga");
    await gm.press(secret, /^Carry/);
    expect([gm.notices, await pendingOf(gm, gm.ilse)]).toEqual([[expect.stringContaining("is secret")], []]);
  });

  test("a hidden target's Carry button does not show the Effect", async ({ gm, p1 }) => {
    const request = await gm.api.request([gm.ilse], "Notice 2+", { hideTarget: true });
    await gm.table.idle();
    p1.dice(6, 6);
    await p1.press(request, /^Roll for Ilse/);
    const all = [...(await p1.buttons(request)), ...(await p1.buttons(p1.card()))];
    expect(all.filter((name) => name.startsWith("Carry"))[0]).toMatch(/^Carry the result/);
  });

  test("a throw that was used is not carried again through its reroll", async ({ gm }) => {
    await gm.ilse.update({ "system.class": "expert" });
    const failed = await thrown(gm, gm.ilse, [2, 2]);
    await thrown(gm, gm.bram, [3, 3], { carry: [failed] });
    gm.dice(6, 6);
    await gm.press(failed, /Reroll/i);
    expect((await gm.buttons(gm.card())).filter((name) => name.startsWith("Carry"))).toEqual([]);
  });

  test("a held throw that is rerolled becomes its reroll", async ({ gm, p1, p2 }) => {
    await gm.ilse.update({ "system.class": "expert" });
    const failed = await thrown(p1, p1.ilse, [2, 2]);
    await p2.press(failed, /^Carry/);
    p1.dice(6, 6);
    await p1.press(failed, /Reroll/i);
    expect(await pendingOf(p2, p2.bram)).toHaveLength(1);
  });

  test("a contest that is left to a player does not spend her carry before she rolls", async ({ gm, p1 }) => {
    await p1.press(await thrown(p1, p1.ilse, [6, 6]), /^Carry/);
    const card = await gm.api.opposed(gm.guard, "Notice", gm.ilse, "Notice", { leave: true });
    await gm.table.idle();
    await card.delete();
    await gm.table.idle();
    expect(await pendingOf(p1, p1.ilse)).toHaveLength(1);
  });
});
