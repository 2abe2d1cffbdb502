import { figureOf, figuresOf } from "../../foundry/map/tokens.js";
import { cardOf, type Options } from "../../state/arguments.js";
import { changeHitPoints } from "../../state/hit-points.js";
import { affected } from "../../ui/chat/commands.js";
import type { Feature } from "../../ui/feature.js";
import { damage, type DamageOptions, heal } from "./actions.js";
import { applyDamage, type ApplyOptions, undoDamage, undoRows } from "./apply.js";
import { PayloadCard } from "./card.js";
import { DAMAGE_KEYS } from "./keys.js";
import { APPLY_MENU } from "./menu.js";

const dialogs = () => import("./dialogs.js");

export const damageFeature = {
  cards: {
    effect: { model: PayloadCard, load: async () => (await import("./view.js")).payloadPresenter, undo: undoRows },
  },
  commands: {
    damage: {
      examples: ["/damage 2d6", "/damage 2d10 shipGun AP 20"],
      run: async (text, source) => damage(await affected(source), text),
    },
    heal: { examples: ["/heal 1d6+1"], run: async (text, source) => heal(await affected(source), text) },
  },
  sheetActions: {
    repair: async (craft) => (await dialogs()).healDialog([figureOf(craft)], "1d6", { apply: true }, "repair"),
    inside: async (craft) =>
      (await dialogs()).damageDialog([figureOf(craft)], "3d10", { weaponClass: "heavyTl4", internal: true }),
  },
  sheetSavers: { hp: (actor, value, _key, by) => changeHitPoints(actor, by ?? Number(value), by !== null) },
  api: {
    applyDamage: (message: unknown, options: ApplyOptions = {}) => applyDamage(cardOf(message), options),
    undoDamage: (message: unknown, options: ApplyOptions = {}) => undoDamage(cardOf(message), options),
    damage: async (targets: unknown, formula: string, options: Options<DamageOptions> = {}) =>
      (options.dialog ? (await dialogs()).damageDialog : damage)(figuresOf(targets), String(formula), options),
    heal: async (targets: unknown, formula: string, options: Options<DamageOptions> = {}) =>
      (options.dialog ? (await dialogs()).healDialog : heal)(figuresOf(targets), String(formula), options),
    repair: async (craft: unknown, formula: string, options: Options<DamageOptions> = {}) =>
      (options.dialog ? (await dialogs()).healDialog : heal)(
        figuresOf(craft),
        String(formula),
        { apply: true, ...options },
        "repair",
      ),
  },
  keys: DAMAGE_KEYS,
  menu: APPLY_MENU,
} satisfies Feature;
