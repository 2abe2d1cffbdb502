// What a character of another game keeps: her skills' names, the skill of each weapon, her debts and her wounds.
import { describe, expect, test } from "vitest";
import { readActors } from "../../src/import/index.js";
import { changeGuess } from "../../src/import/shared/guesses.js";
import { hasUnusualHitPoints, usualHitPoints } from "../../src/import/shared/hit-dice.js";
import { takeHitDice } from "../../src/import/shared/rolled-hit-points.js";
import { hpOf } from "../actions/harness/reading.js";

function only(text) {
  const { records, problems } = readActors(text);
  expect([records.length, problems]).toEqual([1, []]);
  return records[0];
}
const pasted = (...lines) => only(["Mara 777777 Age 34", ...lines].join("\n"));
const exported = (type, items, system = {}) => only(JSON.stringify({ name: "Mara", type, system, items }));
const guessOf = ({ guesses }, key) => guesses.find((guess) => guess.key === key);
function changed(record, key, value) {
  changeGuess(record, guessOf(record, key), value);
  return record;
}
const notesOf = ({ leftovers }) => leftovers.map(({ label, text }) => `${label} ${text}`.trim());

describe("skills", () => {
  const skillsOf = ({ system }) =>
    Object.entries(system.skills).map(([key, { level, label = "" }]) => `${key} ${level} ${label}`.trim());

  test.each([
    ["Piloting-1, Driving-2", ["pilot 2 Driving", "piloting 1 Piloting"]],
    ["Pilot-1, Driving-2", ["driving 2 Driving", "pilot 1"]],
    [
      "Gun Combat (Slug)-2, Gun Combat-1 (Energy)",
      ["shoot 2 Gun Combat (Slug)", "guncombatenergy 1 Gun Combat (Energy)"],
    ],
    ["Medicine-6, Steward-5", ["heal 6 Medicine", "steward 5 Steward"]],
  ])("%s", (line, skills) => {
    const mara = pasted(line);
    expect([skillsOf(mara), notesOf(mara)]).toEqual([skills, ["Age 34"]]);
  });

  test.each(["Jack o' Trades", "Jack o’ Trades", "Jack-of-All-Trades", "Jack of Trades", "Jack-o-T", "JoT", "JOAT"])(
    "%s has the key that the rules know",
    (name) => expect(skillsOf(pasted(`${name}-2`))).toEqual([`jackotrades 2 ${name}`]),
  );

  test("a level above 6, a name that comes twice and one that cannot be stored are in the notes", () => {
    const mara = pasted("Recon-8, Gun Combat-1, Gun combat-2, Constructor-1");
    expect([skillsOf(mara), notesOf(mara)]).toEqual([
      ["notice 6 Recon", "shoot 2 Gun combat"],
      ["Age 34", "Recon 8", "Gun Combat 1", "Constructor 1"],
    ]);
  });
});

describe("a weapon's skill", () => {
  /** With a "?" after one that is a guess. */
  const attackSkillsOf = ({ items, guesses }) =>
    items.map(({ system: { attackSkill = "" } }, index) =>
      guesses.some(({ key, item }) => key === "attackSkill" && item === index) ? `${attackSkill}?` : attackSkill,
    );

  test.each([
    ["Gun Combat-2, Heavy Weapons-0", "Rocket launcher, PGMP, Rifle", ["heavyweapons?", "heavyweapons?", ""]],
    ["Gun Combat (Slug)-2, Gun Combat (Energy)-1", "Laser pistol, Revolver, Knife", ["guncombatenergy?", "", ""]],
    [
      "Energy Rifle-3, Slug Rifle-2, Slug Pistol-1",
      "Laser carbine, Carbine, Revolver",
      ["", "slugrifle?", "slugpistol?"],
    ],
    ["Slug Rifle-2, Gun Combat-0, Archery-1", "Rifle, Laser rifle, Crossbow", ["", "guncombat?", "archery?"]],
    ["Slug Rifle-2, Energy Rifle-1, Energy Systems-1", "Laser pistol, PGMP", ["", ""]],
    ["Melee (Blade)-2, Melee (Bludgeon)-1, Cutlass-3", "Dagger, Club, Cutlass", ["", "meleebludgeon?", "cutlass?"]],
    ["Shoot-1, Gun Combat-2", "Rifle", ["guncombat?"]],
  ])("%s with %s", (skills, weapons, expected) => expect(attackSkillsOf(pasted(skills, weapons))).toEqual(expected));

  test("a heavy weapon is a weapon, and what it fires is not", () =>
    expect(pasted("Gear: Heavy machine gun, Missile x2, Mortar shells").items.map(({ type }) => type)).toEqual([
      "weapon",
      "gear",
      "gear",
    ]));

  test("the guess follows the weapon's class and skill, until it is changed itself", () => {
    const mara = pasted("Gun Combat-2, Heavy Weapons-1, Recon-1", "Rifle");
    const after = (key, value) => attackSkillsOf(changed(mara, key, value))[0];
    expect(after("weaponClass", "heavyTl3")).toBe("heavyweapons?");
    expect(after("skill", "stab")).toBe("?");
    expect(after("attackSkill", "notice")).toBe("notice?");
    expect(after("skill", "shoot")).toBe("notice?");
  });

  test("a twodsix link is no guess, even to an untrained skill", () => {
    const skill = (_id, name, value, flags) => ({ _id, name, type: "skills", system: { value }, flags });
    const weapon = (name, system) => ({ name, type: "weapon", system: { damage: "3D6", ...system } });
    const mara = exported("traveller", [
      weapon("Laser Rifle", { skill: "slug" }),
      weapon("Old Faithful", { skill: "energy", associatedSkillName: "Slug Rifle" }),
      weapon("Stinger", { associatedSkillName: "Energy Rifle" }),
      weapon("Big Bertha", { skill: "heavy" }),
      weapon("Laser Carbine", { skill: "none", associatedSkillName: "Gun Combat" }),
      skill("none", "Untrained", -3, { twodsix: { untrainedSkill: true } }),
      skill("slug", "Slug Rifle", 2),
      skill("energy", "Energy Rifle", 1),
      skill("heavy", "Heavy Weapons", -3),
    ]);
    expect(attackSkillsOf(mara)).toEqual(["", "energyrifle", "energyrifle", "heavyweapons", "energyrifle?"]);
    expect(mara.system.skills.heavyweapons).toEqual({ level: null, label: "Heavy Weapons" });
  });

  test.each([
    ["character", "exert"],
    ["npc", ""],
  ])("the link of an swnr %s", (type, attackSkill) => {
    const record = exported(type, [
      { name: "Grenade", type: "weapon", system: { damage: "2d6", skill: "s" } },
      { _id: "s", name: "Exert", type: "skill", system: { rank: 1 } },
    ]);
    expect(attackSkillsOf(record)).toEqual([attackSkill]);
  });
});

describe("debts", () => {
  test.each([
    ["Debt Cr40,000", -40_000],
    ["Cr-5,000", -5000],
    ["Navy (2 terms) −Cr5,000", -5000],
    ["owes 10000 credits", -10_000],
    ["owes 123456", -123_456],
    ["Debt: 40,000\nCash: 500", -39_500],
    ["Credits: -250", -250],
    ["Cr12,500, Cr2,000 in debt", 10_500],
    ["Scout (4 terms)\tCr500\tMedical debt Cr9,000", -8500],
    ["Debt Cr9,000 Cash Cr500", -8500],
    ["Cr500 (debt Cr-2,000)", -1500],
    ["Has Cr500 and owes 2 kCr to Bram; owes Ilse Cr100", -1600],
    ["Debt Cr40,000 (Cr500 paid)", -40_000],
    ["Debt Cr40,000 at Cr500 per month", -40_000],
    ["Cr500 (no debt)", 500],
    ["Cr500, owes 2 favours", 500],
    ["Is owed Cr700, Cr500", 500],
    ["Rank-1 Cr 500", 500],
    ["Scout (16 years) Cr500 Pension Cr10,000", 500],
    ["Salary Cr2,000\nMortgage Cr150,000\nDebt payment Cr300\nCr10,000/year\nowes Cr50 a month", 0],
  ])("%j leaves %i, and is in the notes", (text, credits) => {
    const mara = pasted("Recon-1", text);
    expect([mara.system.credits ?? 0, mara.items]).toEqual([credits, []]);
    for (const figure of text.match(/\d[\d,]*\d/g)) expect(notesOf(mara).join()).toContain(figure);
  });

  test("a debt among the gear is no gear", () => {
    const mara = pasted("Benefits: Rope,Debt Cr40,000, Cr1,500");
    expect(mara.system.credits).toEqual(-38_500);
    expect(mara.items.map(({ name }) => name)).toEqual(["Rope"]);
    expect(notesOf(mara)).toEqual(["Age 34", "Benefits Debt Cr40,000", "Benefits Cr1,500"]);
  });

  test.each([
    [{ financeValues: { cash: 500, debt: 9000 } }, -8500, ["cash 500", "debt 9000"]],
    [{ finances: { cash: "12,000", debt: "-2,000" } }, 10_000, ["cash 12000", "debt -2000"]],
    [{ financeValues: { cash: -300 } }, -300, []],
    [
      { financeValues: { pension: 4000, payment: 90 } },
      0,
      ["finance values pension 4000", "finance values payment 90"],
    ],
  ])("twodsix: %j", (system, credits, notes) => {
    const mara = exported("traveller", [], system);
    expect([mara.system.credits, notesOf(mara)]).toEqual([credits, notes]);
  });
});

describe("hit points", () => {
  const figuresOf = ({ system: { level, xp, hp } }) => `level ${level}, ${xp} XP, ${hp.value}/${hp.max}`;
  const veteran = (max) =>
    exported("character", [], {
      class: "Warrior",
      level: { value: 3, exp: 7 },
      stats: { con: { base: 14 } },
      health: { value: max, max },
    });

  test("are unusual outside what class, level and CON could roll", () => {
    expect([usualHitPoints(pasted()), usualHitPoints(veteran(20))]).toEqual([
      { min: 1, max: 6 },
      { min: 12, max: 27 },
    ]);
    expect([11, 12, 27, 28].map(veteran).map(hasUnusualHitPoints)).toEqual([true, false, false, true]);
    expect([pasted(), only("Troll: HD 9, AC 13")].map(hasUnusualHitPoints)).toEqual([false, false]);
  });

  test("a roll is counted again for a new class or score, until it is typed over", () => {
    const mara = only("Mara: STR 9, DEX 8, INT 6");
    const after = (key, value) => figuresOf(changed(mara, key, value));
    takeHitDice(mara, [1, 4, 6]);
    expect([figuresOf(mara), guessOf(mara, "hp").value]).toEqual(["level 3, 6 XP, 11/11", 11]);
    expect([after("wis", 9), after("con", 9), after("class", "warrior"), after("hp", 15), after("con", 2)]).toEqual(
      [11, 14, 20, 15, 15].map((hp) => `level 3, 6 XP, ${hp}/${hp}`),
    );
    takeHitDice(mara, [5]);
    expect([figuresOf(mara), after("con", 7)]).toEqual(["level 1, 0 XP, 5/5", "level 1, 0 XP, 7/7"]);
  });

  test.each([
    [7, "1/1", "8/12"],
    [20, "1/1", "1/12"],
    [21, "0/1", "0/12"],
  ])("%i wounds in 21 keep their share through each roll", (damage, ...expected) => {
    const mara = exported("traveller", [], { characteristics: { endurance: { damage } } });
    const rolled = (faces) => {
      takeHitDice(mara, faces);
      return hpOf(mara);
    };
    expect([[1], [6, 6]].map(rolled)).toEqual(expected);
  });

  test("what the source has stated goes to the notes, once", () => {
    const odile = veteran(40);
    takeHitDice(odile, [1]);
    takeHitDice(odile, [2, 3]);
    expect(figuresOf(odile)).toBe("level 2, 7 XP, 11/11");
    expect(guessOf(odile, "hp").value).toBe(11);
    expect(notesOf(odile)).toEqual(["class Warrior", "health 40/40", "level 3"]);
  });
});
