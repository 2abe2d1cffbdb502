import { change, saveField } from "../../state/change.js";
import { changeStrain, changeXp, removeSkill, saveSkillLevel, setMaxHp } from "./editing.js";
import { skillDialog } from "./skill-dialog.js";
import { skillName } from "../../foundry/skills.js";
import { ownedCharacter } from "../../state/guards.js";
import type { Feature } from "../../ui/feature.js";
import { confirmDeletion } from "../../ui/prompts.js";

export const editingFeature = {
  sheetActions: {
    status: (actor, id) => change(actor, (draft) => draft.status(id, !actor.statuses.has(id))),
    addSkill: (actor) => skillDialog(ownedCharacter(actor)),
    async removeSkill(actor, key) {
      const { level = null, label = "" } = ownedCharacter(actor).system.skills[key] ?? {};
      return (
        (level === null || (await confirmDeletion({ name: skillName(key, label) }))) &&
        removeSkill(ownedCharacter(actor), key)
      );
    },
  },
  sheetSavers: {
    strain: (actor, value, _key, by) => changeStrain(ownedCharacter(actor), by ?? Number(value), by !== null),
    xp: (actor, value, _key, by) => changeXp(ownedCharacter(actor), by ?? Number(value), by !== null),
    skillLevel: (actor, value, key) =>
      saveSkillLevel(ownedCharacter(actor), key, value === "" || value === null ? null : Number(value)),
    maxHp: (actor, value) => setMaxHp(actor, Number(value)),
    own: (actor, value, path) => saveField(actor, path, value),
  },
} satisfies Feature;
