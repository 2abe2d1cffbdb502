import { ACTOR_MODELS, ITEM_MODELS } from "../../data/models.js";
import { byKey } from "../../rules/keys.js";
import { ROUND_SECONDS } from "../../rules/time.js";
import { ROLL_CLASSES } from "../dice/rolls.js";
import { statusEffects } from "../status-effects.js";
import { StarthrowCombat, StarthrowCombatant, StarthrowEffect, StarthrowItem } from "./documents.js";

/** Gives Foundry our documents, data models, rolls and statuses. */
export function registerDocuments(): void {
  Object.assign(CONFIG.Actor, {
    trackableAttributes: byKey(Object.keys(ACTOR_MODELS), () => ({ bar: ["hp"], value: ["credits"] })),
  });
  Object.assign(CONFIG.Item, { documentClass: StarthrowItem });
  Object.assign(CONFIG.ActiveEffect, { documentClass: StarthrowEffect });
  Object.assign(CONFIG.Combat, { documentClass: StarthrowCombat });
  Object.assign(CONFIG.Combatant, { documentClass: StarthrowCombatant });
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  CONFIG.Dice.rolls.push(...(Object.values(ROLL_CLASSES) as typeof CONFIG.Dice.rolls));
  CONFIG.statusEffects = statusEffects();
  CONFIG.time.roundTime = ROUND_SECONDS;
}
