import { expect } from "vitest";
import { clickSheet, viewOf } from "./harness/sheet.js";
import { onOneGeneration, refusal } from "./harness/table.js";

/** Ilse flies the Kestrel with Pilot 0, so that both sides add 3 to their dice. */
async function start(gm, options, ...more) {
  const raider = await gm.Actor.create({
    ...(await gm.entry("starships/pirate-raider")).toObject(),
    "system.speed": 3,
    "system.crewBonus": 0,
  });
  await gm.ilse.update({ "system.skills.pilot.level": 0 });
  await gm.api.seat(gm.ship, gm.ilse, "pilot");
  const chase = await gm.api.chase(gm.ship, [raider, ...more], options);
  await gm.table.idle();
  return { chase, raider };
}

/** Each number is what one pilot's dice come to. */
async function turn(gm, chase, ...totals) {
  gm.dice(...totals.flatMap((total) => [Math.floor(total / 2), Math.ceil(total / 2)]));
  await gm.api.chaseTurn(chase);
  await gm.table.idle();
}

const totalsOf = ({ system }) => system.ladder.map(({ total }) => total);

async function shotBy(tab, craft, gun, target) {
  tab.dice(10);
  const shoot = () => tab.api.attack(craft.items.getName(gun), { targets: [target] });
  return shoot().then(
    ({ rolls }) => rolls[0].total - 10,
    ({ cause }) => cause.reason,
  );
}

onOneGeneration((test) => {
  test.for([
    ["caught", [4, 7], [9, 12]],
    ["escaped", [7, 4], [12, 9]],
    ["", [4, 7], [9, 11]],
  ])("two turns end as %j", async ([outcome, ...turns], { gm, p1 }) => {
    const { chase } = await start(gm);
    for (const totals of turns) await turn(gm, chase, ...totals);
    expect([p1.card(chase).system.outcome, chase.system.turn]).toEqual([outcome, 2]);
    if (outcome) expect(await refusal(() => gm.api.chaseTurn(chase))).toBe("chaseOver");
  });

  test("after five turns the quarry escapes, once an armed pursuer has had its shot", async ({ gm }) => {
    const { chase } = await start(gm);
    for (let count = 0; count < 5; count++) await turn(gm, chase, 7, 7);
    expect([chase.system.turn, chase.system.outcome]).toEqual([5, ""]);
    await gm.press(chase, "Let them escape");
    expect(chase.system.outcome).toBe("escaped");
  });

  test("the ladder gives each shot its modifier, and a turret fires from below", async ({ gm }) => {
    const { chase, raider } = await start(gm, { dogfight: true });
    const shots = async () => [
      await shotBy(gm, raider, "Light Autocannon", gm.ship),
      await shotBy(gm, raider, "Coilgun Turret", gm.ship),
    ];
    expect(await shots()).toEqual(["notThrown", "notThrown"]);
    const seen = [];
    for (const lead of [3, 2, 0, -1]) seen.push(await turn(gm, chase, 7, 7 + lead).then(shots));
    expect(seen).toEqual([
      [0, 0],
      [-2, -2],
      [-2, -2],
      ["noAdvantage", -4],
    ]);
    expect(await gm.read(gm.card())).toContain("AC 14");
    await gm.press(chase, "End");
    expect(await shotBy(gm, raider, "Light Autocannon", gm.ship)).toBe(0);
  });

  test("a runner throws Exert at −2, and her gun is a turret whose odds the sheet shows", async ({ gm, p2 }) => {
    await gm.bram.update({ "system.skills.exert.level": 1 });
    const chase = await gm.api.chase(gm.who("Patrol car"), gm.bram);
    await turn(gm, chase, 9, 7);
    expect(chase.system.ladder.at(-1)).toEqual({ uuid: gm.bram.uuid, total: 6 });
    p2.target("Patrol car");
    expect(JSON.stringify((await viewOf(p2, p2.bram)).play)).toContain("Turret, no Advantage");
  });

  test("stations help one shot, each once a turn and before the pilot, and a failure costs nothing", async ({
    gm,
    p1,
    p2,
  }) => {
    const { chase, raider } = await start(gm, { dogfight: true });
    await gm.api.seat(gm.ship, gm.bram, "engineer");
    await gm.api.seat(gm.ship, gm.guard, "captain");
    await gm.table.idle();
    expect(await p2.buttons(chase)).not.toContain("Throw for Kestrel: Pilot");
    p2.dice(1, 4);
    await p2.press(chase, /Engineer, for/);
    gm.dice(5, 5);
    await gm.press(chase, /Captain, for a gunner/);
    expect((await gm.buttons(chase)).filter((name) => /^Throw for.*(Captain|Engineer)/.test(name))).toEqual([]);
    p1.dice(6, 6);
    await p1.api.chaseTurn(p1.card(chase));
    await turn(gm, chase, 2);
    expect(totalsOf(chase)).toEqual([15, 5]);
    const fire = () => shotBy(gm, gm.ship, "Beam Laser", raider);
    const first = await fire();
    expect(await fire()).toBe("hasFired");
    gm.dice(10);
    const { rolls } = await gm.api.attack(gm.ship.items.getName("Beam Laser"), { targets: raider, force: true });
    expect(first - (rolls[0].total - 10)).toBe(1);
  });

  test("only the one above every opponent may break off, and then it does not attack", async ({ gm, p1 }) => {
    const { chase, raider } = await start(gm, { dogfight: true });
    await turn(gm, chase, 7, 7);
    expect((await p1.buttons(chase)).filter((name) => name.includes("Break off"))).toEqual([]);
    await turn(gm, chase, 8, 7);
    p1.dice(3, 3);
    await p1.press(chase, /Break off/);
    expect([chase.system.outcome, await shotBy(gm, gm.ship, "Beam Laser", raider)]).toEqual(["", "triedToLeave"]);
    await turn(gm, chase, 8, 7);
    p1.dice(3, 4);
    await p1.press(chase, /Break off/);
    expect(chase.system.outcome).toBe("escaped");
  });

  test("of two throws for one seat one stands, for everyone, even once its card is deleted", async ({
    gm,
    p1,
    table,
  }) => {
    const { chase } = await start(gm);
    p1.dice(1, 1);
    gm.dice(6, 6);
    await table.atOnce(...[p1, gm].map((tab) => () => tab.click(chase, "Throw for Kestrel: Pilot")));
    const stood = totalsOf(chase);
    expect([stood.length, totalsOf(p1.card(chase))]).toEqual([1, stood]);
    for (const card of gm.cards.filter(({ type }) => type === "throw")) await card.delete();
    await turn(gm, chase, 7);
    expect(totalsOf(chase)).toEqual(expect.arrayContaining([...stood, 10]));
  });

  test.for(["changes", "is deleted"])("it goes on when the pilot %s", async (what, { gm, p2 }) => {
    const { chase } = await start(gm);
    await turn(gm, chase, 7, 7);
    await gm.bram.update({ "system.skills.pilot.level": 2 });
    await (what === "changes" ? gm.api.seat(gm.ship, gm.bram, "pilot") : gm.ilse.delete());
    expect(totalsOf(chase)).toEqual([10, 10]);
    await gm.press(chase, "Next turn");
    const tab = what === "changes" ? p2 : gm;
    tab.dice(3, 4);
    await tab.press(chase, "Throw for Kestrel: Pilot");
    expect(totalsOf(chase)).toEqual([what === "changes" ? 12 : 11]);
  });

  test.for(["wrecked", "deleted"])(
    "a pursuer that is %s drops out, and the last one ends it",
    async (what, { gm, p1 }) => {
      const tank = gm.who("Gravtank");
      const { chase, raider } = await start(gm, {}, tank);
      await turn(gm, chase, 7, 7, 7);
      await (what === "deleted" ? raider.delete() : raider.update({ "system.hp.value": 0 }));
      await turn(gm, chase, 7, 7);
      expect([totalsOf(chase).length, chase.system.outcome]).toEqual([2, ""]);
      await tank.update({ "system.hp.value": 0 });
      await gm.table.idle();
      await gm.api.repair(tank, "5");
      await gm.table.idle();
      expect(await p1.read(chase)).toMatch(/Stopped: .*Gravtank/);
    },
  );

  test("Undo takes back the end, then the throws, then the turn", async ({ gm }) => {
    const { chase } = await start(gm);
    await turn(gm, chase, 7, 8);
    await turn(gm, chase, 5, 4);
    await gm.press(chase, "End");
    const steps = [];
    for (let count = 0; count < 3; count++) {
      await gm.api.undo(chase);
      steps.push([chase.system.outcome, chase.system.turn, totalsOf(chase)]);
    }
    expect(steps).toEqual([
      ["", 2, [8, 7]],
      ["", 2, []],
      ["", 1, [11, 10]],
    ]);
  });

  test("a player neither starts nor steers a chase, nor throws for another", async ({ gm, p2 }) => {
    const { chase } = await start(gm);
    const card = p2.card(chase);
    const tries = [() => p2.api.chase(p2.bram, p2.ship), () => p2.api.chaseTurn(card), () => p2.api.undo(card)];
    for (const task of tries) expect(await refusal(task)).not.toBe("not refused");
    expect((await p2.buttons(chase)).filter((name) => /Throw|Next|End/.test(name))).toEqual([]);
    expect(await refusal(() => gm.api.chase(gm.ship, []))).toBe("needsTwoSides");
    expect(await refusal(() => gm.api.chase(gm.ship, gm.ship))).toBe("onBothSides");
  });

  test("with no tokens, a click on a gun aims at the opponent", async ({ gm }) => {
    const { chase, raider } = await start(gm);
    await turn(gm, chase, 9, 4);
    gm.dice(10);
    await clickSheet(gm, raider, "attack", raider.items.getName("Light Autocannon").id);
    expect([gm.card().type, gm.dialog.text]).toEqual(["throw", expect.stringContaining("only a turret can fire")]);
  });

  test("a chase started from the directory's sheet holds for its token", async ({ gm }) => {
    const [car] = await gm.game.packs.get("starthrow.vehicles").getDocuments();
    const raider = await gm.Actor.create({ ...car.toObject(), name: "Getaway" });
    const token = await gm.place(raider, 3, 3);
    await clickSheet(gm, raider, "startChase");
    await gm.dialog.fill("Kestrel", "Pursuer");
    await gm.dialog.press();
    await turn(gm, gm.card(), 12, 2);
    const card = await gm.api.attack(gm.ship.items.getName("Beam Laser"), { targets: [token], force: true });
    expect(card.system.rows[0].situation.chase).toBe("turret");
  });

  test("breaking off is in place of attacking, in either order", async ({ gm, p1 }) => {
    const { chase, raider } = await start(gm, { dogfight: true });
    await turn(gm, chase, 10, 4);
    await gm.api.attack(gm.ship.items.getName("Beam Laser"), { targets: [raider] });
    await gm.table.idle();
    expect((await p1.buttons(chase)).filter((name) => name.includes("Break off"))).toEqual([]);
  });

  test("a pursuer that was wrecked catches nobody", async ({ gm }) => {
    const { chase, raider } = await start(gm, {}, gm.who("Gravtank"));
    await turn(gm, chase, 5, 10, 6);
    await gm.press(chase, "Next turn");
    gm.dice(2, 3);
    await gm.press(chase, "Throw for Kestrel: Pilot");
    gm.dice(5, 5);
    await gm.press(chase, "Throw for Pirate Raider: Pilot");
    await raider.update({ "system.hp.value": 0 });
    await turn(gm, chase, 2);
    expect(chase.system.outcome).toBe("");
  });

  test("it goes on when the pilot throws and leaves while the GM is away", async ({ gm, p1, table }) => {
    const { chase } = await start(gm);
    await gm.ship.update({ "ownership.default": 3 });
    await table.idle();
    gm.close();
    await table.idle();
    await p1.press(chase, "Throw for Kestrel: Pilot");
    await p1.ship.update({ "system.crew.pilot": "" });
    p1.close();
    await gm.reload();
    await gm.press(chase, "Act for the rest");
    expect(gm.card(chase).system.ladder.length).toBe(2);
  });

  test("a second chase with the same craft ends the first", async ({ gm }) => {
    const { raider } = await start(gm);
    const again = await gm.api.chase(gm.ship, raider, { dogfight: true });
    await gm.press(again, "End");
    expect(await refusal(() => gm.api.attack(gm.ship.items.getName("Beam Laser"), { targets: [raider] }))).toBe(
      "not refused",
    );
  });

  test("when the pursuer breaks off, the card says so", async ({ gm }) => {
    const { chase } = await start(gm, { dogfight: true });
    await turn(gm, chase, 4, 10);
    gm.dice(6, 6);
    await gm.press(chase, /Break off/);
    expect(await gm.read(chase)).toContain("The pursuit breaks off");
  });

  test("a ship with no turret is offered no shot astern", async ({ gm, p1 }) => {
    const { chase } = await start(gm);
    await turn(gm, chase, 4, 9);
    expect(await p1.read(chase)).toContain("at Kestrel");
    expect(await p1.read(chase)).not.toContain("at Pirate Raider");
  });
});
