import { hooks } from "../../foundry/hooks.js";
import { skillName } from "../../foundry/skills.js";
import { change, saveField } from "../../state/change.js";
import { asPerson, ownedCharacter } from "../../state/guards.js";
import type { Feature } from "../../ui/feature.js";
import { confirmDeletion } from "../../ui/form-dialog.js";
import { changeStrain, changeXp, removeSkill, saveSkillLevel, setMaxHp, skillDialog } from "./editing.js";
import { openFaces } from "./faces.js";
import { addHudButtons } from "./hud.js";
import { onTokenCreate, setGoodAt, setHitDice } from "./npcs.js";
import { showSkillList } from "./skill-window.js";
import { onLookChanged } from "./tokens.js";

export { addSkill, removeSkill, setSkillLevel } from "./editing.js";
export { faceChoices, pickedPicture, setFace, withHue } from "./faces.js";

export const actorsFeature = {
  sheetActions: {
    status: (actor, id) => change(actor, (draft) => draft.status(id, !actor.statuses.has(id))),
    chooseFace: (actor) => openFaces(asPerson(actor)),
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
    hitDice: (actor, value) => actor.type === "npc" && setHitDice(actor, Number(value)),
    goodAt: (actor, value) => actor.type === "npc" && setGoodAt(actor, String(value)),
  },
  settingsMenus: { skillList: { texts: "SkillList", icon: "list-check", run: showSkillList } },
  init: () => void hooks.on("renderTokenHUD", addHudButtons),
  watch() {
    hooks.on("createToken", onTokenCreate);
    hooks.on("updateActor", onLookChanged);
  },
} satisfies Feature;
