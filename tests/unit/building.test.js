import fc from "fast-check";
import { expect, test } from "vitest";
import "../../tools/models.js";
import { suggestion } from "../../src/rules/building/advice.js";
import { creation } from "../../src/rules/building/creation.js";
import { blankHero } from "../../src/rules/building/hero.js";
import { levelUp } from "../../src/rules/building/level-up.js";
import { optionId, replay } from "../../src/rules/building/script.js";
import { characteristicDm, DISCIPLINES } from "../../src/rules/index.js";
import { sum } from "../../src/rules/modifiers.js";
import { range } from "./helpers.js";

const { documents } = await (await import("../../tools/packs/build.js")).readPacks();
const entries = (pack) =>
  documents.get(pack).flatMap(({ system }) => (system ? [{ ...system, key: system.slug }] : []));
const catalogue = {
  backgrounds: entries("backgrounds").map((one) => ({
    ...one,
    quickSkills: Object.values(one.quickSkills),
    learning: Object.values(one.learning),
  })),
  foci: entries("foci").map((one) => ({ ...one, wildTalent: one.perks.some(({ kind }) => kind === "wildTalent") })),
  techniques: entries("techniques"),
  kits: entries("kits"),
};
const focusOf = ({ key }) => catalogue.foci.find((focus) => focus.key === key);

/** Plays a script to its end, taking each choice and each die from a stream of numbers. */
function play(start, script, stream) {
  const draft = { answers: [], dice: {} };
  for (;;) {
    const progress = replay(start, (hero) => script(hero, catalogue), draft);
    const { next } = progress;
    if (!next) return { ...progress, draft };
    if (next.options) draft.answers.push(optionId(next.options[stream.next().value % next.options.length]));
    else draft.dice[next.id] = range(1, next.count).map(() => 1 + (stream.next().value % next.faces));
  }
}

const has = (hero, part) => hero.characterClass.toLowerCase().includes(part);
const focusLevels = (hero) => sum(hero.foci.map(({ level }) => level));
const hitDice = (hero, faces, con) =>
  sum(faces.map((face) => Math.max(1, face + characteristicDm(con, hero.scale) + (has(hero, "warrior") ? 2 : 0))));

function expectLegal(hero) {
  const known = DISCIPLINES.filter((discipline) => discipline in hero.skills);
  const techniques = hero.techniques.map((key) => catalogue.techniques.find((one) => one.key === key));
  const wild = hero.foci.find((focus) => focusOf(focus).wildTalent)?.level ?? 0;
  expect(Math.max(...Object.values(hero.scores))).toBeLessThanOrEqual(hero.scale === "2d6" ? 15 : 18);
  expect(Math.max(...Object.values(hero.skills))).toBeLessThanOrEqual(1 + Math.min(3, Math.floor(hero.level / 3)));
  expect(hero.boosts).toBeLessThanOrEqual(2 + Math.min(3, Math.floor(hero.level / 3)));
  expect(hero.skillPoints).toBeGreaterThanOrEqual(0);
  expect(focusLevels(hero)).toBe(
    1 + has(hero, "warrior") + has(hero, "expert") + [2, 5, 7, 10].filter((level) => level <= hero.level).length,
  );
  for (const focus of hero.foci) {
    expect(focus.level).toBeLessThanOrEqual(2);
    expect(focusOf(focus).openTo).not.toBe(has(hero, "psychic") ? "others" : "psychics");
  }
  if (hero.characterClass !== "psychic") expect(known).toHaveLength(Number(has(hero, "psychic")));
  expect(new Set(hero.techniques).size).toBe(techniques.length);
  expect(techniques.filter(({ discipline, level }) => level > (hero.skills[discipline] ?? -1))).toHaveLength(wild);
  for (const discipline of known) {
    const own = techniques.filter((one) => one.discipline === discipline);
    const open = catalogue.techniques.filter(
      (one) => one.discipline === discipline && one.level <= hero.skills[discipline],
    );
    expect(own.filter(({ level }) => level === 0)).toHaveLength(1);
    expect(own.length).toBeGreaterThanOrEqual(Math.min(open.length, 1 + hero.skills[discipline]));
  }
}

const streams = fc.infiniteStream(fc.noBias(fc.nat(1e6)));
const scales = fc.constantFrom("2d6", "3d6");

test("every character that the builder can make is legal", () => {
  fc.assert(
    fc.property(scales, streams, (scale, stream) => {
      const { hero, draft } = play(blankHero(scale), creation, stream);
      expectLegal(hero);
      expect(hero.hp).toBe(hitDice(hero, draft.dice.hp, hero.scores.con));
      expect(hero.kit ? hero.credits : hero.credits / sum(draft.dice.credits)).toBe(hero.kit ? 0 : 100);
      if (has(hero, "warrior")) expect(hero.foci.some((focus) => focusOf(focus).combat)).toBe(true);
      if (has(hero, "expert")) expect(hero.foci.some((focus) => !focusOf(focus).combat)).toBe(true);
      if (draft.answers.includes("word:rolls")) return;
      const picks =
        4 +
        hero.foci.filter((focus) => focusOf(focus).bonusSkill).length +
        (hero.characterClass === "psychic" ? 2 : has(hero, "psychic"));
      expect(sum(Object.values(hero.skills).map((level) => level + 1))).toBe(picks);
      if (draft.answers[0] === "word:array")
        expect(Object.values(hero.scores).sort((a, b) => b - a)).toEqual(
          scale === "2d6" ? [9, 8, 7, 7, 6, 5] : [14, 12, 11, 10, 9, 7],
        );
    }),
    { numRuns: 1000 },
  );
});

test("every level up to 10 is legal, and its points add up", () => {
  const ladder = (steps) => (steps * (steps + 1)) / 2;
  const worth = (hero) =>
    hero.skillPoints + ladder(hero.boosts) + sum(Object.values(hero.skills).map((level) => ladder(level + 1)));
  fc.assert(
    fc.property(scales, streams, (scale, stream) => {
      let { hero } = play(blankHero(scale), creation, stream);
      for (const level of range(2, 10)) {
        const before = hero;
        const { draft } = ({ hero } = play(before, levelUp, stream));
        expectLegal(hero);
        expect([hero.level, hero.hp]).toEqual([
          level,
          Math.max(before.hp + 1, hitDice(hero, draft.dice.hp, before.scores.con)),
        ]);
        expect(sum(Object.values(hero.scores)) - sum(Object.values(before.scores))).toBe(hero.boosts - before.boosts);
        // Techniques that are bought, and the free skill of a new focus, are the only other things that move points.
        if (hero.foci.length === before.foci.length && !has(hero, "psychic"))
          expect(worth(hero) - worth(before)).toBe(has(hero, "expert") ? 4 : 3);
      }
    }),
  );
});

test("a technique beyond the free one costs its level", () => {
  const psychic = {
    ...blankHero("2d6"),
    characterClass: "psychic",
    level: 2,
    skills: { telepathy: 1 },
    techniques: ["read-mind"],
  };
  const { key } = catalogue.techniques.find(({ discipline, level }) => discipline === "telepathy" && level === 1);
  const { hero } = replay(psychic, (one) => levelUp(one, catalogue), {
    answers: [`technique:${key}`, "word:save"],
    dice: { hp: [1, 1, 1] },
  });
  expect([hero.skillPoints, hero.techniques]).toEqual([2, ["read-mind", key]]);
});

test("going back keeps the dice, and an answer that no longer applies is dropped", () => {
  const dice = Object.fromEntries(["str", "dex", "con", "int", "wis", "cha"].map((key) => [`${key}.2d6`, [3, 4]]));
  const { hero, answers, next } = replay(blankHero("2d6"), (one) => creation(one, catalogue), {
    dice,
    answers: ["word:roll", "characteristic:dex", "background:gone", "word:quick"],
  });
  expect(hero.scores.str).toBe(7);
  expect(hero.scores.dex).toBe(9);
  expect(answers.length).toBe(2);
  expect(next.topic).toBe("background");
});

test("whoever follows the suggestions gets a class for their best score, and a focus and a kit for that class", () => {
  const kits = catalogue.kits.map(({ key }) => ({ key, readied: 0, stowed: 0, loadBonus: 0 }));
  const follow = (faces) => {
    const [draft, suggested] = [{ answers: [], dice: {} }, {}];
    for (;;) {
      const { next, hero } = replay(blankHero("2d6"), (start) => creation(start, { ...catalogue, kits }), draft);
      if (!next) return suggested;
      if (!next.options) draft.dice[next.id] = Array(next.count).fill(faces[next.id.split(".")[0]] ?? 3);
      else {
        const option = suggestion(next, hero);
        if (option) suggested[next.topic] ??= option.key;
        draft.answers.push(
          next.topic === "scores"
            ? "word:roll"
            : optionId(option ?? next.options.find(({ key }) => key === "keep") ?? next.options[0]),
        );
      }
    }
  };
  expect([{ dex: 6 }, { int: 6 }, { wis: 6 }].map(follow)).toMatchObject([
    { class: "warrior", focus: "gunslinger", kit: "soldier" },
    { class: "warriorExpert", focus: "mechanic", kit: "technician" },
    { class: "warriorPsychic", focus: "psychic-training", kit: "civilian" },
  ]);
});
