import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { looksLikeChart, readChart } from "../../src/import/charts/index.js";
import { hexesOf } from "../../src/rules/charts/hexes.js";
import "./seed.js";

const worldsIn = (text) => Object.fromEntries(readChart(text).worlds.map(({ hex, world }) => [hex, world]));
const guessesIn = (text) => readChart(text).worlds.map(({ guesses }) => [...guesses]);
const problemsIn = (text) => readChart(text).problems.map(({ reason }) => reason);

const cellsOf = ({ hex, name, uwp, base, remarks, zone, pbg }) => [
  hex,
  name,
  uwp,
  base,
  remarks,
  zone,
  pbg,
  "Na",
  "G2 V",
];
const HEADINGS = ["Hex", "Name", "UWP", "Bases", "Remarks", "Zone", "PBG", "Allegiance", "Stars"];
const WIDTHS = [4, 22, 9, 5, 10, 4, 3, 10, 7];
const padded = (cells) =>
  cells
    .map((cell, index) => cell + " ".repeat(WIDTHS[index] - Array.from(cell).length))
    .join(" ")
    .trimEnd();
const separated = (mark) => (rows) => [HEADINGS, ...rows.map(cellsOf)].map((cells) => cells.join(mark));

const FORMS = {
  tabs: separated("\t"),
  "a spreadsheet": separated(";"),
  columns: (rows) => [
    padded(HEADINGS),
    WIDTHS.map((width) => "-".repeat(width)).join(" "),
    ...rows.map((row) => padded(cellsOf(row))),
  ],
  legacy: (rows) => [
    "@SUB-SECTOR: Ours",
    "....+....1....+....2",
    ...rows.map(
      ({ hex, name, uwp, base, remarks, zone, pbg }) =>
        `${name.padEnd(14)}${hex} ${uwp}  ${base || " "} ${remarks.padEnd(15)} ${zone || " "}  ${pbg} Na G2 V`,
    ),
  ],
};

describe.each(Object.entries(FORMS))("Traveller Map's worlds as %s", (_name, print) => {
  const LOWTIDE = {
    hex: "0304",
    name: "Lowtide",
    uwp: "B564733-9",
    base: "S",
    remarks: "Ag Ri",
    zone: "A",
    pbg: "502",
  };

  test("one is read whole", () => {
    const text = print([LOWTIDE]).join("\n");
    expect(looksLikeChart(text)).toBe(true);
    expect(worldsIn(text)).toMatchObject({
      "0304": { name: "Lowtide", port: "B", tl: 4, traits: ["farming", "rich"], gasGiant: true, zone: "amber" },
    });
  });

  test("any that are printed are read back, whatever the line ends, comments and gaps", () => {
    const row = fc.record({
      hex: fc.constantFrom(...hexesOf({ firstColumn: 9, firstRow: 11, columns: 8, rows: 10 })),
      name: fc
        .constantFrom("Tallow", "Depot 1234", "Mother Ansa's Long Rest", "𝔄sk", "Île d'Or", "")
        .map((name) => name.slice(0, 22)),
      uwp: fc.stringMatching(/^[A-EX][0-9A]{6}-[0-9A-F]$/),
      base: fc.constantFrom("", "A", "B", "N"),
      remarks: fc.constantFrom("", "Ag Ri", "Lo Ni Va"),
      zone: fc.constantFrom("", "A", "R", "U", "F", "G"),
      pbg: fc.stringMatching(/^[0-9]{3}$/),
    });
    const ZONES = { A: "amber", U: "amber", R: "red", F: "red" };
    fc.assert(
      fc.property(
        fc.uniqueArray(row, { selector: ({ hex }) => hex, minLength: 1 }),
        fc.constantFrom("\n", "\r\n"),
        (rows, end) => {
          const text = ["\uFEFF# Caf\uFFFD", "", ...print(rows), "", ""].join(end);
          expect(problemsIn(text)).toEqual([]);
          expect(readChart(text).grid).toEqual({ firstColumn: 9, firstRow: 11, columns: 8, rows: 10 });
          expect(worldsIn(text)).toMatchObject(
            Object.fromEntries(
              rows.map(({ hex, name, uwp, zone, pbg }) => [
                hex,
                {
                  name: name.normalize("NFKC").trim() || hex,
                  port: uwp[0],
                  zone: ZONES[zone] ?? "safe",
                  gasGiant: pbg[2] !== "0",
                },
              ]),
            ),
          );
        },
      ),
    );
  });

  test("what is unknown is a guess, and what is unreadable or doubled a warning", () => {
    const rows = [{ ...LOWTIDE, uwp: "???????-?" }, { ...LOWTIDE, hex: "0305", uwp: "F56O733-9" }, LOWTIDE];
    const text = [...print(rows), "and so on to the rim"].join("\n");
    expect(guessesIn(text)).toEqual([
      ["port", "tl"],
      ["port", "digit"],
    ]);
    expect(problemsIn(text)).toEqual(["notAWorld", "hexTaken"]);
    expect(worldsIn(text)["0304"].traits).toEqual([]);
  });
});

describe("a pasted list", () => {
  test.each([
    "0304 Lowtide, port B, TL4, farming, high-tech, gas giant, amber: A salt marsh. Notes: Eels",
    "- Lowtide (0304); Port: B; tl 4; Farming and High Tech; GG; amber zone: A salt marsh. GM: Eels",
    "1. Lowtide 0304 port b TL4 | farming | hightech | gas giant | Amber | A salt marsh. secret: Eels",
    'name,hex,port,tl,traits,gas giant,zone,description,notes\nLowtide,304,B,4,"farming, high-tech",yes,amber,A salt marsh.,Eels',
  ])("%s", (text) => {
    const { name, worlds, problems } = readChart(`Our sector\n\n${text}`);
    expect({ name, problems }).toEqual({ name: "Our sector", problems: [] });
    expect(worlds).toEqual([
      {
        hex: "0304",
        guesses: new Set(),
        world: {
          name: "Lowtide",
          port: "B",
          tl: 4,
          traits: ["farming", "highTech"],
          gasGiant: true,
          zone: "amber",
          hidden: false,
          text: "A salt marsh.",
          notes: "Eels",
        },
      },
    ]);
  });

  test("bare names are given hexes and ports, as guesses", () => {
    expect(guessesIn("Lowtide\nTallow\nHarrow")).toEqual(Array(3).fill(["port", "tl", "hex"]));
    expect(Object.keys(worldsIn("Lowtide\nTallow\nHarrow"))).toHaveLength(3);
  });

  test("hexes that start at 0000 keep their labels", () => {
    expect(readChart("0000 Lowtide\n0102 Tallow")).toMatchObject({
      fromZero: true,
      worlds: [{ hex: "0101" }, { hex: "0203" }],
    });
  });

  test.each(["Hello there", "Enforcer: HD 2, AC 13", '{"name": "Ilse"}', "Lt Mara Voss 7A8967-9 Age 34"])(
    "%s is no chart",
    (text) => {
      expect(looksLikeChart(text)).toBe(false);
      expect(() => readChart(text)).toThrow("notAChart");
    },
  );
});

describe("Sectors Without Number", () => {
  const planet = (name, parent, attributes, more) => ({ name, parent, parentEntity: "system", attributes, ...more });
  const text = JSON.stringify({
    sector: { s: { name: "Our Reach", columns: 6, rows: 7 } },
    system: {
      a: { name: "Ash", x: 1, y: 1, parent: "s", parentEntity: "sector" },
      b: { name: "Birch", x: 2, y: 3, isHidden: true },
    },
    blackHole: { h: { name: "The Drain", x: 6, y: 7 } },
    planet: {
      p: planet("Ashby", "a", {
        population: "Several million inhabitants",
        atmosphere: "Breathable mix",
        biosphere: "Human-miscible",
        techLevel: "TL4",
        tags: [{ name: "Sleeping God", enemies: ["Cultist"] }],
      }),
      q: planet("Vault", "a", { population: "Billions of inhabitants", techLevel: "TL5" }, { isHidden: true }),
      r: planet("Bouleau", "b", { population: "Avant-poste", techLevel: "NT2" }),
      lost: planet("Stray", "gone", {}),
    },
    gasGiantMine: { g: { name: "Pump", parent: "q", parentEntity: "planet" } },
    routes: [{ from: 1 }],
  });

  test("a system is a world, with no sign of what is hidden in it", () => {
    const { notes, ...open } = worldsIn(text)["0101"];
    expect(open).toMatchObject({
      name: "Ash",
      port: "C",
      tl: 4,
      traits: ["farming", "rich"],
      gasGiant: false,
      hidden: false,
    });
    expect(JSON.stringify(open)).not.toMatch(/Sleeping|Cultist|Vault|Pump/);
    expect(notes).toMatch(/Sleeping God.*Cultist.*Vault.*Pump/s);
  });

  test("the rest of the sector comes along", () => {
    expect(looksLikeChart(text)).toBe(true);
    expect(readChart(text)).toMatchObject({
      name: "Our Reach",
      fromZero: true,
      grid: { columns: 6, rows: 7 },
      problems: [{ reason: "noSystem" }],
    });
    expect(worldsIn(text)).toMatchObject({
      "0203": { hidden: true, tl: 2, traits: [] },
      "0607": { zone: "red", port: "X" },
    });
    expect(() => readChart(text.slice(0, -9))).toThrow("chartBadJson");
  });
});

test("too much is refused, and just enough is not", () => {
  const lines = hexesOf({ firstColumn: 1, firstRow: 1, columns: 50, rows: 50 }).map((hex) => `World ${hex} C564733-9`);
  expect(readChart(lines.slice(0, 2000).join("\n")).worlds).toHaveLength(2000);
  expect(() => readChart(lines.slice(0, 2001).join("\n"))).toThrow("tooManyWorlds");
  expect(() => readChart("#".repeat(5_000_001))).toThrow("tooBig");
});

describe("what people save and type", () => {
  const read = (text) => readChart(text).worlds.map(({ hex, world }) => ({ hex, ...world }));

  test.each([
    [
      'Name,Port,Notes\nHarrow,A,"Wheat.\nA spy, they say"\nBrine,E,Salt',
      [{ name: "Harrow", notes: "Wheat. A spy, they say" }, { name: "Brine" }],
    ],
    [
      "Hex,Name,Hidden\n0101,A,✓\n0102,B,secret\n0103,C,no\n0104,D,",
      [{ hidden: true }, { hidden: true }, { hidden: false }, { hidden: false }],
    ],
    [
      "Hex,Name,Type,Status\n0101,Harrow,Planet,Known\n0102,Lair,Planet,Hidden",
      [{ name: "Harrow" }, { name: "Lair", hidden: true }],
    ],
    ["0103 Den (secret)\n0104 Crag [hidden]\n0105 Fen, planet, hidden world", Array(3).fill({ hidden: true })],
    [
      "0106 Fen, GM only: pirates\n0107 Mire, Notes - a spy",
      [
        { text: "", notes: "pirates" },
        { text: "", notes: "a spy" },
      ],
    ],
    ["Name\tLocation\tStatistics\tTravel Code\nHarrow\t0101\tA788899-C\tR", [{ hex: "0101", port: "A", zone: "red" }]],
    [
      "Harrow 0101 N S A788899-12\nBrine 0102 B564733 9\nFen 0103 C564733–9",
      [{ name: "Harrow", tl: 4 }, { port: "B" }, { port: "C" }],
    ],
    [
      "Harrow\nSt. Anne\n61 Cygni\nKepler 1649\nNew Hope, port B",
      ["Harrow", "St. Anne", "61 Cygni", "Kepler 1649", "New Hope"].map((name) => ({ name })),
    ],
    ["Harrow (0101)\nPort A, TL4", [{ name: "Harrow", port: "A", tl: 4 }]],
    ["0304 Lowtide. Port B. TL4. Farming.", [{ name: "Lowtide", port: "B", tl: 4, traits: ["farming"] }]],
    ["0307 Vigil port B TL4 farming gas giant amber", [{ tl: 4, traits: ["farming"], gasGiant: true, zone: "amber" }]],
    ["101 Harrow, port A", [{ hex: "0101", name: "Harrow" }]],
    ["Hex,Name\n1,Harrow\n5,Brine", [{ hex: "0102" }, { hex: "0106" }]],
  ])("%j", (text, worlds) => {
    expect(read(text)).toMatchObject(worlds);
    expect(problemsIn(text)).toEqual([]);
  });

  test.each([
    ['<?xml version="1.0"?>\n<Route Start="0101"/>', "chartIsMarkup"],
    ["H\0e\0x\0", "chartNotUtf8"],
  ])("%j is refused with its cause", (text, reason) => {
    expect(() => readChart(text)).toThrow(reason);
  });
});
