import { expect } from "vitest";
import { charted } from "./harness/chart.js";
import { clearLog, startCombat } from "./harness/reading.js";
import { viewOf } from "./harness/sheet.js";
import { onOneGeneration, refusal } from "./harness/table.js";
import { checkOut } from "./harness/trade.js";
import { DAY, jump } from "./harness/voyage.js";

async function pageText(gm) {
  await gm.table.clock.wait(10);
  const page = await gm.api.endSession();
  await gm.table.clock.wait(10);
  return page.text.content
    .replaceAll("&#x27;", "'")
    .replace(/<\/(li|p|h2)>/g, "\n")
    .replace(/<[^>]*>/g, "");
}

async function thrown(tab, actor, text, dice, options) {
  tab.dice(...dice);
  return tab.api.throw(actor, text, options);
}

onOneGeneration((test) => {
  test("a page tells the route, the money, tasks, fights, meetings and throws", async ({ gm }) => {
    await charted(gm);
    await pageText(gm);
    await jump(gm, [4, 4], { to: "0102" });
    await gm.api.pay(gm.ship, 900);
    await gm.guard.update({ "system.attitude": "neutral" });
    await thrown(gm, gm.ilse, "Talk 8+ # Sweet talk", [6, 6], { toward: gm.guard });
    await thrown(gm, gm.bram, "Sneak 8+ # Tiptoe", [1, 1]);
    await gm.api.task([gm.ilse], "Rob the shed");
    gm.dice(20, 8);
    await gm.api.applyDamage(
      await gm.api.attack(gm.bram.items.getName("Combat Rifle"), {
        targets: ["Dock guard 1", "Dock guard 2"].map((name) => gm.who(name)),
        force: true,
      }),
    );
    const text = await pageText(gm);
    for (const line of [
      "Kestrel: Brine",
      "Kestrel: 900 Cr in, 3,240 Cr out",
      "Rob the shed: still going",
      "Fought: Dock guard ×2",
      "Fell: Dock guard ×2",
      "Who was met\nDock guard 1",
      "Best: Ilse Varga, “Sweet talk”",
      "Worst: Bram Okoro, “Tiptoe”",
    ])
      expect(text).toContain(line);
    expect(await pageText(gm)).toBe("Day 7\n");
  });

  test("it leaves out what was secret or undone", async ({ gm }) => {
    await charted(gm);
    await pageText(gm);
    await gm.api.undo(await jump(gm, [4, 4], { to: "0102" }));
    await jump(gm, [4, 4], { to: "0102", mode: "blind", passTime: false });
    await gm.api.pay(gm.bram, 5000, { mode: "gm" });
    await gm.ilse.update({ "system.credits": 7 });
    const cutter = await gm.Actor.create({ name: "Cutter", type: "starship", prototypeToken: { disposition: 1 } });
    await gm.api.pay(cutter, 50_000);
    await thrown(gm, gm.ilse, "Talk 8+ # Betray them", [6, 6], { mode: "gm" });
    await gm.api.improvise("job");
    await gm.changeToken("Dock guard 1", { hidden: true });
    await gm.api.attack(
      gm.guard.items.find(({ type }) => type === "weapon"),
      { targets: [gm.ilse], force: true },
    );
    expect(await pageText(gm)).toBe("Day 1\n");
  });

  test("a fall is told by the public hit that caused it, whatever came after", async ({ gm }) => {
    await gm.api.damage(gm.ilse, "99", { apply: true });
    await gm.ilse.update({ "system.hp.value": 3 });
    await gm.api.damage(gm.guard, "1", { apply: true });
    await gm.api.damage(gm.guard, "99", { apply: true, mode: "blind" });
    expect(await pageText(gm)).toMatch(/Fell: Ilse Varga\n$/);
  });

  test("a chase is told in the session in which it ends, with who ran from whom", async ({ gm }) => {
    const chase = await gm.api.chase(gm.bram, gm.guard);
    expect(await pageText(gm)).not.toContain("after");
    for (let turn = 0; turn < 6 && !chase.system.outcome; turn++) {
      gm.dice(6, 6, 1, 1);
      await gm.api.chaseTurn(chase);
    }
    expect(await pageText(gm)).toContain("Dock guard 1 after Bram Okoro · The quarry");
  });

  test("a handover within the crew is no money in or out, and a deleted ally is no foe", async ({ gm }) => {
    await gm.api.transfer(gm.ilse, gm.bram, 100);
    const ally = gm.who("Dock guard 2");
    await gm.api.attack(gm.api.unarmed(ally), { targets: [gm.guard], force: true });
    await ally.token.delete();
    expect(await pageText(gm)).toBe("Day 1\nFights\nFought: Dock guard 1\n");
  });

  test("a deal in port is no secret, and the day is the crew's while the clock waits", async ({ gm, p1 }) => {
    await charted(gm);
    await pageText(gm);
    const deal = await p1.api.trade(p1.ship, { buy: { grain: 1 } });
    await jump(p1, [4, 4], { to: "0102", people: 0 });
    const spent = 10_000 - gm.ship.system.credits;
    expect(spent).toBeGreaterThan(-deal.system.charges[0].credits);
    expect(await pageText(gm)).toMatch(
      new RegExp(`^Day 7\n.*Kestrel: 0 Cr in, ${spent.toLocaleString("en")} Cr out`, "s"),
    );
    await gm.api.openParty();
    await gm.window(".st-party").press("Carry out what waits");
    await gm.table.idle();
    expect(gm.game.time.worldTime).toBe(6 * DAY);
  });

  test.for(["token", "scene"])(
    "the fallen are told after their %s is deleted, and prisoners are not",
    async (gone, { gm }) => {
      const [dead, revived, prisoner] = [1, 2, 3].map((number) => gm.who(`Dock guard ${number}`));
      await gm.api.damage(dead, "99", { apply: true });
      await gm.api.undo(await gm.api.damage(revived, "99", { apply: true }));
      await gm.api.loot(prisoner);
      for (const document of gone === "scene"
        ? [dead.token.parent]
        : [dead, revived, prisoner].map(({ token }) => token))
        await document.delete();
      await gm.table.idle();
      expect(await pageText(gm)).toMatch(/Fell: Dock guard 1\n$/);
    },
  );

  test("a chase that wrecks its pursuer is not told as an escape", async ({ gm }) => {
    await gm.api.chase(gm.ship, gm.who("Gravtank"));
    await gm.who("Gravtank").update({ "system.hp.value": 0 });
    await gm.table.idle();
    expect(await pageText(gm)).toContain("Gravtank after Kestrel · Stopped: Gravtank");
  });

  test.for([false, true])(
    "a page that is drafted again gives no XP twice, with the chat cleared: %s",
    async (isCleared, { table, gm, p1: _present }) => {
      await thrown(gm, gm.ilse, "Talk 8+", [6, 6]);
      for (let draft = 0; draft < 3; draft++) {
        await gm.game.journal.getName("Session 1")?.delete();
        await gm.command("/session");
        await gm.dialog.press();
        if (isCleared) await clearLog(gm);
        await table.clock.wait(100);
      }
      const { content } = gm.game.journal.getName("Session 1").pages.contents[0].text;
      expect([gm.ilse.system.xp, content.includes("3 XP each"), content.includes("cleared")]).toEqual([
        3,
        true,
        isCleared,
      ]);
      expect(await pageText(gm)).not.toContain("cleared");
    },
  );

  test("clearing the chat between sessions is not remarked on", async ({ table, gm, p1: _present }) => {
    await thrown(gm, gm.ilse, "Talk 8+", [6, 6]);
    await table.clock.wait(100);
    await gm.command("/session");
    await gm.dialog.press();
    await clearLog(gm);
    await table.clock.wait(100);
    expect(await pageText(gm)).not.toContain("cleared");
  });

  test.for(["self", "blind"])(
    "a character's purchase and a jump rolled as %s tell neither money nor days",
    async (mode, { gm, p1 }) => {
      await charted(gm);
      await pageText(gm);
      await checkOut(p1, p1.ilse, { Shotgun: 1 });
      await jump(p1, [4, 4], { to: "0102", mode });
      expect(await pageText(gm)).toBe("Day 1\n");
    },
  );

  test("a player who does not own the ship rests from the crew's page", async ({ table, gm, p1, p2 }) => {
    await charted(gm);
    await gm.ship.update({ ownership: { default: 2, [p1.game.user.id]: 3 } });
    await gm.bram.update({ "system.hp.value": 1 });
    await table.idle();
    await jump(p1, [4, 4], { to: "0102" });
    await table.idle();
    await p2.api.openParty();
    await p2.window(".st-party").press("Rest");
    await table.idle();
    expect(gm.bram.system.hp.value).toBeGreaterThan(1);
  });

  test("a failure is never the best throw, nor a success the worst", async ({ gm }) => {
    await thrown(gm, gm.ilse, "Talk 8+ # Fumble", [1, 1]);
    expect(await pageText(gm)).not.toContain("Best");
    for (const die of [5, 6]) await thrown(gm, gm.ilse, "Talk 8+ # Charm", [die, 6]);
    expect(await pageText(gm)).not.toContain("Worst");
  });

  test("two GMs who end a session at once draft one page", async ({ table, gm }) => {
    const other = await table.join("gm");
    await Promise.allSettled([gm, other].map((tab) => tab.api.endSession()));
    await table.idle();
    expect(gm.game.journal.filter(({ name }) => name === "Session 1")).toHaveLength(1);
  });

  test("the crew's page leaves out a character that nobody has met", async ({ table, gm, p1 }) => {
    await gm.Actor.create({ name: "Understudy", type: "character", ownership: gm.bram._source.ownership }).then(
      (made) => made.update({ "ownership.default": 0 }),
    );
    await table.idle();
    await p1.api.openParty();
    expect(p1.window(".st-party").text).not.toContain("Understudy");
  });

  test("users' text stays text", async ({ gm }) => {
    await thrown(gm, gm.ilse, "Talk 8+ # <img src=x> [[/damage 9]] @UUID[x]", [6, 6]);
    expect((await gm.api.endSession()).text.content).not.toMatch(/<img|\[\[|@UUID/);
  });

  test("a cleared chat is said, once, and the accounts still tell the route", async ({ table, gm }) => {
    await charted(gm);
    await jump(gm, [4, 4], { to: "0102", people: 0 });
    await thrown(gm, gm.ilse, "Talk 8+", [6, 6]);
    await clearLog(gm);
    await table.clock.wait(100);
    await table.idle();
    expect(await pageText(gm)).toMatch(/The chat was cleared.*Kestrel: Brine/s);
    expect(await pageText(gm)).not.toContain("cleared");
  });

  test("the GM ticks who came and shares, and a player who joins is shown the page once", async ({ table, gm, p1 }) => {
    expect(await refusal(() => p1.api.endSession())).toBe("gmOnly");
    await gm.command("/session");
    await gm.dialog.fill("What for", "The heist");
    await gm.dialog.press();
    expect([gm.ilse.system.xp, gm.bram.system.xp]).toEqual([3, 0]);
    expect(await p1.read()).toContain("The heist");
    const isShown = async () => {
      await p1.reload();
      return p1.window(".journal") !== undefined;
    };
    expect(await isShown()).toBe(false);
    await gm.window(".st-notice").press("Share it");
    await table.idle();
    expect([await isShown(), await isShown()]).toEqual([true, false]);
  });

  test("a new player is greeted once, and can throw with no character", async ({ table }) => {
    const newcomer = await table.join("player3");
    await newcomer.window(".st-notice").press("Try a throw");
    expect(await newcomer.read()).toContain("A first look around");
    await newcomer.reload();
    expect(newcomer.window(".st-notice")).toBeUndefined();
  });

  test("a player's crew page has everyone's goal and skills, and only their own numbers and dues", async ({
    table,
    gm,
    p1,
  }) => {
    await gm.ship.update({ "system.cargo.mail": { name: "Mailbags", amount: 5, freight: 250 } });
    await gm.bram.update({ system: { credits: 7777, bills: { debt: { name: "Blackmail", amount: 5 } } } });
    await table.idle();
    await p1.api.openParty();
    const { text } = p1.window(".st-party");
    expect(text).toMatch(/Day 1.*Kestrel.*Bram Okoro.*Best at.*platoon.*Mailbags.*250 Cr/s);
    expect(text).not.toMatch(/7,777|Blackmail|End session/);
  });

  test("every term has a sentence, and a page of the rules", async ({ gm }) => {
    const { meaningOf, pageOfTerm, termFor } = await gm.load("foundry/text/terms");
    const pages = (await gm.entry("rules/full-rules")).pages.map(({ flags }) => flags.starthrow.key);
    const { default: lang } = await import("../../lang/en.json");
    for (const term of Object.keys(lang.STARTHROW.Term)) {
      expect(meaningOf(term), term).toMatch(/^[^.]+\.$/);
      expect(pages).toContain(pageOfTerm(term));
    }
    const statuses = gm.CONFIG.statusEffects.map(({ id }) => id);
    expect(statuses.filter((id) => !meaningOf(termFor(id)))).toEqual([]);
  });

  test("an untrained skill says why it is −1 in the list and −2 on the gun, and a focus shows where it counts", async ({
    gm,
  }) => {
    await gm.ilse.update({ "system.skills.shoot.level": null });
    await gm.give(gm.ilse, "foci/specialist", { skill: "sneak" });
    const { skills, weapons } = (await viewOf(gm, gm.ilse)).play;
    const why = "An untrained skill is −1 on a 2d6 throw, and −2 on a d20 attack.";
    expect(skills.find(({ key }) => key === "shoot").meanings).toContain(why);
    expect(weapons[0].buttons.find(({ action }) => action === "attack").parts).toContain(why);
    expect(skills.filter(({ hasFocus }) => hasFocus).map(({ key }) => key)).toEqual(["sneak"]);
  });

  test("a quiet fight is counted with no card, and a rest lists only those who regain something", async ({
    table,
    gm,
  }) => {
    await (await startCombat(gm, "Bram Okoro")).delete();
    await table.idle();
    expect({ fights: gm.bram.system.ammo.fights, cards: gm.cards }).toEqual({ fights: 1, cards: [] });
    await gm.bram.update({ "system.hp.value": 1 });
    expect(await gm.read(await gm.api.rest([gm.ilse, gm.bram]))).not.toContain("Ilse");
  });
});
