import { hooks } from "../../foundry/hooks.js";
import { lazy } from "../../foundry/lazy.js";
import { noteMoment } from "../../foundry/moment.js";
import { setting } from "../../foundry/settings.js";
import { asActiveGm } from "../../state/watchers.js";
import type { Feature } from "../../ui/feature.js";
import { wantsDialog } from "../../ui/handlers.js";
import { AttackCard } from "./card.js";
import { seatIn, weaponAt } from "./keys.js";

const { changeItem } = lazy(() => import("../../state/change.js"));
const { reload } = lazy(() => import("../ammo/reload.js"));
const { undoRows } = lazy(() => import("../damage/apply.js"));
const { attack, weaponDamage } = lazy(() => import("./actions.js"));
const { applyAsItLands } = lazy(() => import("./auto-apply.js"));
const { clickWeapon } = lazy(() => import("./clicks.js"));
const { attackCalled, attackTyped } = lazy(() => import("./commands.js"));

export const attacksFeature = {
  cards: {
    attack: { model: AttackCard, load: async () => (await import("./view.js")).attackPresenter, undo: undoRows },
  },
  commands: { attack: { examples: ["/attack", "/attack rifle burst"], run: attackTyped } },
  keys: { attack: () => attackTyped("", "typed") },
  sheetActions: {
    attack: (actor, key, event) => clickWeapon(weaponAt(actor, key), wantsDialog(event), seatIn(key)),
    attackOptions: (actor, key) => clickWeapon(weaponAt(actor, key), true, seatIn(key)),
    async allAttacks(actor, key) {
      const asClicked = noteMoment();
      for (let left = actor.type === "npc" ? actor.system.attacks : 1; left > 0; left--)
        await asClicked(() => attack(weaponAt(actor, key), { area: true }));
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
