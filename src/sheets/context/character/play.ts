import { type Character, itemsOf } from "../../../data/lookup.js";
import { skillsOf } from "../../../data/skills.js";
import { hasFired } from "../../../features/ammo/actions.js";
import { t } from "../../../foundry/text/i18n.js";
import { worldSkills } from "../../../foundry/skills.js";

import { HIGHEST_SKILL_LEVEL, isDiscipline } from "../../../rules/skills.js";
import { optionsOf } from "../../../ui/fields.js";
import { present } from "../../../ui/widgets.js";
import { maxHpField, rollerOf } from "../header.js";
import { isUsed, talentRow, techniqueRow } from "../powers.js";
import { consumableRows } from "../rows.js";
import { fieldsOf, schemaField } from "../schema-fields.js";
import type { SheetField } from "../types.js";
import { targetText, weaponRows } from "../weapons.js";
import { classAbilityRow, mayTorch } from "./talents.js";

const sortedSkills = (actor: Character) =>
  [...skillsOf([actor])]
    .map(([key, label]) => ({ key, label, level: actor.system.skillLevel(key) }))
    .sort(
      (a, b) =>
        Number(isDiscipline(a.key)) - Number(isDiscipline(b.key)) || a.label.localeCompare(b.label, game.i18n.lang),
    );

export function playContext(actor: Character) {
  const usable = sortedSkills(actor).filter(({ key, level }) => level !== null || !isDiscipline(key));
  const techniques = itemsOf(actor, "technique").filter(isUsed);
  const others = [...itemsOf(actor, "ability"), ...itemsOf(actor, "focus")].filter(isUsed);
  return {
    skills: usable.map(({ key, label, level }) => ({ ...rollerOf(actor, key, label), trained: level !== null })),
    target: targetText(actor),
    weapons: weaponRows(actor),
    hasFired: hasFired(actor),
    talents: present(
      ...techniques.map((technique) => techniqueRow(technique, actor)),
      ...others.map(talentRow),
      classAbilityRow(actor),
    ),
    mayTorch: mayTorch(actor),
    supplies: consumableRows(actor),
  };
}

/** These change in play, so each is saved by itself. */
const SPENT = ["ammo.fights", "dying.rounds", "abilitySpent"];

function skillFields(actor: Character): SheetField[] {
  const levels = [
    ["", t("Sheet.untrained")] as const,
    ...Array.from({ length: HIGHEST_SKILL_LEVEL + 1 }, (_, level) => [`${level}`, `${level}`] as const),
  ];
  return sortedSkills(actor).map(({ key, label }) => {
    const value = actor.system._source.skills[key]?.level ?? null;
    return {
      ...(key in actor.system.skills ? { name: `system.skills.${key}.level` } : { change: "skillLevel", key }),
      label,
      value,
      type: "select",
      numeric: true,
      options: optionsOf(levels, value),
    };
  });
}

export function editContext(actor: Character) {
  const { level, levels } = actor.system;
  return {
    field: fieldsOf(actor, (path) =>
      schemaField(actor, path, SPENT.includes(path) ? { change: "own", key: path } : {}),
    ),
    maxHp: maxHpField(actor),
    nextLevel: level + 1,
    lastLevel: levels.at(-1)?.level === level && level,
    skills: skillFields(actor),
    ownSkills: sortedSkills(actor).filter(({ key }) => !worldSkills().includes(key)),
  };
}
