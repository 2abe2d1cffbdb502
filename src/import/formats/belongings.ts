import { findDice, plainText } from "../../rules/formula.js";
import { acFromArmour } from "../shared/cepheus.js";
import { entriesOf, roleByName } from "../shared/gear.js";
import { guess } from "../shared/guesses.js";
import { isBlank } from "../shared/labels.js";
import { statesMoney } from "../shared/printed-money.js";
import { type ActorRecord, type ItemRecord, keep } from "../shared/record.js";
import { addWeapon, soundsLikeWeapon } from "../shared/weapons.js";

/** A character's gear, as a printed list gives it. */

export const GEAR_LABEL = /^(equipment|gear|benefits|possessions|inventory|items|kit|weapons?|armou?r)$/i;

const ARMOUR = /\barmou?r\b|\bflak\b|battle dress|vacc? ?suit|^(cloth|mesh|jack|reflec|ablat)$/i;
const COUNT_AFTER = /^(?<name>.+?) ?\(?[x×] ?(?<count>\d{1,4})\)?$/i;
/** The number of "50 m rope" or "20 rounds" is no count. */
const COUNT_BEFORE =
  /^(?<count>\d{1,3})(?: ?[x×] ?| )(?!(?:m|mm|km|kg|ft|feet|met\w+|tons?|days?|rounds|gauge)\b)(?<name>\p{L}.*)$/iu;
const RATING = /^(?<name>.+?) ?\((?<kind>ac|ar|protection)? ?\+?(?<rating>\d{1,2})\)$/i;
const STORY = /\b(he|she|they|it|his|her|their|is|was|were|has|had)\b|[!?]|\. |^[^,]+ (for|by|from|to|at|on) [^,]+$/i;
const MOST_WORDS = 6;

export const isStory = (line: string): boolean => STORY.test(line);

function counted(part: string): { name: string; quantity: number } {
  const { name = part, count = 1 } = (COUNT_AFTER.exec(part) ?? COUNT_BEFORE.exec(part))?.groups ?? {};
  return { name, quantity: Number(count) };
}

function addArmour(record: ActorRecord, text: string, quantity: number): void {
  const { name = text, kind = "", rating } = RATING.exec(text)?.groups ?? {};
  const item: ItemRecord = { name, type: "armor", system: { quantity, encumbrance: 0 } };
  record.items.push(item);
  guess(record, "ac", /ac/i.test(kind) ? Number(rating) : rating ? acFromArmour(Number(rating)) : 13, item);
  keep(record, name, rating ?? "");
}

/** "Auto Pistol (3D6-3, 10 m)" as a name and its dice. */
export function namedWeapon(text: string): { name: string; damage: string } {
  const {
    formulas: [damage = ""],
    rest,
  } = findDice(text);
  const isInBrackets = findDice(/\(.*\)/.exec(text)?.[0] ?? "").formulas.length > 0;
  return { name: plainText(isInBrackets ? text.replace(/\(.*\)/, "") : damage ? rest : text), damage };
}

function addListedWeapon(record: ActorRecord, text: string, quantity: number): void {
  const weapon = namedWeapon(text);
  addWeapon(record, { ...weapon, system: { quantity } });
  if (weapon.damage && text.includes(",")) keep(record, "", text);
}

/** `label` is that of the list, which may say what kind of thing is in it. */
export function addBelongings(record: ActorRecord, list: string, label = ""): void {
  for (const part of entriesOf(list).filter((one) => !isBlank(one))) {
    const { name, quantity } = counted(part);

    if (statesMoney(part) || !/\p{L}/u.test(name)) keep(record, label, part);
    else if (/^armou?r$/i.test(label) || ARMOUR.test(name.replace(RATING, "$<name>")))
      addArmour(record, name, quantity);
    else if (/^weapon/i.test(label) || soundsLikeWeapon(name)) addListedWeapon(record, name, quantity);
    else record.items.push({ name, type: "gear", system: { quantity, encumbrance: 0, ...roleByName(name) } });
  }
}

/** Whether a line with no label is a list of things, and not a sentence. */
export function looksLikeGear(line: string): boolean {
  const parts = entriesOf(line);
  const isThing = (part: string) => {
    const { name } = counted(part);
    return (
      name !== part ||
      soundsLikeWeapon(name) ||
      ARMOUR.test(name) ||
      roleByName(name).role !== "none" ||
      /passage/i.test(name)
    );
  };
  if (/:|^rank\b/i.test(line) || isStory(line) || parts.some((part) => part.split(" ").length > MOST_WORDS))
    return false;
  return parts.some(isThing)
    ? parts.length > 1 || !line.endsWith(".")
    : parts.length > 1 && !line.endsWith(".") && parts.every((part) => /^\P{Ll}/u.test(part));
}
