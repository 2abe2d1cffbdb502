import { change, saveField } from "../../state/change.js";
import { ownedCharacter } from "../../state/guards.js";
import type { Feature } from "../../ui/feature.js";
import { amountSaver } from "../../ui/handlers.js";
import { changeStrain, changeXp, removeSkill, setMaxHp } from "./actions.js";

export const editingFeature = {
  sheetActions: {
    status: (actor, id) => change(actor, (draft) => draft.status(id, !actor.statuses.has(id))),
    addSkill: async (actor) => (await import("./dialogs.js")).skillDialog(ownedCharacter(actor)),
    removeSkill: (actor, key) => removeSkill(ownedCharacter(actor), key),
  },
  sheetSavers: {
    strain: amountSaver((actor, value, relative) => changeStrain(ownedCharacter(actor), value, relative)),
    xp: amountSaver((actor, value, relative) => changeXp(ownedCharacter(actor), value, relative)),
    maxHp: (actor, value) => setMaxHp(actor, Number(value)),
    own: (actor, value, path) => saveField(actor, path, value),
  },
} satisfies Feature;
