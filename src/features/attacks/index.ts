import { hooks } from "../../foundry/hooks.js";
import { setting } from "../../foundry/settings.js";
import { changeItem } from "../../state/change.js";
import { asActiveGm } from "../../state/watchers.js";
import type { Feature } from "../../ui/feature.js";
import { wantsDialog } from "../../ui/handlers.js";
import { reload } from "./ammo/reload.js";
import { undoRows } from "../rows/apply.js";
import { attack, weaponDamage } from "./actions.js";
import { applyAsItLands } from "./auto-apply.js";
import { AttackCard } from "./card.js";
import { clickWeapon } from "./clicks.js";
import { attackCalled, attackTyped } from "./commands.js";
import { seatIn, weaponAt } from "./keys.js";
import { attackPresenter } from "./view.js";

export const attacksFeature = {
  cards: {
    attack: { model: AttackCard, presenter: attackPresenter, undo: undoRows },
  },
  commands: { attack: { examples: ["/attack", "/attack rifle burst"], run: attackTyped } },
  keys: { attack: () => attackTyped("", "typed") },
  sheetActions: {
    attack: (actor, key, event) => clickWeapon(weaponAt(actor, key), wantsDialog(event), seatIn(key)),
    attackOptions: (actor, key) => clickWeapon(weaponAt(actor, key), true, seatIn(key)),
    async allAttacks(actor, key) {
      for (let left = actor.type === "npc" ? actor.system.attacks : 1; left > 0; left--)
        await attack(weaponAt(actor, key), { area: true });
    },
    damage: (actor, key) => weaponDamage(weaponAt(actor, key), { ...seatIn(key), area: true }),
    burst: (actor, key) => changeItem(weaponAt(actor, key), "bursting", !weaponAt(actor, key).system.bursting),
    reload: (actor, key) => reload(weaponAt(actor, key)),
  },
  api: { attack: attackCalled },
  watch() {
    hooks.on("createChatMessage", (message: unknown) =>
      asActiveGm(() => setting("autoApply") !== "never" && applyAsItLands(message)),
    );
  },
} satisfies Feature;
