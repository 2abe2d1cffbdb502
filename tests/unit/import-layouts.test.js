// Random actors are printed in many layouts, and read back.
import { describe, expect, test } from "vitest";
import { readActors, readAs } from "../../src/import/index.js";
import { changeGuess } from "../../src/import/shared/guesses.js";
import { seeded } from "../actions/harness/random.js";
import { SEED } from "./seed.js";

const random = seeded(SEED);
const between = (low, high) => low + Math.floor(random() * (high - low + 1));
const oneOf = (values) => values[between(0, values.length - 1)];
const shuffled = (values) =>
  values
    .map((value) => [random(), value])
    .sort(([a], [b]) => a - b)
    .map(([, value]) => value);
const signed = (value) => (value < 0 ? `${value}` : `+${value}`);
const scoresOf = ({ system }) => Object.values(system.characteristics).map(({ score }) => score);

const NAMES = [
  "Lise Okafor",
  "Odile Marsh",
  "Zoë van Dijk",
  "Tam O'Reilly",
  "Dock Enforcer",
  "Mire cat",
  "Ng Wei",
  "Old Bette",
];
const STORIES = [
  "Enlistment accepted.",
  "She lost a pistol at cards.",
  "Served 3 terms in the Navy.",
  "Promoted to Lieutenant",
];
const SKILLS = { Recon: "notice", "Gun Combat": "shoot", Medicine: "heal", Steward: "steward", "Zero-G": "zerog" };

/** What pasting and saving do to a text. */
const SPOILERS = [
  (text) => text,
  (text) => text.replaceAll("\n", "\r\n"),
  (text) => `\uFEFF${text}\n\n`,
  (text) => `CAST LIST\n\n${text}`,
  (text) => text.replaceAll("\n", "  \n"),
];

const table = (headings, rows) => {
  const [separator, edge] = oneOf([
    [",", ""],
    [";", ""],
    ["\t", ""],
    [" | ", "| "],
  ]);
  const cell = (value) => (separator === "," && `${value}`.includes(",") ? `"${value}"` : value);
  const order = shuffled([...headings.keys()]);
  return [headings, ...rows].map((row) => edge + order.map((index) => cell(row[index])).join(separator)).join("\n");
};
const each = (print) => (actors) => actors.map(print).join("\n\n");

const KINDS = {
  character: {
    make: () => ({
      scores: Array.from({ length: 6 }, () => between(2, 15)),
      age: between(18, 66),
      skills: shuffled(Object.keys(SKILLS))
        .slice(0, between(2, 4))
        .map((name) => [name, between(0, 3)]),
    }),
    expected: ({ scores, skills }) => ({
      scores,
      skills: Object.fromEntries(skills.map(([name, level]) => [SKILLS[name], level])),
      items: 0,
    }),
    read: (record) => ({
      scores: scoresOf(record),
      skills: Object.fromEntries(Object.entries(record.system.skills).map(([key, { level }]) => [key, level])),
      items: record.items.length,
    }),
    layouts: (() => {
      const upp = ({ scores }) => scores.map((score) => score.toString(16).toUpperCase()).join("");
      const skills = (one, joint = "-") => one.skills.map((skill) => skill.join(joint)).join(", ");
      const lines = (one, print) =>
        ["Str", "Dex", "End", "Int", "Edu", "Soc"].map((label, index) =>
          print(label, one.scores[index], signed(Math.floor(one.scores[index] / 3) - 2)),
        );
      return {
        "the universal format": each(
          (one) => `${one.name}\t${upp(one)}\tAge ${one.age}\nScout (4 terms)\tCr500\n${skills(one)}`,
        ),
        "a description and labels": each(
          (one) =>
            `${one.name}\n${oneOf(["Female", "Male Belter (Danish)"])}, age ${one.age}\nUPP: ${upp(one)}\nSkills: ${skills(one, " ")}`,
        ),
        "a split UPP and a history": each(
          (one) =>
            `Name: ${one.name}\nUPP: ${upp(one).replace(/.../, "$&-")} [7.5]\nSkills: ${skills(one)}\n\nService History:\n${oneOf(STORIES)}`,
        ),
        "a score to a line": each(
          (one) =>
            `**${one.name}**\n${lines(one, (label, score, dm) => `${label} ${score}/${dm}`).join("\n")}\nSkills: ${skills(one)}`,
        ),
        "scores on one line": each(
          (one) =>
            `${one.name}\n${lines(one, (label, score, dm) => `${label.toUpperCase()} ${score} (${dm})`).join(", ")}\nSkills: ${skills(one)}`,
        ),
        "a table": (all) =>
          table(
            ["Name", "UPP", "Age", "Skills"],
            all.map((one) => [one.name, upp(one), one.age, skills(one)]),
          ),
      };
    })(),
  },
  npc: {
    make: () => ({
      hitDice: between(1, 12),
      baseAc: between(10, 20),
      attackBonus: between(0, 12),
      damage: `${between(1, 3)}d${oneOf([4, 6, 8])}`,
      morale: between(5, 12),
    }),
    expected: ({ hitDice, baseAc, attackBonus, damage, morale }) => ({
      hitDice,
      baseAc,
      attackBonus,
      damage,
      moraleDm: morale - 8,
    }),
    read: ({ system: { hitDice, baseAc, attackBonus, moraleDm }, items }) => ({
      hitDice,
      baseAc,
      attackBonus,
      moraleDm,
      damage: items[0].system.damage,
    }),
    layouts: (() => {
      const values = (one) => [one.hitDice, one.baseAc, signed(one.attackBonus), one.damage, one.morale];
      const labels = () =>
        oneOf([
          ["HD", "AC", "Atk", "Dmg", "ML"],
          ["Hit Dice", "Armor Class", "Attack Bonus", "Damage", "Morale"],
          ["hd", "ac", "ab", "dmg", "ml"],
        ]);
      const pairs = (one, joint) => shuffled(labels().map((label, index) => `${label}${joint}${values(one)[index]}`));
      return {
        "one line": each((one) => `${one.name}: ${pairs(one, " ").join(", ")}`),
        "a block": each((one) => `## ${one.name}\n${pairs(one, ": ").join("\n")}`),
        "bare numbers": each((one) => `${one.name} ${values(one).slice(0, 4).join(" ")} 10m ${one.morale} +1 15+`),
        "a table": (all) =>
          table(
            [oneOf(["Name", "NPC"]), ...labels()],
            all.map((one) => [oneOf([one.name, `**${one.name}**`]), ...values(one)]),
          ),
      };
    })(),
  },
  starship: {
    make: () => ({ dr: between(0, 12), speed: between(1, 6), jumpRating: between(1, 6), tons: between(1, 80) }),
    expected: ({ name: _name, ...numbers }) => numbers,
    read: ({ system: { dr, speed, jumpRating }, items }) => ({
      dr,
      speed,
      jumpRating,
      tons: Math.round(items[0].system.mass * 20),
    }),
    layouts: {
      "a generator's": each(
        (one) =>
          `${one.name}\nTonnage: 200\n${shuffled([`Armor: ${one.dr}`, `Maneuver: ${one.speed}`, `Jump: ${one.jumpRating}`, `Cargo: ${one.tons}`]).join("\n")}`,
      ),
      "drives by letter": each(
        (one) =>
          `${one.name}\nTonnage: 100\nJ-Drive: ${one.jumpRating}\nM-Drive: ${one.speed}-G\nArmour: ${one.dr}\nCargo: ${one.tons} tons`,
      ),
      "our own": each(
        (one) =>
          `${one.name}\nHP: 20, AC: 14, Armor: ${one.dr}, Speed: ${one.speed}\nCrew: 1/6, Hull Class: Frigate\nJump: ${one.jumpRating}, Hold: ${one.tons}`,
      ),
      "one line": each(
        (one) =>
          `${one.name}: HP 20, AC 14, Armor ${one.dr}, Speed ${one.speed}, Jump ${one.jumpRating}, Cargo ${one.tons}, Hull Class Frigate`,
      ),
    },
  },
};

describe.each(Object.entries(KINDS))("a %s", (type, { make, expected, read, layouts }) => {
  test.each(Object.entries(layouts))("comes back from %s", (_layout, print) => {
    for (let run = 0; run < 100; run++) {
      const actors = shuffled(NAMES)
        .slice(0, between(1, 4))
        .map((name) => ({ name, ...make() }));
      const text = oneOf(SPOILERS)(print(actors));
      const { records, problems } = readActors(text);
      expect(problems, text).toEqual([]);
      expect(
        records.map((record) => ({ name: record.name, type: record.type, ...read(record) })),
        text,
      ).toEqual(actors.map((actor) => ({ name: actor.name, type, ...expected(actor) })));
    }
  });
});

describe("only what there is good reason to believe", () => {
  const named = (text) => readActors(text).records.map(({ name, type }) => `${name} (${type})`);
  const only = (text) => readActors(text).records[0];
  const itemsOf = (text) =>
    only(`Mara 777777 Age 34\n${text}`).items.map(({ name, type, system }) => [
      type,
      name,
      system.quantity,
      system.damage ?? system.ac,
    ]);

  test.each([
    ["Lise Okafor\nFemale, age 34\nUPP: 958A76\nSkills: Recon 1", ["Lise Okafor (character)"]],
    ["Okafor, Lise\nFemale Belter (Danish), age 34\nUPP: 958A76", ["Okafor, Lise (character)"]],
    ["Type,HD,AC,Atk,Dmg\nWharf rat,1,13,+1,1d2", ["Wharf rat (npc)"]],
    ["Name,HD,AC,Atk,Dmg\nMire cat,2,14,+2,1d6\n\nLoot,Weight,Price\nPelt,3,20", ["Mire cat (npc)"]],
    [`${"Some words.\n".repeat(20)}Name,HD,AC\nMire cat,2,14`, ["Mire cat (npc)"]],
    ["Skiff\nHP: 15, AC: 11, Armor: 0, Speed: 3\nCrew: 1/20, Hull Class: Fighter", ["Skiff (starship)"]],
    ["Buggy\nHP: 15, AC: 11, Armor: 4, Speed: 1\nCrew: 4", ["Buggy (vehicle)"]],
    [
      "| 2D6 | #App | Size | UPP | Weapons | Armor |\n|---|---|---|---|---|---|\n| 2 | 3 | 50 kg | 8A7110 | Teeth | Hide |",
      [],
    ],
    ["Lise Okafor\nUPP: unknown\nSkills: Recon 1", []],
    ["Facade, age 300", []],
    ["Range 100-250", []],
  ])("%s", (text, actors) => expect(named(text)).toEqual(actors));

  test.each(["UPP: 958A76 [7.5]", "958-A76", "Str 9/+1\nDex 5/-1\nEnd 8/0\nInt 10/+1\nEdu 7/0\nSoc 6/0"])(
    "the scores of %s",
    (text) => expect(scoresOf(only(text))).toEqual([9, 5, 8, 10, 7, 6]),
  );

  test.each([
    ["Skills: Blade-1\n\nService History:\nEnlistment accepted.", []],
    ["Skills: Blade-1\nEnlistment accepted.", []],
    [
      "Weapons: Auto Pistol (2D6), Sword (3D6)\nArmor: Cloth (9)",
      [
        ["weapon", "Auto Pistol", 1, "2d6"],
        ["weapon", "Sword", 1, "3d6"],
        ["armor", "Cloth", 1, 16],
      ],
    ],
    [
      "Equipment: 4 Frag Grenades, Mesh, 50 m rope",
      [
        ["weapon", "Frag Grenades", 4, "2d6"],
        ["armor", "Mesh", 1, 13],
        ["gear", "50 m rope", 1, undefined],
      ],
    ],
  ])("the gear of %s", (text, items) => expect(itemsOf(text)).toEqual(items));

  test("a ship's drives are guesses where they are not stated", () => {
    expect(only("Tin Petrel\nTonnage: 100").guesses.map(({ key }) => key)).toEqual(
      expect.arrayContaining(["jumpRating", "speed"]),
    );
  });

  test("text that was not saved as UTF-8 says so", () => {
    const text = new TextDecoder().decode(Buffer.from("Name,HD,AC\nZoë,1,10", "latin1"));
    expect(readActors(text)).toMatchObject({ records: [], problems: [{ reason: "notUtf8" }] });
  });

  test("a block can be read as another type", () => {
    const drone = only("Sentry\nHP: 15, AC: 11, Speed: 3");
    expect(drone.type).toBe("npc");
    expect(readAs(drone, "vehicle")).toMatchObject({
      name: "Sentry",
      system: { baseAc: 11, speed: 3, hp: { max: 15 } },
    });
    expect(() => readAs(only("777777"), "npc")).toThrow("notThatType");
  });

  test("a Cepheus character has a built one's hit points, unless the user picks her scores", () => {
    const record = only("Lise 989777 Age 34");
    const change = (key, value) =>
      changeGuess(
        record,
        record.guesses.find((guess) => guess.key === key),
        value,
      );
    expect(record.system.hp).toEqual({ value: 5, max: 5 });
    change("class", "warrior");
    expect(record.system.hp.max).toBe(7);
    change("hpFrom", "scores");
    expect(record.system.hp.max).toBe(26);
  });
});
