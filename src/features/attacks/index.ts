import { hooks } from "../../foundry/hooks.js";
import { figuresOf } from "../../foundry/map/tokens.js";
import { itemOf, type Options } from "../../state/arguments.js";
import { changeItem } from "../../state/change.js";
import { asActiveGm } from "../../state/watchers.js";
import type { Feature } from "../../ui/feature.js";
import { wantsDialog } from "../../ui/handlers.js";
import { reload } from "../ammo/reload.js";
import { readCarried } from "../carry/carried.js";
import { undoRows } from "../damage/apply.js";
import { attack, weaponDamage } from "./actions.js";
import { readSituation } from "./aim.js";
import { applyAsItLands } from "./auto-apply.js";
import { AttackCard } from "./card.js";
import { clickWeapon, seatIn, weaponAt } from "./clicks.js";
import { attackWith } from "./command.js";
import type { AttackOptions } from "./plan.js";

const dialogs = () => import("./dialogs.js");

type CallOptions = Options<Omit<AttackOptions, "targets" | "carry"> & { targets?: unknown; carry?: unknown }>;

export const attacksFeature = {
  cards: {
    attack: { model: AttackCard, load: async () => (await import("./view.js")).attackPresenter, undo: undoRows },
  },
  commands: { attack: { examples: ["/attack", "/attack rifle burst"], run: attackWith } },
  keys: { attack: () => attackWith("", "typed") },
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
  api: {
    async attack(
      weapon: unknown,
      { dialog, targets, situation, nonLethal, force = false, area, carry, mode }: CallOptions = {},
    ) {
      const options = {
        targets: targets === undefined ? undefined : figuresOf(targets),
        nonLethal,
        force,
        area,
        carry: readCarried(carry),
        mode,
        ...(situation && { situation: readSituation(situation) }),
      };
      return (dialog ? (await dialogs()).attackDialog : attack)(itemOf(weapon, "weapon"), options);
    },
  },
  watch: () => void hooks.on("createChatMessage", (message: unknown) => asActiveGm(() => applyAsItLands(message))),
} satisfies Feature;
