// Only what there is good reason to believe in is made, and the rest is kept or named.
import { expect, test } from "vitest";
import { readActors, readAs } from "../../src/import/index.js";

const TABLE = "Name,HD,AC,Atk,Dmg\nMire cat,2,14,+2,1d6\n";
const MARA = "Mara Voss 7A8967 Age 34\n";
const made = (text) => readActors(text).records.map(({ name, type }) => `${type} ${name}`);
const first = (text) => readActors(text).records[0];
const itemsOf = ({ items }) => items.map(({ name }) => name);

test.each([
  [`${TABLE}Clerk,,,,talks a lot\nThug,1,12,+1,1d6`, ["npc Mire cat", "npc Thug"]],
  [`${TABLE}\nThe cats hunt in packs of 3, and flee on a roll of 9 or more.`, ["npc Mire cat"]],
  [`${TABLE}\nd6,Loot,Price\n1,two pelts,20`, ["npc Mire cat"]],
  [`${TABLE}\n${MARA}Gun Combat-1, Piloting-2, Recon-1`, ["npc Mire cat", "character Mara Voss"]],
  [`${TABLE}\nPeople\nThug,1,12`, ["npc Mire cat", "npc Thug"]],
  ["Name,HP,AC,Atk,Dmg,Str,Dex,Con\nOgre,30,15,+6,2d6,18,8,16", ["npc Ogre"]],
  ["Name,UPP,HD,AC\nAnn,777777,2,13\nMire cat,,2,14", ["npc Ann", "npc Mire cat"]],
  ["Pirate Gunner: HP 6, AC 13, Atk +1, Dmg 1d6. Leads a crew 4 strong.", ["npc Pirate Gunner"]],
  ["The airlock code is 483921", []],
  ["Lise Okafor\n958A76 Age 34\nRecon-1, Pilot-1", ["character Lise Okafor"]],
  ["Mara Voss\nScout, 4 terms\nUPP: 7A8967", ["character Mara Voss"]],
  ["Dock Enforcer\nA big man with a stun baton\nHD 2, AC 13", ["npc Dock Enforcer"]],
  [`${MARA}\nSkiff\nHP: 15, AC: 11\nCrew: 1/20, Hull Class: Fighter`, ["character Mara Voss", "starship Skiff"]],
])("%j makes %j", (text, actors) => expect(made(text)).toEqual(actors));

test.each([
  "Mara Voss\nUPP: 7A8967  Homeworld: Regina",
  "Mara Voss\nUPP: 7A8967.",
  "Mara Voss (UPP 7A8967)",
  "Mara Voss, 7A8967, Scout, 4 terms",
])("%j has her name and her scores", (text) =>
  expect(first(text)).toMatchObject({ name: "Mara Voss", system: { characteristics: { dex: { score: 10 } } } }),
);

test("an empty line ends a heading, and a story is no skill and no gear", () => {
  const listed = first(`${MARA}Career:\nScout, 4 terms\n\nGun Combat-1, Piloting-2\nLaser pistol, Mesh`);
  expect([Object.keys(listed.system.skills), itemsOf(listed)]).toEqual([
    ["pilot", "shoot"],
    ["Laser pistol", "Mesh"],
  ]);
  const story = "She grew up on a farm.\nLives on Deck 4\nWanted for stealing a rifle\nTall, scarred, quiet";
  const told = first(`${MARA}Skills: Piloting-2\nEquipment:\n\nMesh\n\n${story}`);
  expect([Object.keys(told.system.skills), itemsOf(told)]).toEqual([["pilot"], ["Mesh"]]);
});

test("a ship in this game's terms has its price, its drive, its hold and a clean gun", () => {
  const ship = first(
    "Tern\nHP: 20 Power: 10/1 free\nAC: 14 Mass: 15/0 free\nSpeed: 3 Hull Class: Frigate\nWeapons: Fan Laser (+3/1d4, AP 20)\nDefenses: None\nFittings: Spike Drive-2, 200 tons of cargo space\nCost: 775k",
  );
  expect(ship.system).toMatchObject({ cost: 775_000, jumpRating: 2 });
  expect(ship.items).toMatchObject([{ type: "fitting" }, { name: "Fan Laser", system: { damage: "1d4" } }]);
});

test("a character in this game's terms keeps her class, level, hit points and armour", () => {
  const kira = first(
    "Kira Sol\nSTR 14 DEX 12 CON 11 INT 9 WIS 10 CHA 8\nClass: Warrior, Level: 3\nHP 21, AC 15\nGear: Woven Armor (AC 15), Auto Pistol (3D6-3, 10m)",
  );
  expect(kira.system).toMatchObject({ class: "warrior", level: 3, hp: { max: 21 } });
  expect(kira.items).toMatchObject([{ system: { ac: 15 } }, { name: "Auto Pistol" }]);
});

test.each([
  ["Guard: HD 2, AC 13, Atk +3, Dmg 1d8", "Guard"],
  [`${MARA}Gun Combat-1, Piloting-2`, "Mara Voss"],
])("%j keeps its name when it is read as a craft", (text, name) =>
  expect(readAs(first(text), "vehicle").name).toBe(name),
);
