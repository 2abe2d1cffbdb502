import { HULL_CLASSES } from "../../rules/craft.js";
import { plainText } from "../../rules/formula.js";
import { addHold, guessVehicle, hullClassByTons, setHull, setShipHull } from "../shared/craft.js";
import { entriesOf } from "../shared/gear.js";
import { guess } from "../shared/guesses.js";
import { ABILITY_WORDS } from "../shared/labels.js";
import { addPrintedAbilities } from "../shared/printed-abilities.js";
import { type ActorRecord, keep, newRecord } from "../shared/record.js";
import { classify, numberIn } from "../shared/values.js";
import { addWeapon } from "../shared/weapons.js";
import { namedWeapon } from "./belongings.js";
import type { Block } from "./blocks.js";
import type { Line } from "./lines.js";
import { uppIn } from "./upp.js";

/** A ship or a vehicle, as Cepheus generators and the books of our own game print one. */

/** Of two that start alike, the longer comes first. */
const FIELDS = {
  name: "name",
  hullClass: "(?:hull|ship) class",
  tonnage: "tonnage",
  hp: "hp|hit points",
  ac: "ac",
  dr: "armou?r|dr",
  speed: "maneuver(?: drive)?|m[- ]drive|thrust|speed",
  jump: "(?:jump|spike) drive|j[- ]drive|jump",
  cargo: "cargo|hold",
  crew: "crew",
  cost: "cost",
  tl: "tl",
  power: "power(?! plant)",
  mass: "(?:free )?mass",
  hardpoints: "hardpoints",
  guns: "armament|weapons?",
  other: `p-plant|power plant|fuel|computer|fittings|${ABILITY_WORDS}`,
};
type Field = keyof typeof FIELDS;

const WHOLE = Object.entries(FIELDS).map(([key, words]) => [key as Field, new RegExp(`^(?:${words})$`, "i")] as const);

/** With no colon, a label starts its clause, and a number or a class of hull follows. */
const WORDS = Object.values(FIELDS).join("|");
const LABEL = new RegExp(
  String.raw`(?<![\p{L}-])(?=(?:${WORDS}) ?[:=]|(?<=^|[,;|:\n\d] ?)(?:${WORDS}) (?:-?\d|${HULL_CLASSES.join("|")})|tonnage \d)(${WORDS}) ?[:=]?`,
  "giu",
);

type Stated = Partial<Record<Field, string | undefined>>;

const multiplierIn = (cost: string): number => (/mcr|\d ?m\b/i.test(cost) ? 1e6 : /kcr|\d ?k\b/i.test(cost) ? 1e3 : 1);

const countIn = (text = ""): number => Math.max(0, Math.round(numberIn(text.replace(/^\D*?-(?=\d)/, "")) ?? 0));

/** Stores a number that is stated, and guesses one that is not. */
function setOrGuess(
  record: ActorRecord,
  key: "baseAc" | "speed" | "jumpRating",
  text: string | undefined,
  usual: number,
): void {
  const value = key === "speed" && /^-\d/.test(text ?? "") ? -countIn(text) : countIn(text);
  if (text && /\d|^none/i.test(text)) record.system[key] = value;
  else guess(record, key, usual);
}

function setShip(record: ActorRecord, stated: Stated): void {
  const named = HULL_CLASSES.find((key) => stated.hullClass?.toLowerCase().startsWith(key));
  const hullClass = named ?? (stated.tonnage ? hullClassByTons(countIn(stated.tonnage)) : "frigate");
  setShipHull(record, hullClass, countIn(stated.hp), countIn(stated.hp));
  if (!named) guess(record, "hullClass", hullClass);
  setOrGuess(record, "baseAc", stated.ac, 14);
  setOrGuess(record, "jumpRating", stated.jump, 1);
  for (const key of ["power", "mass", "hardpoints"] as const)
    if (stated[key]) record.system[key] = countIn(stated[key]);
  addHold(record, hullClass, Math.max(0, numberIn(stated.cargo ?? "") ?? 0));
}

function setVehicle(record: ActorRecord, stated: Stated): void {
  setHull(record, countIn(stated.hp), countIn(stated.hp), 20);
  setOrGuess(record, "baseAc", stated.ac, 10);
  guessVehicle(record, countIn(stated.tl ?? "4"));
}

/** `listed` are its lines with their lists of abilities gathered. Every field stays in the notes as well. */
export function readCraft(
  { format, heading, lines }: Block,
  type: "starship" | "vehicle",
  listed: readonly Line[],
): ActorRecord {
  const [before = "", ...parts] = lines
    .map(({ text }) => text)
    .join("\n")
    .split(LABEL);
  const tidied = (text = "") =>
    plainText(text)
      .replace(/[,;|:]$/, "")
      .trim();
  const fields = parts.flatMap((label, index) =>
    index % 2 === 0 ? { label, text: (parts[index + 1] ?? "").trim() } : [],
  );
  const stated: Stated = Object.fromEntries(
    fields.map(({ label, text }) => [classify(label, WHOLE), tidied(text.split("\n")[0])]).reverse(),
  );
  const opening = tidied(before);
  const lead = lines[0]?.lead || uppIn(lines[0]?.text ?? "")?.name || opening;
  const named = opening.startsWith(lead) ? [lead, opening.slice(lead.length).replace(/^[ :,]+/, "")] : [opening];
  const [title = "", ...remarks] = [heading, stated.name, ...named].filter(Boolean);
  const fittings = fields.find(({ label }) => /fittings/i.test(label))?.text ?? "";
  stated.jump ??= /drive[- ](\d)/i.exec(fittings)?.[1];
  stated.cargo ??= /([\d,]+) tons of cargo/i.exec(fittings)?.[1];
  const record = newRecord(format === "statLine" && stated.tonnage ? "upp" : format, type, title);
  keep(record, "", remarks.join(" "));

  (type === "starship" ? setShip : setVehicle)(record, stated);
  setOrGuess(record, "speed", stated.speed, 0);
  const cost = Math.max(0, Math.round((numberIn(stated.cost ?? "") ?? 0) * multiplierIn(stated.cost ?? "")));
  const [, fewest, most] = /^(\d{1,6}) ?(?:[-/] ?(\d{1,6}))?\.?$/.exec(stated.crew ?? "") ?? [];
  Object.assign(
    record.system,
    { dr: countIn(stated.dr), cost },
    fewest && { crew: { min: Number(fewest), max: Number(most ?? fewest) } },
  );
  for (const gun of entriesOf(stated.guns ?? "").filter((part) => !/^none/i.test(part))) {
    addWeapon(record, {
      ...namedWeapon(gun.slice(0, 200)),
      skill: "shoot",
      weaponClass: type === "starship" ? "shipGun" : undefined,
    });
  }
  addPrintedAbilities(
    record,
    listed.flatMap(({ pairs }) => pairs),
  );
  for (const { label, text } of fields) keep(record, label, tidied(text));
  return record;
}
