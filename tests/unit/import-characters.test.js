// What a character of another game keeps: her skills' names, the skill of each weapon, her debts and her wounds.
import { describe, expect, test } from "vitest";
import { readActors } from "../../src/import/index.js";

function only(text) {
  const { records, problems } = readActors(text);
  expect([records.length, problems]).toEqual([1, []]);
  return records[0];
}
const pasted = (...lines) => only(["Mara 777777 Age 34", ...lines].join("\n"));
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
