import { expect } from "vitest";
import { charted, chartText } from "./harness/chart.js";
import { clearLog } from "./harness/reading.js";
import { clickSheet, sheetAction, viewOf } from "./harness/sheet.js";
import { atEveryCut, onOneGeneration, refusal } from "./harness/table.js";
import { jump } from "./harness/voyage.js";

const hexOf = ({ ship }) => ship.system.place.hex;
const jumpTo = (tab, to, options) => jump(tab, [4, 4], { to, ...options });

onOneGeneration((test, generation) => {
  test("a jump moves the ship and says where to, and its Undo moves it back", async ({ gm, p1, p2 }) => {
    await charted(gm);
    const card = await jumpTo(p1, "0102");
    expect(hexOf(gm)).toBe("0102");
    expect(await p2.read(card)).toContain("Arrived: Brine Port E · TL2 Salt.");
    await gm.api.undo(gm.card(card));
    expect(hexOf(gm)).toBe("0101");
  });

  test.for([
    ["0103", "pastRating"],
    ["0101", "alreadyThere"],
    ["0911", "offChart"],
    ["Brine?", "notAHex"],
  ])("a jump to %s is refused as %s", async ([to, reason], { gm }) => {
    await charted(gm);
    expect(await refusal(() => jumpTo(gm, to))).toBe(reason);
    expect(gm.cards).toEqual([]);
  });

  test("two who jump at once make one jump", async ({ table, gm, p1, p2 }) => {
    await charted(gm);
    await table.atOnce(
      () => p1.api.jump(p1.ship, { to: "0102" }),
      () => p2.api.jump(p2.ship, { to: "0201" }),
    );
    expect({ hex: hexOf(gm), fuel: gm.ship.system.tank.value }).toEqual({ hex: "0102", fuel: 1 });
  });

  test("a jump that is cut short has both moved the ship and burnt its fuel, or neither", () =>
    atEveryCut(generation, async (table, writes) => {
      const gm = await table.join("gm");
      await charted(gm);
      const cut = await table.cutShort(gm, writes, () => jumpTo(gm, "0102"));
      expect([
        ["0102", 1],
        ["0101", 2],
      ]).toContainEqual([hexOf(gm), gm.ship.system.tank.value]);
      return cut;
    }));

  test("a jump with no hex leaves the chart, and a ship whose chart is deleted jumps as one with none", async ({
    gm,
  }) => {
    const chart = await charted(gm);
    await gm.api.undo(await jump(gm));
    expect(hexOf(gm)).toBe("0101");
    await chart.delete();
    expect(await gm.api.route(gm.ship, "0102")).toBeNull();
    await jump(gm);
    await clickSheet(gm, gm.ship, "refuel");
    expect({ hex: hexOf(gm), fuel: gm.ship.system.tank.value }).toEqual({ hex: "", fuel: 2 });
  });

  test.for([
    ["0101", { refuel: -500, paidRepairs: -1000, scoop: "noGasGiant" }],
    ["0102", { refuel: -1000, paidRepairs: "noRepairsHere", scoop: "noGasGiant" }],
    ["0103", { refuel: "noFuelHere", paidRepairs: "noRepairsHere", scoop: 0 }],
    ["0201", { refuel: "noFuelHere", paidRepairs: "noRepairsHere", scoop: "noGasGiant" }],
  ])("the port at %s sets fuel, repairs and scooping", async ([hex, expected], { gm }) => {
    await charted(gm, hex);
    await gm.give(gm.ship, "fittings/fuel-scoops");
    const costs = {};
    for (const action of Object.keys(expected)) {
      await gm.ship.update({ system: { credits: 5000, "fuel.value": 1, "hp.value": 19 } });
      const reason = await refusal(() => sheetAction(gm, gm.ship, action));
      costs[action] = reason === "not refused" ? gm.ship.system.credits - 5000 : reason;
    }
    expect(costs).toEqual(expected);
  });

  test.for([
    ["0101", 4, true],
    ["0102", 2, false],
    ["0104", 4, false],
    ["0103", -1, false],
  ])("the shop at %s has up to TL%i, and fittings: %s", async ([hex, tl, fittings], { gm, p1 }) => {
    await charted(gm, hex);
    const { readCatalogue, waresFor, tlOf } = await p1.load("features/trade/shops/wares");
    const catalogue = await readCatalogue();
    const itemsFor = (buyer) => waresFor(buyer, null, catalogue).map(({ item }) => item);
    expect(Math.max(-1, ...itemsFor(p1.ilse).map(tlOf))).toBe(tl);
    expect(itemsFor(p1.ship).some(({ type }) => type === "fitting")).toBe(fittings);
  });

  test("freight is delivered only at its world, wherever that is moved and whatever it is called", async ({
    table,
    gm,
    p1,
  }) => {
    const chart = await charted(gm);
    const { loadCargo, sellLot } = await p1.load("features/craft/cargo/actions");
    const { editWorld, moveWorld } = await gm.load("features/charts/editing");
    await loadCargo(p1.ship, { name: "Mail", amount: 5, freight: 250, destination: " brine" });
    const [id] = p1.ship.system.lots.at(-1);
    await editWorld(chart, "0102", () => ({ name: "Pickle" }));
    await moveWorld(chart, "0102", "0202");
    await table.idle();
    expect(await refusal(() => sellLot(p1.ship, id))).toBe("notThereYet");
    expect(await chartText(p1, chart, "0202")).toContain("Mail, 5 t");
    await jumpTo(gm, "0102");
    const arrival = await jumpTo(gm, "0202");
    const delivery = await sellLot(p1.ship, id);
    await table.idle();
    expect(await refusal(() => gm.api.undo(arrival))).toBe("dealtThere");
    await gm.api.undo(gm.card(delivery));
    expect(await refusal(() => gm.api.undo(arrival))).toBe("not refused");
  });

  test("a route refuels on the way, and a hex with none says why", async ({ gm, p1 }) => {
    const chart = await charted(gm);
    expect(await p1.api.route(p1.ship, "0104")).toEqual({ hexes: ["0102", "0103", "0104"], days: 18 });
    expect(await p1.api.route(p1.ship, "0810")).toBeNull();
    expect(await chartText(p1, chart, "0810")).toContain("would run out of fuel");
  });

  test("a player is shown no hidden world and no notes, even on arriving", async ({ gm, p1 }) => {
    const chart = await charted(gm);
    const card = await jumpTo(p1, "0201");
    const seen = [
      await chartText(p1, chart, "0201", "lair"),
      await chartText(p1, chart, "0102"),
      await p1.read(card),
      card.content,
      JSON.stringify(await viewOf(p1, p1.ship)),
    ];
    expect(seen.join()).not.toMatch(/Lair|Pirates|Smugglers/);
    expect(await gm.read(card)).toContain("Lair is hidden here");
  });

  test("a blind jump's end is unknown to players, after the chat is cleared too, until the GM places the ship", async ({
    table,
    gm,
    p1,
  }) => {
    const chart = await charted(gm);
    await jumpTo(gm, "0102", { mode: "blind" });
    await clearLog(gm);
    expect(JSON.stringify(await viewOf(p1, p1.ship))).not.toContain("Brine");
    expect(JSON.parse(await chartText(p1, chart, "0104"))[0]).toMatchObject({
      here: "",
      reach: "",
      route: "",
      ships: [],
    });
    expect(await p1.api.route(p1.ship, "0104")).toBeNull();
    for (const action of [() => jumpTo(p1, "0102"), () => sheetAction(p1, p1.ship, "refuel")])
      expect(await refusal(action)).toBe("placeUnknown");
    await gm.api.place(gm.ship, chart, "0102");
    await table.idle();
    expect((await viewOf(p1, p1.ship)).header.place.label).toBe("Brine");
  });

  test("a secret jump that is revealed can still be undone, and one whose ship the GM has moved cannot", async ({
    gm,
  }) => {
    const chart = await charted(gm);
    const secret = await jumpTo(gm, "0102", { mode: "blind" });
    await gm.press(secret, "Reveal");
    await gm.api.undo(secret);
    expect(hexOf(gm)).toBe("0101");
    const open = await jumpTo(gm, "0102");
    await gm.api.place(gm.ship, chart, "0104");
    expect(await refusal(() => gm.api.undo(open))).toBe("shipMovedSince");
  });

  test("a jump stands while fuel that was bought at its end does", async ({ gm }) => {
    await charted(gm);
    const card = await jumpTo(gm, "0102");
    await sheetAction(gm, gm.ship, "refuel");
    expect(await refusal(() => gm.api.undo(card))).toBe("dealtThere");
  });

  test("the last stop before a dry end offers a full tank", async ({ gm }) => {
    const chart = await charted(gm);
    await jumpTo(gm, "0102");
    expect(await chartText(gm, chart, "0202")).toMatch(/None left, and none there.*Fill the tank first/);
  });

  test("the GM can book freight to a hidden world, which is paid only there", async ({ gm }) => {
    await charted(gm);
    const { loadCargo, sellLot } = await gm.load("features/craft/cargo/actions");
    await loadCargo(gm.ship, { name: "Mail", amount: 5, freight: 900, destination: "Lair" });
    const [id] = gm.ship.system.lots.at(-1);
    expect(await refusal(() => sellLot(gm.ship, id))).toBe("notThereYet");
    await jumpTo(gm, "0201");
    expect(await refusal(() => sellLot(gm.ship, id))).toBe("not refused");
  });

  test("only the GM makes, imports and places, and players see a chart once their ship is on it", async ({
    table,
    gm,
    p1,
  }) => {
    const chart = await gm.api.createChart({ seed: 1, name: "Ours" });
    await table.idle();
    const theirs = p1.game.items.get(chart.id);
    expect(theirs.visible).toBe(false);
    for (const call of [
      () => p1.api.createChart(),
      () => p1.api.importChart("0101 A"),
      () => p1.api.place(p1.ship, theirs, "0101"),
    ])
      expect(await refusal(call)).toBe("gmOnly");
    await gm.api.place(gm.ship, chart, 101);
    await table.idle();
    expect({ visible: theirs.visible, isOwner: theirs.isOwner }).toEqual({ visible: true, isOwner: false });
  });

  test("new charts are written from their seeds, each world in its own words, and five share little", async ({
    gm,
  }) => {
    const textsOf = async (seed) =>
      Object.values((await gm.api.createChart({ seed })).system.worlds).map(({ text }) => text);
    const charts = [];
    for (const seed of [1, 2, 3, 4, 5]) charts.push(await textsOf(seed));
    expect(await textsOf(1)).toEqual(charts[0]);
    expect(new Set(charts.flat()).size).toBe(charts.flat().length);
    expect(charts.flat().filter((text) => text.split(/\. /).length < 3 || /[@[\]<]/.test(text))).toEqual([]);
    expect(charts.flat().join()).toContain("Its port is");
  });

  test("an import names its guesses and what it left out", async ({ gm }) => {
    const { chart, warnings } = await gm.api.importChart("Ours\n0101 Harrow, TL4\n0101 Twin, port A, TL4");
    expect({ name: chart.name, worlds: Object.keys(chart.system.worlds) }).toEqual({ name: "Ours", worlds: ["0101"] });
    expect(warnings).toEqual([
      "Twin is left out, because Harrow is already in hex 0101.",
      "Guessed the port of Harrow.",
    ]);
  });
});
