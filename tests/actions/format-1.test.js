// Worlds that were saved by the first release.
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { fromRoot } from "../../tools/paths.js";
import { countOf, hpOf, statusesOf } from "./harness/reading.js";
import { typeInto } from "./harness/sheet.js";
import { atEveryCut, onOneGeneration, refusal, Table } from "./harness/table.js";

const saved = (name) => JSON.parse(readFileSync(fromRoot(`tests/fixtures/world-format-1${name}.json`), "utf8"));
const formatOf = ({ world }) => world.Setting.find(({ key }) => key === "starthrow.formatVersion").value;

const cardsOf = (tab, type, kind) =>
  tab.cards.filter((card) => card.type === type && (!kind || [card.system.occasion, card.system.kind].includes(kind)));

/** What the half-done moves of the saved world touch. */
const movesIn = (tab) => [
  ...["Ilse Varga", "Left", "Arrived", "Kestrel"].map((name) => tab.who(name).system.credits),
  ...["Packer", "Kestrel"].map((name) => countOf(tab.who(name), "Shotgun")),
];

onOneGeneration((base, generation) => {
  const test = base.extend({
    async table({ core }, use) {
      const table = new Table(core, { world: saved("-midgame") });
      await use(table);
      await table.idle();
      table.close();
    },
  });

  test("the GM is asked about each new rule until it is answered, and it is off until then", async ({ gm }) => {
    const isOn = () => ["wallCover", "shipSystems"].map((key) => gm.game.settings.get("starthrow", key));
    await gm.reload();
    expect([isOn(), gm.dialog.text]).toEqual([[false, false], expect.stringContaining("cover from a scene's walls")]);
    await gm.dialog.press("Turn it on");
    await gm.reload();
    await gm.dialog.press("Cancel");
    await gm.reload();
    expect([isOn(), gm.dialog]).toEqual([[true, false], undefined]);
  });

  test("the upgrade keeps every number, and a second visit writes nothing", async ({ table, gm }) => {
    const numbers = ({ hp, strain, xp, effort }) => [
      hp.value,
      strain?.value,
      xp,
      effort?.commitments.map(({ name }) => name) ?? [],
    ];
    expect(gm.game.actors.map(({ system }) => numbers(system))).toEqual(
      saved("-midgame").Actor.map(({ system }) => numbers(system)),
    );
    expect([formatOf(table), gm.notices.length]).toEqual(["3", 2]);
    const upgraded = JSON.stringify(table.world);
    await gm.reload();
    expect(JSON.stringify(table.world)).toBe(upgraded);
  });

  test("each half-done move is finished once, and its card says so", async ({ gm }) => {
    expect(movesIn(gm)).toEqual([360, 70, 60, 80, 1, 2]);
    const [done, open, halfDone] = cardsOf(gm, "transfer");
    expect([await gm.read(done), await gm.read(halfDone)]).toEqual(Array(2).fill(expect.stringContaining("Moved")));
    await gm.press(open, "Complete the move");
    expect(movesIn(gm)).toEqual([340, 70, 60, 100, 1, 2]);
  });

  base("an upgrade that is cut short gives the same world", { tags: "long" }, () =>
    atEveryCut(
      generation,
      async (table, writes) => {
        const gm = table.seat("gm");
        const opening = gm.open();
        gm.cutAfter(writes);
        await Promise.race([opening, table.idle()]);
        await table.idle();
        const cut = !gm.connected;
        await gm.reload();
        expect([formatOf(table), ...movesIn(gm)]).toEqual(["3", 360, 70, 60, 80, 1, 2]);
        return cut;
      },
      () => saved("-midgame"),
    ),
  );

  test("an old card is applied, undone and applied again, and a status that format 1 gave goes with it", async ({
    gm,
  }) => {
    const [, killing, waiting] = cardsOf(gm, "effect", "damage");
    expect([statusesOf(gm.guard), await gm.read(killing)]).toEqual([["dead"], expect.stringContaining("4 → 0 HP")]);
    await gm.press(killing, "Undo");
    expect([hpOf(gm.guard), statusesOf(gm.guard)]).toEqual(["4/4", []]);
    await gm.press(killing, /^Apply/);
    await gm.press(waiting, /^Apply/);
    expect([hpOf(gm.guard), hpOf(gm.who("Dock guard 2"))]).toEqual(["0/4", "3/4"]);
  });

  test("undoing the old hit that felled Bram ends the Frail of his old rescue", async ({ gm }) => {
    expect(statusesOf(gm.bram)).toEqual(["frail"]);
    await gm.press(cardsOf(gm, "effect", "damage").at(-1), "Undo");
    expect([hpOf(gm.bram), statusesOf(gm.bram)]).toEqual(["9/9", []]);
  });

  test("a rest, an award, an ammo card and a morale mark have no plan, and say that they are too old", async ({
    gm,
  }) => {
    const [award, undone] = cardsOf(gm, "report", "xp");
    const old = [award, ...cardsOf(gm, "report", "rest"), ...cardsOf(gm, "ammo"), ...cardsOf(gm, "morale")];
    for (const card of old) expect(await refusal(() => gm.api.undo(card))).toBe("tooOld");
    expect(await gm.read(award)).toContain("too old to undo");
    expect(await gm.read(undone)).toContain("Undone");
  });

  test("the old crew stays aboard when a seat changes hands", async ({ gm }) => {
    await gm.api.seat(gm.ship, gm.bram, "pilot");
    const { pilot, passengers } = gm.ship.system.crew;
    expect([pilot, new Set(passengers)]).toEqual([gm.bram.uuid, new Set([gm.ilse.uuid, gm.who("Dock guard 4").uuid])]);
  });

  test("an old request keeps its answer", async ({ table, gm }) => {
    const [request] = cardsOf(gm, "request");
    const answered = await gm.read(request);
    await gm.cards.find(({ system }) => system.answers?.card === request.id).delete();
    await table.idle();
    expect([answered, await gm.read(request)]).toEqual(Array(2).fill(expect.stringContaining("Effect +2 10")));
  });

  test("a format-1 actor that is imported later loses Dead when healed", async ({ table, gm }) => {
    const token = saved("-midgame")
      .Scene.flatMap((s) => s.tokens)
      .find(({ name }) => name === "Dock guard 1");
    const npc = saved("-midgame").Actor.find((a) => a._id === token.actorId);
    const old = gm.foundry.utils.mergeObject(
      { ...npc, _id: null, name: "Old guard" },
      { system: token.delta.system, effects: token.delta.effects },
    );
    const actor = await gm.Actor.create(old);
    await table.idle();
    expect([hpOf(actor), statusesOf(actor)]).toEqual(["0/4", ["dead"]]);
    await typeInto(gm, actor, "hp", "4");
    expect([hpOf(actor), statusesOf(actor)]).toEqual(["4/4", []]);
  });

  test("a format-1 character who is healed after the upgrade is not left Dying", async () => {
    const world = saved("-midgame");
    const dead = world.Scene.flatMap((s) => s.tokens).find(({ name }) => name === "Dock guard 1").delta.effects[0];
    const ilse = world.Actor.find(({ name }) => name === "Ilse Varga");
    const table = new Table(generation, { world });
    ilse.system.hp.value = 0;
    ilse.effects = [{ ...dead, name: "Dying", statuses: ["dying"] }];
    const gm = await table.join("gm");
    const p1 = await table.join("player1");
    expect([hpOf(p1.ilse), statusesOf(p1.ilse)]).toEqual(["0/6", ["dying"]]);
    await typeInto(p1, p1.ilse, "hp", "4");
    await table.idle();
    expect([hpOf(gm.ilse), statusesOf(gm.ilse)]).toEqual(["4/6", []]);
  });
});
