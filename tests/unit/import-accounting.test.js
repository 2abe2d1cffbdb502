// Each piece of the input is used, shown as a guess, kept in the notes or named in a warning.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readActors } from "../../src/import/index.js";
import { changeGuess } from "../../src/import/shared/guesses.js";
import { withHitBonus } from "../../src/import/shared/hit-bonus.js";
import { refusalOf } from "./helpers.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/import/${name}`, import.meta.url), "utf8");
function only(text) {
  const { records, problems } = readActors(text);
  expect([records.length, problems]).toEqual([1, []]);
  return records[0];
}
const weaponsOf = ({ items }) => items.map(({ name, system }) => `${name} ${system.damage}`.trim());
const notesOf = ({ leftovers }) => leftovers.map(({ label, text }) => `${label}: ${text}`);
const guessed = ({ guesses }) => guesses.map(({ key }) => key);
const scoresOf = ({ system }) => Object.values(system.characteristics).map(({ score }) => score);

describe("NPCs", () => {
  test.each([
    ["Name,HD,AC,Atk,ML,Weapon\nMarine,2,16,+3,9,Combat Rifle", { attackBonus: 3 }, ["Combat Rifle 1d10"]],
    ["Thug: HD 1, AC 13, Atk +1 (1d8+1), ML 7", { attackBonus: 1, moraleDm: -1 }, ["1d8+1"]],
    ["Name,HD,AC,Attacks\nGuard,1,13,Rifle +4", { attackBonus: 4, attacks: 1 }, ["Rifle 1d10"]],
    ["Name,HD,AC,Attack\nDog,2,13,Bite (1d6)", { attackBonus: 2 }, ["Bite 1d6"]],
    ["Vent Stalker\nHD: 3\nAC: 15\nAtk: +4\nDmg: 1d8+1", { hitDice: 3, baseAc: 15, attackBonus: 4 }, ["1d8+1"]],
    [
      "Attack Dog (HD 2, AC 12, Attacks: 2 claws +3 (1D) or bite +3 (2D))",
      { attacks: 2, attackBonus: 3 },
      ["claws 1d6", "bite 2d6"],
    ],
    ["Raider: HD 2, AC 13,\nAtk +3, Dmg 1d8, Move\n15m, ML 9", { attackBonus: 3, move: 15, moraleDm: 1 }, ["1d8"]],
  ])("%j", (text, system, weapons) => {
    const record = only(text);
    expect([record.system, weaponsOf(record), notesOf(record)]).toMatchObject([system, weapons, []]);
  });

  test("labels that mean nothing here go to the notes", () =>
    expect(notesOf(only("Troll: HD 4, AC 13, Atk +5, Dmg 1d8, Special: regenerates, Gear: keycard"))).toEqual([
      "Special: regenerates",
      "Gear: keycard",
    ]));

  test("a bonus or hit dice that are not given are shown as guesses", () => {
    expect(guessed(only("Name,HD,AC,Attack\nDog,2,13,Bite (1d6)"))).toContain("attackBonus");
    expect(guessed(only("Name,HD,AC,Atk\nDog,2,13,+1"))).not.toContain("attackBonus");
    for (const cell of ["n/a", "#REF!"]) expect(guessed(only(`Name,HD,AC\nDog,${cell},13`))).toContain("hitDice");
  });

  test("blocks as blogs print them keep their own names and remarks", () => {
    const block = (name, remark) => `## ${name}\n${remark}\n**HD:** 3\n**AC:** 15\nSpecial: ${name} hides`;
    const { records, problems } = readActors(
      `Bestiary\n${block("Stalker", "It lives in vents.")}\n${block("Grub 2", "It does not.")}`,
    );
    expect([problems, ...records.map((record) => [record.name, ...notesOf(record)])]).toEqual([
      [],
      ["Stalker", "Special: Stalker hides", ": It lives in vents."],
      ["Grub 2", "Special: Grub 2 hides", ": It does not."],
    ]);
  });

  const FORMS = [
    ["HD|Hit Dice", "3"],
    ["HP|Hit Points", "14"],
    ["AC|Armour Class|Armor Class", "15"],
    ["Atk|AB|Attack Bonus|To Hit", "+4"],
    ["Dmg|Damage", "1d8+1"],
    ["Mv|Move|Speed", "15m"],
    ["ML|Morale", "9"],
    ["Skl|Skills|Skill Bonus", "+2"],
    ["Sv|Save|Saving Throw", "13+"],
  ];
  const spelt = (forms) =>
    fc
      .tuple(...forms.map(([labels, value]) => fc.constantFrom(...labels.split("|")).map((label) => [label, value])))
      .chain((pairs) => fc.shuffledSubarray(pairs, { minLength: pairs.length }));
  const layout = fc.record({
    colon: fc.constantFrom(" ", ": "),
    between: fc.constantFrom(", ", "; ", " | ", " ", "\n", ",\n"),
    cased: fc.constantFrom("trim", "toLowerCase", "toUpperCase"),
  });
  const printed = (pairs, { colon, between, cased }) =>
    pairs.map(([label, value]) => label[cased]() + colon + value).join(between);

  test("labels are read in any order, short or in full, on one line, on many or in a table", () => {
    const { system, items } = only(
      `Brute: ${printed(
        FORMS.map(([labels, value]) => [labels.split("|")[0], value]),
        { colon: " ", between: ", ", cased: "trim" },
      )}`,
    );
    expect(system).toMatchObject({
      hitDice: 3,
      hp: { max: 14 },
      baseAc: 15,
      attackBonus: 4,
      move: 15,
      moraleDm: 1,
      skillDm: 2,
      saveBonus: 2,
    });
    fc.assert(
      fc.property(spelt(FORMS), layout, fc.constantFrom("Brute: ", "Brute\n", "Name: Brute\n"), (pairs, how, name) => {
        const table = [
          ["Name", ...pairs.map(([label]) => label)],
          ["Brute", ...pairs.map(([, value]) => value)],
        ].join("\n");
        const twice = readActors(`${name}${printed(pairs, how)}\n`.repeat(2));
        expect([twice.problems, twice.records.length]).toEqual([[], 2]);
        for (const record of [...twice.records, only(table)])
          expect(record).toMatchObject({ name: "Brute", system, items, leftovers: [] });
      }),
      { numRuns: 1000 },
    );
  });

  test("a character's scores are read in the same ways", () => {
    const scores = [
      ["STR|Strength", "7"],
      ["DEX|Dexterity", "5"],
      ["END|Endurance", "10"],
      ["INT|Intelligence", "11"],
      ["EDU|Education", "9"],
      ["SOC|Social Standing", "6"],
    ];
    fc.assert(
      fc.property(spelt(scores), layout, fc.constantFrom("Dara: ", "Dara\n", "Name: Dara\n"), (pairs, how, name) => {
        const record = only(`${name}${printed(pairs, how)}\nRecon-1, Piloting-2`);
        expect(record.name).toBe("Dara");
        expect(scoresOf(record)).toEqual([7, 5, 10, 11, 9, 6]);
        expect(Object.keys(record.system.skills)).toEqual(["pilot", "notice"]);
        expect(notesOf(record)).toEqual([]);
      }),
      { numRuns: 500 },
    );
  });
});

describe("characters", () => {
  test("a name, a UPP and scores on lines of their own", () => {
    const corin = only("Name: Corin Hale\nUPP: A85797\nStrength 10\nDexterity 8");
    expect(corin.name).toBe("Corin Hale");
    expect(scoresOf(corin)).toEqual([10, 8, 5, 7, 9, 7]);
    expect(corin.system.skills).toEqual({});
  });

  test("all on one line", () => {
    const dara = only("Dara Quill Age 38, STR 7, DEX 5, END 10, INT 11, EDU 9, SOC 6. Computer-1, Gun Combat-2.");
    expect(dara.name).toBe("Dara Quill");
    expect(scoresOf(dara)).toEqual([7, 5, 10, 11, 9, 6]);
    expect(dara.system.skills).toEqual({
      shoot: { level: 2, label: "Gun Combat" },
      program: { level: 1, label: "Computer" },
    });
    expect(notesOf(dara)).toEqual([": Age: 38"]);
  });

  test.each(["Recon-1,\nGun Combat-2", "Recon-1, Gun\nCombat-2", "Recon-1, Gun Combat-\n2", "Recon-1, Gun Combat\n2"])(
    "skills that wrap are joined: %j",
    (skills) =>
      expect(only(`Ana 777777\n${skills}`).system.skills).toEqual({
        shoot: { level: 2, label: "Gun Combat" },
        notice: { level: 1, label: "Recon" },
      }),
  );

  test("a score that is not given is shown as a guess", () =>
    expect(guessed(only("Ana: STR 9, DEX 8, END 7, INT 6"))).toEqual(["wis", "cha", "class", "hpFrom", "hp"]));
});

test("a header with no rows says so", () =>
  expect(readActors("Name,HD,AC\n,,\n").problems).toEqual([{ reason: "noRows", details: { line: 1 } }]));

test("input past a limit is refused before it is read", () => {
  expect(readActors(`Name,HD,AC,Dmg\nA,1,10,${"9".repeat(1e6)}`)).toMatchObject({
    records: [],
    problems: [{ reason: "longCell" }],
  });
  expect(readActors(`A: HD 1, AC 10, Dmg ${"9".repeat(1e6)}`)).toMatchObject({
    records: [],
    problems: [{ reason: "longLine" }],
  });
  const texts = [
    `Name,HD,AC${",x".repeat(1e5)}\nA,1,10`,
    `[${"{},".repeat(5e6)}{}]`,
    `{"items":[${"{},".repeat(5e6)}{}]}`,
  ];
  expect(texts.map((text) => refusalOf(() => readActors(text)).reason)).toEqual([
    "tooManyColumns",
    "tooManyActors",
    "tooManyValues",
  ]);
});

test("what was guessed from a guess follows it, until it is changed itself", () => {
  const ship = only('{"type":"ship","system":{"shipStats":{"mass":{"max":400}},"weightStats":{"cargo":40}}}');
  const change = (key, value) =>
    changeGuess(
      ship,
      ship.guesses.find((guess) => guess.key === key),
      value,
    );
  change("hullClass", "fighter");
  expect(ship.system.protection).toBe("vehicle");
  expect(ship.system.hp.max).toBe(15);
  expect(ship.items[0].system.mass).toBe(20);
  change("hp", 33);
  change("hullClass", "cruiser");
  expect([ship.system.protection, ship.system.hp.max]).toEqual(["capital", 33]);
});

describe("nothing is dropped in silence", () => {
  const STRAY = "Zyzzyva";

  /** The stray word is somewhere in what comes out, or a problem names the line that it is on. */
  function expectAccountedFor(text, where = text) {
    const reading = readActors(text);
    const line = text.slice(0, text.indexOf(STRAY)).split("\n").length;
    const isNamed = reading.problems.some(
      ({ reason, details }) => reason === "outOfPlay" || Math.abs(details.line - line) < BLOCK,
    );
    expect(isNamed || JSON.stringify(reading).toLowerCase().includes(STRAY.toLowerCase()), where).toBe(true);
  }
  /** A problem with a block names its first line. */
  const BLOCK = 6;

  const TEXTS = [
    ...["npcs.csv", "cepheus.txt", "stat-lines.txt"].map(fixture),
    "Vent Stalker\nHD: 3\nAC: 15\nAtk: Bite +4 (1d6)\nShock: 2/AC 13\nSkills: +1",
    "Name,HP,AC,Attacks,Damage,Weapon\nGuard,8/12,13,Rifle +4,1d8 each,Club",
    "Dara Quill Age 38, STR 7, DEX 5, END 10, INT 11, EDU 9, SOC 6. Computer-1, Gun Combat-2.",
    "Name: Corin Hale\nUPP: A85797\nStrength 10\nEquipment: Rifle x2, Rope",
    "Troll: HD 4, AC 13, Special: flies, Blink (2/scene); Acid: burns, Gear: keycard",
    "Troll\nHD: 4\nAC: 13\nAbilities:\n- Acid: burns\n- Leap (1/day)\nGear: keycard",
    "Guard: HD 2, AC 13, Atk Bite +5, Claw +3/+1, Dmg 1d8, 1d4",
    "Enforcer 2 13 +3 1d8+1 10m 9 +1 14+ Special: flies",
    "Name,HD,AC,Special\nBat,1,12,flies; Shriek 1/day",
    "Far Runner\nArmor: 2\nTonnage: 200\nCost: MCr 35.5\nArmament: Pulse laser",
  ];

  test("a stray word, label or line anywhere in a text", () => {
    const strays = [
      ` ${STRAY} `,
      `, ${STRAY}: 3, `,
      `, Note: ${STRAY}, `,
      ` (${STRAY}) `,
      `\n${STRAY}\n`,
      `\nQuirk: ${STRAY}\n`,
      `. ${STRAY} sleeps. `,
    ];
    for (const text of TEXTS)
      for (const { index } of text.matchAll(/[\s,]|$|^/g))
        // A heading that stands over the names, or over nothing, says nothing of its own.
        for (const stray of /^name,/i.test(text) && (index <= 4 || index === text.indexOf("\n")) ? [] : strays)
          expectAccountedFor(text.slice(0, index) + stray + text.slice(index));
  });

  test("several strays at once, in texts that are pasted together", () => {
    const pieces = fc.array(fc.constantFrom(...TEXTS.filter((text) => !/^name,/i.test(text))), {
      minLength: 1,
      maxLength: 4,
    });
    fc.assert(
      fc.property(pieces, fc.array(fc.noBias(fc.nat(999)), { minLength: 1, maxLength: 5 }), (texts, places) => {
        const lines = texts.join("\n").split("\n");
        const strays = places.map((_, index) => `${STRAY}${"abcde"[index]}`);
        for (const [index, place] of places.entries())
          lines.splice(place % (lines.length + 1), 0, index % 2 ? `Quirk: ${strays[index]}` : strays[index]);
        const reading = JSON.stringify(readActors(lines.join("\n")));
        expect(strays.filter((stray) => !reading.includes(stray))).toEqual([]);
      }),
      { numRuns: 1000 },
    );
  });

  test("a stray field anywhere in an export, or words in place of a number", () => {
    const documents = ["swnr-character.json", "swnr-others.json", "swnr-psychic.json", "twodsix.json"].flatMap((name) =>
      JSON.parse(fixture(name)),
    );
    const groupsIn = (value) =>
      value && typeof value === "object"
        ? [...(Array.isArray(value) ? [] : [value]), ...Object.values(value).flatMap(groupsIn)]
        : [];
    // What a system has written on its own skills is its manual's text.
    const holders = ({ items = [], ...actor }) =>
      [actor, ...items.filter(({ type }) => !type.startsWith("skill"))].flatMap(({ system, data }) =>
        groupsIn(system ?? data),
      );
    for (const document of documents) {
      for (const holder of holders(document)) {
        for (const key of ["houseRule", ...Object.keys(holder).filter((one) => typeof holder[one] === "number")]) {
          const before = holder[key];
          holder[key] = `2 ${STRAY}`;
          const isWorkedOut = key === "value" && "max" in holder;
          if (!isWorkedOut) expectAccountedFor(JSON.stringify(document), JSON.stringify(holder));
          holder[key] = before;
        }
      }
    }
  });
});

describe("as other books print it", () => {
  test.each([
    ["Dmg 1-6", {}, ["1d6"]],
    ["Dmg 2-12", {}, ["2d6"]],
    ["Dmg 2-7", {}, ["1d6+1"]],
    ["Dmg 1d6-1", {}, ["1d6-1"]],
    ["Save +3", { saveBonus: 3 }, []],
    ["Atk +8/+8, Dmg 1d8", { attackBonus: 8, attacks: 2 }, ["1d8"]],
    ["#Atk 3, Dmg 1d4", { attackBonus: 2, attacks: 3 }, ["1d4"]],
    ["Dmg 1d8, regenerates 3 hp, Armor 5, Init +2", { attacks: 1, damageBonus: 0 }, ["1d8"]],
  ])("%s", (stats, system, weapons) => {
    const record = only(`Beast: HD 2, AC 13, ${stats}`);
    expect([record.system, weaponsOf(record)]).toMatchObject([system, weapons]);
    expect(notesOf(record).join().includes("regenerates")).toBe(stats.includes("regenerates"));
  });

  test("an AC in brackets is the one that counts upwards", () => {
    expect(only("Orc: HD 1, AC 5 [14]").system.baseAc).toBe(14);
  });

  test("a character with scores follows one with a UPP, and a stat line follows a table", () => {
    const names = (text) => readActors(text).records.map(({ name }) => name);
    const scores = "STR 7 DEX 8 END 7 INT 7 EDU 7 SOC 7";
    expect(names(`Sgt Rook 9A8765 Age 30\nGun Combat-2\n\nAnn Lee\n${scores}\nPilot-3`)).toEqual([
      "Sgt Rook",
      "Ann Lee",
    ]);
    expect(names(`Sgt Rook 9A8765 Age 30\nMarine\n${scores}`)).toEqual(["Sgt Rook"]);
    expect(names("Name,HD,AC\nThug,1,10\nTroll: HD 4, AC 13, Atk +5")).toEqual(["Thug", "Troll"]);
  });

  test.each([
    ["Age 30\nCr 500\nDebt Cr 9,000\nPension Cr 10,000", -8500],
    ["Age 30 Cr12,500", 12_500],
    ["Age 30\nMarine 3 terms\n12 kCr", 12_000],
  ])("the credits of %j", (rest, credits) => {
    const { system } = only(`Rook 9A8765 ${rest}`);
    expect([system.credits, Object.keys(system.skills ?? {})]).toEqual([credits, []]);
  });

  test("equipment beside money is still equipment, and its dice are its damage", () => {
    const record = only("Rook 9A8765 Age 30\nEquipment: Rifle (3D6), Cr 500");
    expect([record.system.credits, weaponsOf(record)]).toEqual([500, ["Rifle 3d6"]]);
  });
});

describe("each printed attack keeps its total", () => {
  const armsOf = ({ items }) =>
    items.map((item) => [item.name, item.system.damage, withHitBonus(item).hitBonus ?? 0].join(" ").trim());
  const guessOf = ({ guesses }, key) => guesses.find((guess) => guess.key === key);

  test.each([
    ["Atk Rifle +4 (1d10), Knife +2 (1d4)", 4, 1, ["Rifle 1d10 0", "Knife 1d4 -2"]],
    ["AB 3, Attacks: Rifle +5 (1d10) or Club (1d6)", 3, 1, ["Rifle 1d10 2", "Club 1d6 0"]],
    ["Atk Bite +5, Claw -1, Dmg 1d8, 1d4", 5, 1, ["Bite 1d8 0", "Claw 1d4 -6"]],
    ["Atk Bite +5, Claw +3, Dmg 1d8/1d4", 5, 1, ["Bite 1d8 0", "Claw 1d4 -2"]],
    ["Atk +5/+3, Dmg 1d8/1d4", 5, 2, ["1d8 0", "1d4 -2"]],
    ["Atk +5, +3, Dmg bite 1d8, claw 1d4", 5, 1, ["bite 1d8 0", "claw 1d4 -2"]],
    ["Atk +6/+1, Dmg 1d8", 6, 2, ["1d8 0", "1d8 -5"]],
    ["Atk Sword +6/+1 (1d8)", 6, 2, ["Sword 1d8 0", "Sword 1d8 -5"]],
    ["Atk +6/+6, Dmg 1d8", 6, 2, ["1d8 0"]],
    // Our rules give a laser +1, which a printed total already counts.
    ["Atk Laser rifle +4 (1d10), Knife +4 (1d4)", 4, 1, ["Laser rifle 1d10 -1", "Knife 1d4 0"]],
    ["Atk +4, Dmg Laser rifle 1d10", 4, 1, ["Laser rifle 1d10 0"]],
  ])("%s", (stats, attackBonus, attacks, weapons) => {
    const record = only(`Guard: HD 2, AC 13, ${stats}`);
    expect([record.system, armsOf(record), notesOf(record)]).toMatchObject([{ attackBonus, attacks }, weapons, []]);
  });

  test("also when a laser is changed to a heavy weapon, which gets no +1", () => {
    const guard = only("Guard: HD 2, AC 13, Atk Laser rifle +4 (1d10)");
    changeGuess(guard, guessOf(guard, "weaponClass"), "heavyTl4");
    expect(armsOf(guard)).toEqual(["Laser rifle 1d10 0"]);
  });

  test("a number that may be a total or an addition is shown as a guess", () => {
    const guard = only("Name,HD,AC,Atk,Weapon\nGuard,2,13,+3,Sword +1");
    expect(guessOf(guard, "toHit")).toEqual({ key: "toHit", value: -2, item: 0 });
    changeGuess(guard, guessOf(guard, "toHit"), 1);
    expect(armsOf(guard)).toEqual(["Sword 1d8 1"]);
  });

  test.each([
    ["Atk Rifle +4 (1d10), Unarmed +1", "attack: Rifle +4 (1d10), Unarmed +1"],
    ["Atk +4, Dmg 1d8/1d4", "damage: 1d8/1d4"],
    ["Atk Bite +4 x2 (1d6), Tail +2 x3 (1d4)", "attack: Bite +4 x2 (1d6), Tail +2 x3 (1d4)"],
  ])("what still has no place is kept in the notes: %s", (stats, note) =>
    expect(notesOf(only(`Guard: HD 2, AC 13, ${stats}`))).toContain(note),
  );

  test.each([
    ["npc", "weapon", "Rifle", { ab: 2 }, 2],
    ["character", "weapon", "Rifle", { ab: -1 }, -1],
    ["character", "weapon", "Laser Rifle", { ab: 1 }, 0],
    ["character", "weapon", "Laser Rifle", { ab: 0 }, 0],
    ["ship", "shipWeapon", "Gun", { ab: 3 }, 3],
    ["traveller", "weapon", "Rifle", { skillModifier: 1 }, 1],
  ])("an exported weapon's own bonus: %s, %s, %s, %j", (actor, type, name, own, hitBonus) => {
    const record = only(JSON.stringify({ type: actor, items: [{ name, type, system: { damage: "1d8", ...own } }] }));
    expect([armsOf(record), notesOf(record)]).toEqual([[`${name} 1d8 ${hitBonus}`], []]);
  });
});
