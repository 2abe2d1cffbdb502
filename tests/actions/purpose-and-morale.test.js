// What a throw is for, what the bands make a squad do, demands, and attitudes.
import { expect } from "vitest";
import { startCombat, statusesOf } from "./harness/reading.js";
import { clickSheet, viewOf } from "./harness/sheet.js";
import { onOneGeneration, refusal } from "./harness/table.js";

const GUARDS = [1, 2, 3].map((number) => `Dock guard ${number}`);
const squad = (tab) => GUARDS.map((name) => tab.who(name));
const targetsOn = ({ system }) => system.attacks.map(({ rows }) => rows[0].name);

async function mark(gm, status) {
  for (const guard of squad(gm)) await guard.toggleStatusEffect(status, { active: true });
}

onOneGeneration((test) => {
  test("a throw, a save, a request and a contest lead with what they are for", async ({ gm, p1 }) => {
    gm.select("Ilse Varga");
    gm.dice(4, 4);
    await gm.command("/throw CON 8+ # Hold the #2 door");
    expect(await gm.read()).toMatch(/^Hold the #2 door Difficult Throw CON 8\+ .* Narrow success Effect \+0/);
    expect(await gm.read(await gm.api.save(gm.ilse, "evasion # Duck", { purpose: "Dive" }))).toMatch(
      /^Dive Evasion save 15\+/,
    );
    await gm.command("/request Notice 9+ hidden # Spot the blind man");
    expect(gm.card().system).toMatchObject({ mode: "public", hideTarget: true });
    p1.dice(6, 6);
    await p1.press(gm.card(), "Roll for Ilse Varga");
    expect(await p1.read()).toMatch(/^Spot the blind man Throw Notice .* Success Carry the result$/);
    gm.target(GUARDS[0]);
    await gm.command("/opposed Sneak vs Notice # Slip past");
    expect(await gm.read()).toMatch(/^Slip past Sneak against Notice/);
  });

  test("a link's label is the purpose, unless it only names the throw", async ({ gm }) => {
    const { runCommand } = await gm.load("ui/chat/commands");
    const { readClick } = await gm.load("ui/click");
    gm.select("Ilse Varga");
    for (const label of ["Force the door", "Throw STR 8+", "8+"])
      await runCommand("throw", "STR 8+", "link", { ...readClick(), label });
    expect(gm.cards.map(({ system }) => system.test.purpose)).toEqual(["Force the door", "", ""]);
  });

  test("a margin is carried once, as the party's side has it", async ({ gm }) => {
    gm.dice(6, 6, 1, 1);
    const contest = await gm.api.opposed(gm.guard, "Notice", gm.ilse, "Sneak");
    await gm.press(contest, /^Carry −2/);
    expect(await gm.read(await gm.api.throw(gm.ilse, "STR"))).toContain("Carried: Sneak by Ilse Varga −2");
    expect(await refusal(() => gm.api.throw(gm.bram, "STR", { carry: contest }))).toBe("alreadyCarried");
  });

  test("a squad that presses picks one target, and one that holds stays within normal range", async ({ gm }) => {
    await mark(gm, "moralePress");
    expect(targetsOn(await gm.api.volley(squad(gm)))).toEqual(Array(3).fill("Ilse Varga"));
    await mark(gm, "moraleHold");
    const targets = [gm.ilse, gm.bram];
    expect(new Set(targetsOn(await gm.api.volley(squad(gm), { targets }))).size).toBe(2);
    expect(await refusal(() => gm.api.volley(squad(gm), { targets, situation: { distance: 50 } }))).toBe("noVolley");
  });

  test("the impetuous burst at the nearest", async ({ gm }) => {
    await gm.guard.update({ "system.attacks": 2 });
    await gm.guard.items.getName("Semi-Auto Pistol").update({ "system.traits": ["burst"] });
    await gm.changeToken("Bram Okoro", { x: 300, y: 200 });
    await mark(gm, "moraleAttack");
    const card = await gm.api.volley(gm.guard);
    expect(card.system.attacks.map(({ rows: [{ name, situation }] }) => [name, situation.burst])).toEqual(
      Array(2).fill(["Bram Okoro", true]),
    );
  });

  test("the forecast follows the marks", async ({ gm }) => {
    const falls = async (distance) =>
      (await gm.api.forecast([gm.ilse, gm.bram], squad(gm), { runs: 400, seed: 1, morale: false, distance })).falls;
    const [spread, far] = [await falls(10), await falls(80)];
    await mark(gm, "moralePress");
    expect((await falls(10))[gm.ilse.uuid]).toBeGreaterThan(spread[gm.ilse.uuid]);
    await mark(gm, "moraleHold");
    expect([far[gm.ilse.uuid] > 0, (await falls(80))[gm.ilse.uuid]]).toEqual([true, 0]);
  });

  test("those who yield are skipped and spared, until the next check or the end of the combat", async ({
    table,
    gm,
  }) => {
    const combat = await startCombat(gm, "Bram Okoro", ...GUARDS);
    gm.dice(2, 2);
    const check = await gm.api.morale(squad(gm).slice(0, 2));
    expect(await gm.read(check)).toContain("They run for the nearest way out");
    await gm.press(check, /^Mark/);
    expect(combat.combatants.filter(({ isDefeated }) => isDefeated)).toHaveLength(2);
    expect(GUARDS.slice(0, 2)).not.toContain(targetsOn(await gm.api.volley(gm.bram))[0]);
    expect(targetsOn(await gm.api.volley([gm.bram, gm.ilse], { targets: squad(gm) }))).toEqual(
      Array(2).fill(GUARDS[2]),
    );
    await combat.combatants.find(({ name }) => name === GUARDS[1]).delete();
    gm.dice(4, 4);
    await gm.api.morale(gm.guard);
    expect(statusesOf(gm.guard)).toEqual(["moraleHold"]);
    await combat.delete();
    await table.idle();
    expect(squad(gm).flatMap(statusesOf)).toEqual([]);
  });

  test("a player demands, and one click of the GM checks and marks the squad", async ({ table, gm, p1 }) => {
    const other = await table.join("gm");
    await startCombat(gm, "Ilse Varga", ...GUARDS, "Dock guard 4");
    await gm.api.damage(gm.who("Dock guard 4"), "99", { apply: true });
    await table.idle();
    p1.target(...GUARDS);
    gm.target(...GUARDS);
    const shown = async (tab) => (await viewOf(tab, tab.ilse)).play.demand.text;
    expect([await shown(p1), await shown(gm)]).toEqual(["Demand", expect.stringMatching(/^Demand · \d+%$/)]);
    p1.dice(6, 6);
    await p1.command("/demand Guns down, now!");
    const card = gm.card();
    expect(await p1.read(card)).toMatch(
      /^Guns down, now! Demand .* They falter .* To Dock guard 1, Dock guard 2, Dock guard 3/,
    );
    expect([await p1.read(card), await gm.read(card)].map((text) => text.includes("Chance that they break"))).toEqual([
      false,
      true,
    ]);
    for (const tab of [gm, other]) tab.dice(2, 2);
    await Promise.all([gm, other].map((tab) => tab.press(card, "Check morale")));
    expect(gm.cards.filter(({ system }) => system.demand)).toHaveLength(1);
    expect(squad(gm).flatMap(statusesOf)).toEqual(Array(3).fill("moraleSurrender"));
    expect([await p1.read(card), p1.card().isContentVisible]).toEqual([
      expect.stringContaining("They lay down their weapons."),
      false,
    ]);
    expect(await gm.buttons(card)).not.toContain("Correct this card");
    await gm.api.undo(gm.card());
    expect(squad(gm).flatMap(statusesOf)).toEqual([]);
  });

  test("a failure or a bold check changes nothing, and the card says when they have heard enough", async ({ gm }) => {
    gm.dice(1, 1);
    const first = await gm.api.demand(gm.ilse, squad(gm));
    expect([gm.cards.length, await gm.read(first)]).toEqual([1, expect.not.stringContaining("heard enough")]);
    gm.dice(1, 1);
    expect(await gm.read(await gm.api.demand(gm.bram, gm.guard))).toContain("They have heard enough");
    gm.dice(6, 6, 6, 6);
    const card = await gm.api.demand(gm.ilse, squad(gm));
    expect(await gm.read()).toContain("No losses +2");
    expect([squad(gm).flatMap(statusesOf), await gm.read(card)]).toEqual([
      [],
      expect.stringContaining("They fight on as before."),
    ]);
    for (const nobody of [[], gm.bram, gm.ship])
      expect(await refusal(() => gm.api.demand(gm.ilse, nobody))).toBe("nobodyToAddress");
  });

  test("a reaction is kept, counts by name on social throws, and can be moved and undone", async ({
    table,
    gm,
    p1,
  }) => {
    expect(gm.guard.system.attitude).toBe("");
    gm.select(GUARDS[0]);
    gm.dice(2, 2);
    await gm.command("/reaction");
    const reaction = gm.card();
    expect([gm.guard.system.attitude, await gm.read()]).toEqual([
      "cold",
      expect.stringMatching(/^Reaction: Dock guard 1/),
    ]);
    p1.target(GUARDS[0]);
    const counted = async (card) => (await p1.read(await card)).includes("Dock guard 1 is cold −1");
    p1.dice(1, 1, 1, 1, 1, 1);
    const others = [
      p1.api.throw(p1.ilse, "Sneak", { toward: p1.guard }),
      p1.api.throw(p1.ilse, "Talk"),
      p1.api.demand(p1.ilse, p1.guard),
    ];
    expect(await Promise.all(others.map(counted))).toEqual([false, false, false]);
    expect((await viewOf(p1, p1.ilse)).play.skills.find(({ key }) => key === "talk").parts).toContain(
      "Dock guard 1 is cold −1",
    );
    p1.dice(6, 6);
    await p1.command("/throw Talk 6+");
    const talk = gm.card();
    expect([await counted(talk), await p1.buttons(talk)]).toEqual([
      true,
      expect.not.arrayContaining(["Make Dock guard 1 neutral"]),
    ]);
    await gm.press(talk, "Make Dock guard 1 neutral");
    expect(gm.guard.system.attitude).toBe("neutral");
    await gm.press(talk, "Undo");
    await gm.api.undo(reaction);
    await table.idle();
    expect([gm.guard.system.attitude, await gm.buttons(talk)]).toEqual([
      "",
      expect.not.arrayContaining(["Make Dock guard 1 neutral"]),
    ]);
  });

  test("an NPC leads with who they are until they are in a fight", async ({ gm }) => {
    const persona = async () => (await viewOf(gm, gm.guard)).page.persona;
    await clickSheet(gm, gm.guard, "attitude", "warm");
    expect(await persona()).toMatchObject({
      leads: true,
      attitudes: [false, false, false, true, false].map((pressed) => ({ pressed })),
    });
    await startCombat(gm, GUARDS[0]);
    expect((await persona()).leads).toBe(false);
  });
});
