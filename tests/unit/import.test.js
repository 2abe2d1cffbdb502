import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readActors } from "../../src/import/index.js";
import { changeGuess } from "../../src/import/shared/guesses.js";
import { acFromArmour } from "../../src/import/shared/cepheus.js";
import { cleanFormula } from "../../src/rules/formula.js";
import { MODELS } from "../../tools/models.js";
import { refusalOf } from "./helpers.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/import/${name}`, import.meta.url), "utf8");
const only = (text) => {
  const { records, problems } = readActors(text);
  expect([records.length, problems]).toEqual([1, []]);
  return records[0];
};
const scoresOf = ({ system }) => Object.values(system.characteristics).map(({ score }) => score);
const guessesOf = ({ guesses }) => guesses.map(({ key, value }) => `${key} ${value}`);
const item = ({ items }, name) => items.find((one) => one.name === name).system;

/** It fits the data models, has hit points, and all its weapons can be rolled. */
function expectUsable({ type, system, items }) {
  expect(MODELS.Actor[type].cleanData(system).hp.max).toBeGreaterThan(0);
  for (const one of items) {
    const cleaned = MODELS.Item[one.type].cleanData(one.system);
    if (one.type === "weapon") expect(cleanFormula(cleaned.damage)).toBe(cleaned.damage);
  }
}

describe("swnr", () => {
  test("a character keeps its scale, skills and gear", () => {
    const odile = only(fixture("swnr-character.json"));
    expect(scoresOf(odile)).toEqual([12, 14, 9, 7, 18, 9]);
    expect(odile.system).toMatchObject({
      scale: "3d6",
      level: 3,
      xp: 7,
      class: "warriorPsychic",
      credits: -850,
      hp: { value: 11, max: 17 },
      strain: { value: 2 },
    });
    expect(odile.system.skills).toEqual({
      shoot: { level: 1 },
      stab: { level: 0 },
      telekinesis: { level: 1 },
      beekeeping: { level: 2, label: "Beekeeping" },
    });
    expect(item(odile, "Laser Rifle")).toMatchObject({
      damage: "1d10",
      skill: "shoot",
      traits: ["twoHanded", "laser", "energy", "burst"],
      ammo: { kind: "cell", spent: 8 },
    });
    expect(item(odile, "Old Faithful")).toMatchObject({
      skill: "stab",
      range: { max: 0 },
      shock: { damage: 2, ac: 13 },
    });
    expect(item(odile, "Demo Charge").traits).toEqual(["blast", "demolition"]);
    expect(item(odile, "Shove")).toMatchObject({ discipline: "telekinesis", commit: "day" });
    expect(odile.leftovers.map(({ label }) => label)).toEqual([
      "cash",
      "debt",
      "class",
      "Glass Eye",
      "homeworld",
      "biography",
    ]);
  });

  test("an NPC, a vehicle and a ship, with a faction skipped", () => {
    const {
      records: [boss, tank, ship],
      problems,
    } = readActors(fixture("swnr-others.json"));
    expect(boss.system).toMatchObject({
      hitDice: 6,
      hp: { value: 27, max: 27 },
      baseAc: 16,
      attackBonus: 7,
      attacks: 2,
      saveBonus: 3,
      moraleDm: 2,
    });
    expect([boss.items.length, ...guessesOf(boss), ...guessesOf(tank)]).toEqual([
      1,
      "hp 27",
      "skill shoot",
      "weaponClass heavyTl3",
      "frame tank",
      "protection gravtank",
    ]);
    expect(ship.system).toMatchObject({
      protection: "capital",
      dr: 2,
      power: 10,
      mass: 15,
      cargo: { lot0: { name: "Ore", amount: 12 } },
    });
    expect(item(ship, "Plasma Lance")).toMatchObject({ ap: 10, traits: ["energy", "shipGun"] });
    expect(problems).toMatchObject([{ reason: "outOfPlay", details: { name: "The Syndicate", type: "faction" } }]);
  });

  test("a changed guess changes the actor", () => {
    const [boss] = readActors(fixture("swnr-others.json")).records;
    changeGuess(boss, boss.guesses[0], 40);
    changeGuess(boss, boss.guesses[2], "heavyTl4");
    expect([boss.system.hp, boss.items[0].system.tl]).toEqual([{ value: 40, max: 40 }, 4]);
  });
});

test("twodsix, with placeholder numbers", () => {
  const {
    records: [corin, tank, ship],
    problems,
  } = readActors(fixture("twodsix.json"));
  expect(scoresOf(corin)).toEqual([12, 9, 8, 7, 10, 7]);
  expect(corin.system).toMatchObject({ scale: "2d6", hp: { value: 4, max: 4 }, credits: 4200 });
  expect(corin.system.skills).toEqual({
    shoot: { level: 2, label: "Gun Combat" },
    zerog: { level: 0, label: "Zero-G" },
  });
  expect(item(corin, "Assault Rifle")).toMatchObject({ damage: "3d6", tl: 3, range: { normal: 50, max: 200 } });
  expect([item(corin, "Bare Hands").damage, item(corin, "Cloth").ac]).toEqual(["1d6", 14]);
  expect(tank.system).toMatchObject({ cost: 2e6, tl: 3, protection: "tank", dr: 12, hp: { max: 40 } });
  expect(ship.system).toMatchObject({
    cost: 129_400_000,
    hullClass: "frigate",
    dr: 4,
    hp: { max: 25 },
    cargo: { lot1: { amount: 1.5 } },
  });
  expect(problems).toMatchObject([{ reason: "outOfPlay", details: { type: "world" } }]);
});

describe("conversions", () => {
  const traveller = (...items) => only(JSON.stringify({ type: "traveller", items }));

  test("Cepheus armour is 11 plus half its rating, rounded up, and at most 20", () =>
    expect([0, 1, 2, 3, 5, 6, 17, 30].map(acFromArmour)).toEqual([10, 12, 12, 13, 14, 14, 20, 20]));

  test("tonnage gives the hull's class", () =>
    expect([99, 100, 1999, 2000, 19_999, 20_000].map((tons) => only(`Tonnage: ${tons}`).system.hullClass)).toEqual([
      "fighter",
      "frigate",
      "frigate",
      "cruiser",
      "cruiser",
      "capital",
    ]));

  test("a gun can burst if it fires three rounds or more, or if its source says so", () => {
    const bursts = ({ items }) => items[0].system.traits.includes("burst");
    const rated = (rateOfFire) => traveller({ name: "Gun", type: "weapon", system: { rateOfFire } });
    expect(["1", "1/2", "3", "1/4/10", ""].map(rated).map(bursts)).toEqual([false, false, true, true, false]);
    const marked = (burst) =>
      only(
        JSON.stringify({ type: "character", items: [{ name: "Gun", type: "weapon", system: { ammo: { burst } } }] }),
      );
    expect([true, false].map(marked).map(bursts)).toEqual([true, false]);
  });

  test("a craft's gun is a turret if its source calls it one", () => {
    const turrets = (text) => only(text).items.map(({ system }) => system.traits.includes("turret"));
    const armed = (type, kind, ...guns) =>
      JSON.stringify({ ...type, items: guns.map(([name, system]) => ({ name, type: kind, system })) });
    const armament = (name, system) => [name, { subtype: "armament", ...system }];
    const texts = [
      "Tonnage: 200\nArmament: Triple turret (beam laser), Fixed pulse laser",
      armed(
        { type: "ship", system: { techLevel: 9 } },
        "component",
        armament("Pulse Laser", { shipWeaponType: "turret" }),
        armament("Meson Bay"),
      ),
      armed({ type: "vehicle", system: { techLevel: 8 } }, "weapon", ["Cannon", { traits: ["Turret"] }], ["Hull gun"]),
      armed({ type: "ship" }, "shipWeapon", ["Gun", { qualities: "AP 10, Turret" }], ["Lance"]),
    ];
    for (const text of texts) expect(turrets(text)).toEqual([true, false]);
    expect(turrets(armed({ type: "traveller" }, "weapon", ["Turret buster"]))).toEqual([false]);
  });

  test.each([
    ["worlds/mine/mara.webp", true],
    ["portraits/Mara Voss.PNG", true],
    ["https://example.com/mara.png", false],
    ["//example.com/mara.png", false],
    ["data:image/png;base64,AAAA.png", false],
    ["systems/swnr/assets/mara.png", false],
    ["icons/svg/mystery-man.png", false],
    ["mara.svg", false],
    ['mara".png', false],
  ])("the picture %s is kept: %s", (img, kept) =>
    expect(only(JSON.stringify({ type: "npc", img })).img).toBe(kept ? img : undefined),
  );
});

describe("Cepheus text", () => {
  test("the universal character format", () => {
    const mara = only(fixture("cepheus.txt"));
    expect(mara.name).toBe("Lt Mara Voss");
    expect(scoresOf(mara)).toEqual([7, 10, 8, 9, 6, 7]);
    expect(mara.system.credits).toBe(12_500);
    expect(mara.system.skills).toEqual({
      shoot: { level: 1, label: "Gun Combat" },
      pilot: { level: 2, label: "Piloting" },
      zerog: { level: 0, label: "Zero-G" },
    });
    expect(mara.items.map(({ name, type, system }) => [name, type, system.quantity])).toEqual([
      ["Laser pistol", "weapon", 1],
      ["Mid passage", "gear", 2],
    ]);
  });

  test.each([
    ["7A8967", "", [7, 10, 8, 9, 6, 7]],
    ["7hjl67-9", "", [7, 17, 18, 20, 6, 7]],
    ["3. Ana Brook (Female Human) 7A8967-9 Age 34\nNavy (2 terms) Cr-500\nRecon-1", "Ana Brook", [7, 10, 8, 9, 6, 7]],
    [
      "Ana Brook 777777 Age 22\nHomeworld: Brack 3\nArmy Cr 100\n\nRifle x2\n\nRecon 1, Gun Combat 2",
      "Ana Brook",
      [7, 7, 7, 7, 7, 7],
    ],
    [
      "Ana Brook permalink\n34\tFemale\t9 (+1)\t7 (+0)\t5 (-1)\t8 (+0)\t12 (+2)\t6 (+0)\nSkills\nRecon 1\nCareer\nArmy 2",
      "Ana Brook",
      [9, 7, 5, 8, 12, 6],
    ],
  ])("variant %#", (text, name, scores) => {
    const record = only(text);
    expect(record.name).toEqual(name);
    expect(scoresOf(record)).toEqual(scores);
    expect(record.system.skills.notice?.level).toEqual(name ? 1 : undefined);
  });

  test("a ship", () => {
    const ship = only(
      "Far Runner\nTonnage: 200\nArmor: 2\nManeuver: 1\nCost: MCr 35.5\nArmament: Pulse laser, Missile rack",
    );
    expect(ship.name).toBe("Far Runner");
    expect(ship.system.dr).toBe(2);
    expect(ship.system.cost).toBe(35_500_000);
    expect(ship.items.length).toBe(2);
  });
});

describe("stat lines and tables", () => {
  const NUMBERS = {
    hitDice: 2,
    baseAc: 13,
    attackBonus: 3,
    move: 10,
    moraleDm: 1,
    skillDm: 1,
    saveBonus: 1,
    hp: { max: 9 },
  };

  test("both one-line forms", () => {
    const [labelled, positional] = readActors(fixture("stat-lines.txt")).records;
    expect(labelled.name).toBe("Dock Enforcer");
    expect(labelled.items[0].system.damage).toBe("1d8+1");
    expect(positional.name).toBe("Hired Gun");
    expect(labelled.system).toMatchObject({ ...NUMBERS, attacks: 2 });
    expect(positional.system).toMatchObject({ ...NUMBERS, damageBonus: 1 });
  });

  test.each([
    "HD AC BAB DMG SHOCK MV ML INST SKL SV\nDock Enforcer 2 13 +3 1d8 2/AC 13 10m 9 3 +1 14+",
    "| Name | HD | AC | BAB | DMG | SHOCK | MV | ML | SKL | SV |\n|---|---|---|---|---|---|---|---|---|---|\n| Dock Enforcer | 2 | 13 | +3 | 1d8 | 2/13 | 10m | 9 | +1 | 14+ |",
    "HD\tAC\tBAB\tDMG\tSHOCK\tMV\tML\tSKL\tSV\nDock Enforcer\t2\t13\t+3\t1d8\t2/13\t10m\t9\t+1\t14+",
    "Dock Enforcer: HD 2, AC 13, Atk +3, Dmg 1d8, Shock 2/AC 13, Move 10m, ML 9, Skills +1, Save 14+.",
  ])("layout %#", (text) => {
    const record = only(text);
    expect([record.name, record.items[0].system.shock]).toEqual(["Dock Enforcer", { damage: 2, ac: 13 }]);
    expect(record.system).toMatchObject(NUMBERS);
  });

  test("a spreadsheet keeps the columns that have no home", () => {
    const [enforcer] = readActors(fixture("npcs.csv")).records;
    expect(enforcer.system).toMatchObject({ ...NUMBERS, attacks: 2, damageBonus: 1 });
    expect(enforcer.leftovers).toEqual([
      { label: "species", text: "Human" },
      { label: "description", text: "Loud, and slow to forgive" },
    ]);
  });

  test("a bad row names its line and its cause, and stops no other", () => {
    const { records, problems } = readActors(
      'My NPCs\n\nname;hd;ac;note\nA;2;13;"two\nlines"\nB;two;13\n;;\nC;1,0;12\nD;1;2;3;4',
    );
    expect(records.map(({ name, system }) => [name, system.hitDice])).toEqual([
      ["A", 2],
      ["C", 1],
    ]);
    expect(problems).toEqual([
      { reason: "badCell", details: { line: 6, column: "hd", value: "two" } },
      { reason: "tooManyCells", details: { line: 9 } },
    ]);
  });
});

describe("abilities", () => {
  /** Each as "name | text | uses", with a "?" after uses that are a guess. */
  function abilitiesOf({ items, guesses }) {
    const isGuessed = (index) => guesses.some((one) => one.item === index && one.key.startsWith("uses"));
    return items.flatMap(({ type, name, description, system: { uses } }, index) => {
      const counted = uses?.per && `${uses.max}/${uses.per}${isGuessed(index) ? "?" : ""}`;
      return type === "ability" ? [name, description, counted].filter(Boolean).join(" | ") : [];
    });
  }
  const notesOf = ({ leftovers }) => leftovers.map(({ label, text }) => `${label}: ${text}`);
  const exported = (type, items, system = {}) => only(JSON.stringify({ type, system, items }));

  test("an swnr NPC has techniques, its stated Effort, and abilities for the rest", () => {
    const seer = only(fixture("swnr-psychic.json"));
    expectUsable(seer);
    expect(seer.system.statedEffort).toBe(4);
    expect(item(seer, "Mind Spike")).toMatchObject({ discipline: "telepathy", level: 2, commit: "day", dice: "2d6" });
    expect(abilitiesOf(seer)).toEqual([
      "Ash Veil | <p>Smoke fills the room.</p><script>globalThis.hacked = true</script> [[/r 1d6]] | 2/scene",
      "Hard to Kill | <p>Once per day, ignore a wound.</p> | 1/day?",
    ]);
    expect(item(seer, "Ash Veil")).toEqual({
      action: "main",
      save: "physical",
      uses: { per: "scene", max: 2, spent: 1 },
    });
    expect(item(seer, "Hard to Kill").action).toBe("passive");
    expect(notesOf(seer)).toEqual([
      "Ash Veil: poolResource Slots Lv1 1 day",
      "pools Slots:Lv1 max: 2",
      "Ash Veil: sub type spell; roll 1d4",
      "Hard to Kill: level 2",
    ]);
  });

  test("an NPC's Effort and discipline are guesses where they are not stated, and its skills are kept", () => {
    const power = { name: "Hunch", type: "power", system: { level: 2 } };
    const npc = exported("npc", [power, { name: "Telepathy", type: "skill", system: { rank: 3 } }]);
    expect(guessesOf(npc)).toEqual(expect.arrayContaining(["discipline metapsionics", "statedEffort 3"]));
    expect([npc.system.skills, notesOf(npc)]).toEqual([undefined, ["Telepathy: 3"]]);
    expect(guessesOf(exported("npc", [power], { hitDice: "2", effort: { bonus: 5 } }))).toContain("statedEffort 5");
  });

  test.each([
    ["character", ["technique", "focus", "ability", "ability"]],
    ["vehicle", ["ability", "ability", "ability", "ability"]],
    ["ship", ["ability", "ability", "ability", "ability"]],
  ])("the powers and features of an swnr %s", (type, types) => {
    const { items } = exported(type, [
      { name: "Shove", type: "power", system: { subType: "psychic", source: "Telekinesis" } },
      { name: "Alert", type: "feature", system: { type: "focus" } },
      { name: "Lucky", type: "feature", system: { type: "edge" } },
      { name: "Gills", type: "power", system: { subType: "mutation" } },
    ]);
    expect(items.map((one) => one.type)).toEqual(types);
  });

  test.each(["traveller", "animal"])("the traits, psionics and spells of a twodsix %s", (type) => {
    const record = exported(type, [
      { name: "Keen Nose", type: "trait", system: { shortdescr: "Tracks by scent." } },
      { name: "Assault", type: "psiAbility", system: { description: "A blow.", damage: "2D6", psiCost: 8 } },
      { name: "Ward (1/day)", type: "spell", system: { damage: "By circle" } },
    ]);
    expectUsable(record);
    expect(abilitiesOf(record)).toEqual(["Keen Nose | Tracks by scent.", "Assault | A blow.", "Ward | 1/day"]);
    expect(item(record, "Assault")).toEqual({ action: "main", deals: "damage", dice: "2d6" });
    expect(notesOf(record)).toEqual(["Ward (1/day): By circle", "Assault: psi cost 8"]);
  });

  test("the features of a twodsix vehicle", () =>
    expect(abilitiesOf(exported("vehicle", [], { techLevel: 8, features: "Autopilot, Smoke (3/day)" }))).toEqual([
      "Autopilot",
      "Smoke | 3/day",
    ]));

  test.each([
    ["regenerates", ["regenerates"]],
    ["flies, Blink (2/scene), Roar 1/day", ["flies", "Blink | 2/scene", "Roar | 1/day"]],
    ["Blink once per day; Roar (three times a scene)", ["Blink | 1/day", "Roar | 3/scene"]],
    ["2/day: Blink", ["Blink | 2/day"]],
    ["Blink: twice daily", ["Blink | 2/day"]],
    ["Blink (1/day): moves 10 m", ["Blink | moves 10 m | 1/day"]],
    ["Spit (1d6 acid, 3/day), Night vision", ["Spit | 1d6 acid, 3/day | 3/day?", "Night vision"]],
    ["Acid: burns, and stinks; Leap: jumps 10 m", ["Acid | burns, and stinks", "Leap | jumps 10 m"]],
    ["Regeneration: heals 2; fire stops it", ["Regeneration | heals 2; fire stops it"]],
    ["regenerates, immune to fire", ["regenerates", "immune to fire"]],
    ["immune to fire, cold", ["Special | immune to fire, cold"]],
    ["once per day it can vanish, like smoke", ["Special | once per day it can vanish, like smoke | 1/day?"]],
    ["heals 2. Fire stops it", ["Special | heals 2. Fire stops it"]],
    ["heals 1d6/day", ["heals 1d6/day"]],
    ["Gaze (1/day, or 2/day at night)", ["Gaze | 1/day, or 2/day at night"]],
    ["attacks twice", ["attacks twice"]],
    ["shock touch, save 12+ or die", ["Special | shock touch, save 12+ or die"]],
    ["none", []],
  ])("Special: %s", (special, abilities) => {
    const troll = only(`Troll: HD 4, AC 13, Special: ${special}, Gear: keycard, ML 9`);
    expectUsable(troll);
    expect(abilitiesOf(troll)).toEqual(abilities);
    expect(notesOf(troll)).toEqual([`Special: ${special}`, "Gear: keycard"]);
    expect(troll.system).toMatchObject({ moraleDm: 1, saveBonus: null });
    expect(troll.items.filter(({ type, system }) => type !== "ability" || system.dice || system.save)).toEqual([]);
  });

  test.each([
    "Bat\nHD: 1\nAC: 12\n### Special Abilities:\n\n- Flies\n- Shriek (1/day)\nGear: none\n\nIt lives in caves.",
    "Bat: HD 1, AC 12, Powers:\n* Flies\n* Shriek: once per day",
    "Bat 1 12 +1 1d4 10m 7 +1 15+ Traits: Flies; Shriek 1/day",
    'Name,HD,AC,special_abilities\nBat,1,12,"Flies\nShriek (1/day)"',
    "Ability 1;Ability 2;Ability 3;Who;HD;AC\nFlies;Shriek 1/day;#REF!;Bat;1;12",
    "Name HD AC Special\nBat 1 12 Flies; Shriek 1/day",
    "Bat 9A8765 Age 30, Traits: Flies, Shriek 1/day",
    "Bat 9A8765 Age 30\nRecon-1\nTraits:\n- Flies\n- Shriek (1/day)",
    "Bat\nTonnage: 200\nArmament: none\nFeatures: Flies, Shriek (1/day)\nCrew: 5",
  ])("%j", (text) => {
    const bat = only(text);
    expect([bat.name, ...abilitiesOf(bat)]).toEqual(["Bat", "Flies", "Shriek | 1/day"]);
    expect(bat.items.filter(({ type, name }) => type !== "ability" && name)).toEqual([]);
    expect(notesOf(bat).join()).toMatch(/Flies.*Shriek/s);
  });

  test("a save in a listed ability is not the NPC's", () => {
    const asp = only("Asp\nHD: 1\nSave: 15+\nAbilities:\nPoison: bite, save 12+ or die");
    expect([asp.system.saveBonus, ...abilitiesOf(asp)]).toEqual([0, "Poison | bite, save 12+ or die"]);
  });

  test("guessed uses can be changed, or be left uncounted", () => {
    const troll = only("Troll: HD 4, AC 13, Special: Spit (acid, 3/day)");
    const after = (count) => {
      changeGuess(troll, troll.guesses.at(-1), count);
      return MODELS.Item.ability.cleanData(item(troll, "Spit")).uses;
    };
    expect([after(5), after(0)]).toMatchObject([{ per: "day", max: 5 }, { per: "" }]);
  });

  test("what is past the limits on a list is still in the notes", () => {
    const listing = (count) => only(`Name,HD,AC,Special\nA,1,10,${"Flies;".repeat(count)}Swims`);
    expect([49, 50, 1000].map((count) => listing(count).items.length)).toEqual([50, 50, 1]);
    expect(notesOf(listing(50))[0]).toMatch(/Swims$/);
  });
});

describe("messy input reads as clean input does", () => {
  const FILES = ["swnr-character.json", "twodsix.json", "npcs.csv", "cepheus.txt", "stat-lines.txt"];
  const MESSES = {
    "a byte-order mark": (text) => `\uFEFF${text}`,
    "Windows line ends": (text) => text.replaceAll("\n", "\r\n"),
    "empty rows": (text) => `\n${text.replaceAll("\n", "\n\n")}`,
    "a title": (text) => `The people of Lowtide\n${text}`,
    "trailing spaces": (text) => text.replace(/([^"])\n/g, "$1  \n"),
  };
  for (const [mess, spoil] of Object.entries(MESSES)) {
    test.each(FILES)(`%s with ${mess}`, (name) =>
      expect({ ...readActors(spoil(fixture(name))), skipped: [] }).toEqual(readActors(fixture(name))),
    );
  }

  test("letter case, separators and a Unicode minus", () => {
    const clean = "name,hd,ac,ab,dmg\nRat,1,12,-1,1d4";
    for (const text of ["NAME; HD; AC; AB; DMG\nRat; 1; 12; −1; 1D4", clean.replaceAll(",", "\t")])
      expect(readActors(text)).toEqual(readActors(clean));
    expect(only(clean).system.attackBonus).toBe(-1);
  });

  test("exports pasted one after another, of which one is broken", () => {
    const { records, problems } = readActors('{"name":"A","type":"npc"}\n{"name":"B",,}\n{"name":"C","type":"npc"}');
    expect(records.map(({ name }) => name)).toEqual(["A", "C"]);
    expect(problems[0].reason).toBe("badJson");
    expect(problems[0].details.line).toBe(2);
  });
});

describe("what could be misread", () => {
  const names = (text) => {
    const { records, problems } = readActors(text);
    return [
      ...records.map(({ name }) => name),
      ...problems.map(({ reason, details }) => `${reason} ${details.line ?? details.name}`),
    ];
  };

  test.each([
    [
      "Mara 7A8967 Age 34\nRecon-1\n\nBob 7A896 Age 22\nPiloting-3\nCy AAB9CA\nDi 777777 (Scout)\nCash 250000",
      ["Mara", "Cy", "Di", "badUpp 4", "unreadableLine 5"],
    ],
    ["Mara 7A8967\nGuard 2 13 +3 1d8 10m 9 14+", ["Mara", "unreadableLine 2"]],
    ["Guard: HD 2\nThug\nHD 2, AC 13, Atk +3", ["Thug", "unreadableLine 1"]],
    ['name,hd,ac,note\nA,1,12,"Big" Al\nB,2,13,ok\nC,3,14,"ok"\nTotal,6,39', ["B", "C", "badQuotes 2"]],
    ["id,Character,hd,ac,Notes 2\n1,Rat,1,12,x", ["Rat"]],
    ['[{"name":"A","type":"npc"},\n{"name":"B",},\n{"name":"C","type":"npc"}]', ["A", "C", "badJson 2"]],
    ['{"name":"Elf","type":"character","system":{"abilities":{}}}', ["unknownSystem Elf"]],
    ["Type A2 Far Trader\nTonnage: 200", ["Type A2 Far Trader"]],
  ])("each record stands alone: %#", (text, expected) => expect(names(text)).toEqual(expected));

  test.each([
    ["A: HD 4 (22 hp), AC 13", { hitDice: 4, hp: { max: 22 } }],
    ["A: HD 4, 22 HP, AC 13, Atk 2x +3", { hp: { max: 22 }, attackBonus: 3, attacks: 2 }],
    ["A: HD 3, AC 15, Saves 14+. Immune to morale checks.", { moraleDm: 0, saveBonus: 1 }],
    ["name,hp,ac,morale\nA,8/12,10,+1", { hp: { value: 8, max: 12 }, moraleDm: 1 }],
    ["name,hp,ac,Atk Bonus,Saving Throw\nA,2d8,10,4,12", { hitDice: 2, hp: { max: 9 }, attackBonus: 4, saveBonus: 3 }],
    ["name,hd,ac\nname,ac,hd\nA,15,3", { hitDice: 3, baseAc: 15 }],
    [
      "A 777777\nRank 3\nCr12.500\nRecon-1, Piloting-2, Gambling.",
      { credits: 12_500, skills: { notice: { level: 1 }, pilot: { level: 2 }, gambling: { level: 0 } } },
    ],
  ])("%j", (text, expected) => expect(only(text).system).toMatchObject(expected));

  test("a weapon's name, dice, skill and range", () => {
    const armed = (damage) =>
      only(`A: HD 1, AC 10, Dmg ${damage}`).items.map(
        ({ name, system }) => `${name} ${system.damage} ${system.skill}`,
      )[0];
    expect(["Combat rifle (1d12)", "1d8/1d8 claws", "1d8 each", "Spike thrower 3d8"].map(armed)).toEqual([
      "Combat rifle 1d12 shoot",
      "claws 1d8 stab",
      " 1d8 shoot",
      "Spike thrower 3d8 shoot",
    ]);
    const ranged = (range) =>
      Object.values(
        only(JSON.stringify({ type: "traveller", items: [{ name: "Gun", type: "weapon", system: { range } }] }))
          .items[0].system.range,
      );
    expect(["1,000/2,000", "1 km", "50m/200m", "STRx2/STRx4 (thrown)"].map(ranged)).toEqual([
      [1000, 2000],
      [1000, 1000],
      [50, 200],
      [0, 0],
    ]);
  });

  test("ammunition and medicine keep their use, and gear left at home weighs nothing", () => {
    const items = [["Power Cell, Type A"], ["Ammo, 20 rounds"], ["Medkit"], ["Crate", "other"]].map(
      ([name, location]) => ({ name, type: "item", system: { location, encumbrance: 3 } }),
    );
    expect(
      only(JSON.stringify({ type: "character", items })).items.map(
        ({ system }) => `${system.role} ${system.encumbrance}`,
      ),
    ).toEqual(["cell 3", "bullets 3", "medkit 3", "none 0"]);
  });
});

describe("limits and fuzzing", () => {
  test("too much is refused", () => {
    expect(refusalOf(() => readActors("x".repeat(20_000_001))).reason).toBe("tooBig");
    for (const [head, line] of [
      ["", "777777\n"],
      ["name,hd,ac\n", "A,1,10\n"],
      ["", '{"type":"npc"}\n'],
    ]) {
      expect(readActors(head + line.repeat(2000)).records).toHaveLength(2000);
      expect(refusalOf(() => readActors(head + line.repeat(2001))).reason).toBe("tooManyActors");
    }
  });

  const expectSafe = (text) => refusalOf(() => readActors(text).records.forEach(expectUsable));

  test("an export with any value in any place gives usable actors or a problem", () => {
    const documents = ["swnr-character.json", "swnr-others.json", "swnr-psychic.json", "twodsix.json"].flatMap((name) =>
      JSON.parse(fixture(name)),
    );
    const places = (value) =>
      value && typeof value === "object"
        ? Object.keys(value).flatMap((key) => [[value, key], ...places(value[key])])
        : [];
    const junk = fc.oneof(
      fc.jsonValue({ maxDepth: 1 }),
      fc.constantFrom(undefined, "", -1, 1e308, "__proto__", "constructor", "0d0"),
    );
    fc.assert(
      fc.property(
        fc.constantFrom(...documents),
        fc.array(fc.tuple(fc.noBias(fc.nat(500)), junk), { maxLength: 8 }),
        (original, damage) => {
          const document = structuredClone(original);
          for (const [at, value] of damage) {
            const all = places(document);
            const [holder, key] = all[at % all.length];
            holder[key] = value;
          }
          expect(expectSafe(JSON.stringify(document))).toBeNull();
        },
      ),
      { numRuns: 2000 },
    );
  });

  test("text that is cut and spliced gives usable actors or a problem", () => {
    const cuts = fc.array(fc.tuple(fc.noBias(fc.nat(400)), fc.nat(6), fc.string({ maxLength: 4 })), { maxLength: 6 });
    fc.assert(
      fc.property(fc.constantFrom("npcs.csv", "cepheus.txt", "stat-lines.txt").map(fixture), cuts, (text, edits) => {
        expect(
          expectSafe(
            edits.reduce(
              (rest, [at, length, insert]) =>
                rest.slice(0, at % rest.length) + insert + rest.slice((at % rest.length) + length),
              text,
            ),
          ),
        ).toBeNull();
      }),
      { numRuns: 2000 },
    );
  });
});
