import type { Character } from "../../../data/lookup.js";
import { worldSkills } from "../../../foundry/skills.js";
import { t } from "../../../foundry/text/i18n.js";
import { HIGHEST_SKILL_LEVEL } from "../../../rules/skills.js";
import { optionsOf } from "../../../ui/fields.js";
import { maxHpField } from "../header.js";
import { notesContext } from "../notes.js";
import { fieldsOf, schemaField } from "../schema-fields.js";
import type { SheetField } from "../types.js";
import { sortedSkills } from "./play.js";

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

export const biographyContext = async (actor: Character) => ({
  ...(await notesContext(actor)),
  field: fieldsOf(actor),
});
