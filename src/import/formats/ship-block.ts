/** A ship as Cepheus generators write one. */

import { hullClassByTons, setShipHull } from "../shared/craft.js";
import { partsOf } from "../shared/gear.js";
import { guess } from "../shared/guesses.js";
import { ABILITY_WORDS } from "../shared/labels.js";
import { addPrintedAbilities } from "../shared/printed-abilities.js";
import { type ActorRecord, keep, newRecord } from "../shared/record.js";
import { numberIn } from "../shared/values.js";
import { addWeapon } from "../shared/weapons.js";
import { withAbilityLists } from "./ability-lists.js";
import type { Line } from "./lines.js";

const SHIP_LABEL = new RegExp(
  String.raw`\b(name|tonnage|armou?r|maneuver|jump|p-plant|fuel|computer|cost|armament|fittings|crew|${ABILITY_WORDS})(?: ?:|(?<=tonnage) (?=\d))`,
  "gi",
);

export function readShip(name: string, lines: readonly Line[]): ActorRecord {
  const [before = "", ...parts] = lines
    .map(({ text }) => text)
    .join(" ")
    .split(SHIP_LABEL);
  const [named] = parts.filter((_, index) => /^name$/i.test(parts[index - 1] ?? "") && index % 2 === 1);
  const [title = "", ...remarks] = [name, named ?? "", before].map((text) => text.trim()).filter(Boolean);
  const record = newRecord("upp", "starship", title);
  keep(record, "", remarks.join(" "));
  const labelled = (label: RegExp) =>
    parts.find((_, index) => index % 2 === 1 && label.test(parts[index - 1] ?? "")) ?? "";
  const count = (label: RegExp) => Math.max(0, Math.round(numberIn(labelled(label)) ?? 0));
  const hullClass = hullClassByTons(count(/tonnage/i));
  setShipHull(record, hullClass, 0, 0);
  guess(record, "hullClass", hullClass);
  guess(record, "baseAc", 14);
  const cost = Math.max(0, Math.round((numberIn(labelled(/cost/i)) ?? 0) * (/mcr/i.test(labelled(/cost/i)) ? 1e6 : 1)));
  Object.assign(record.system, { dr: count(/armou?r/i), speed: count(/maneuver/i), cost });
  if (labelled(/jump/i) !== "") record.system.jumpRating = count(/jump/i);
  for (const gun of partsOf(labelled(/armament/i)).filter((part) => !/^none/i.test(part)))
    addWeapon(record, { name: gun.slice(0, 200), damage: "", skill: "shoot", weaponClass: "shipGun" });
  addPrintedAbilities(
    record,
    withAbilityLists(lines).flatMap(({ pairs }) => pairs),
  );
  for (let index = 0; index < parts.length; index += 2)
    keep(record, parts[index] ?? "", (parts[index + 1] ?? "").trim());
  return record;
}
