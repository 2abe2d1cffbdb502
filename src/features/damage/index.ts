import { isPerson } from "../../data/lookup.js";
import { figureOf, figuresOf } from "../../foundry/map/tokens.js";
import { actorOf, cardOf } from "../../state/arguments.js";
import { everyCard } from "../../state/card.js";
import { asPerson } from "../../state/guards.js";
import { changeHitPoints } from "../../state/hit-points.js";
import { type Options, withClick } from "../../ui/click.js";
import type { Feature } from "../../ui/feature.js";
import { affected } from "../../ui/whom.js";
import { applyDamage, type ApplyOptions, undoDamage, undoRows } from "../rows/index.js";
import { damage, type DamageOptions, heal } from "./actions.js";
import { PayloadCard } from "./card.js";
import { aimedCall, damageDialog, healDialog } from "./dialogs.js";
import { stabiliseDialog, tend } from "./medicine-dialogs.js";
import { firstAid, stabilise, type StabiliseOptions, treatFrailty } from "./medicine.js";
import { APPLY_MENU, applyLast, undoLast } from "./shortcuts.js";
import { payloadPresenter } from "./view.js";

export { damage, type DamageOptions, payloadCard, type PayloadPosting, postAndApply, postPayload } from "./actions.js";
export { aimedCall, applying, formulaField, type Posted, targetsDialog } from "./dialogs.js";

export const damageFeature = {
  cards: { effect: { model: PayloadCard, presenter: payloadPresenter, undo: undoRows } },
  commands: {
    damage: {
      examples: ["/damage 2d6", "/damage 2d10 shipGun AP 20"],
      run: async (text, click) => damage(await affected(click), text, click),
    },
    heal: { examples: ["/heal 1d6+1"], run: async (text, click) => heal(await affected(click), text, click) },
  },
  sheetActions: {
    repair: (craft, _key, click) => healDialog([figureOf(craft)], "1d6", { ...click, apply: true }, "repair"),
    inside: (craft, _key, click) =>
      damageDialog([figureOf(craft)], "3d10", { ...click, weaponClass: "heavyTl4", internal: true }),
    firstAid: (actor, _key, click) => tend(actor, click, isPerson, firstAid),
    treat: (actor, _key, click) => tend(actor, click, ({ statuses }) => statuses.has("frail"), treatFrailty),
    stabilise: (actor, _key, click) =>
      tend(actor, click, ({ system }) => system.condition === "dying", click.dialog ? stabiliseDialog : stabilise),
  },
  sheetSavers: { hp: (actor, value, _key, by) => changeHitPoints(actor, by ?? Number(value), by !== null) },
  api: {
    applyDamage: (_click, message: unknown, options: ApplyOptions = {}) => applyDamage(cardOf(message), options),
    undoDamage: (_click, message: unknown, options: ApplyOptions = {}) => undoDamage(cardOf(message), options),
    damage: aimedCall(damage, damageDialog),
    heal: aimedCall(heal, healDialog),
    repair: (click, craft: unknown, formula: string, options: Options<DamageOptions> = {}) =>
      (options.dialog ? healDialog : heal)(
        figuresOf(craft),
        String(formula),
        { apply: true, ...withClick(click, options) },
        "repair",
      ),
    firstAid: (click, healer: unknown, patient: unknown, options: Options = {}) =>
      firstAid(asPerson(actorOf(healer)), figureOf(patient), withClick(click, options)),
    stabilise: (click, healer: unknown, patient: unknown, options: Options<StabiliseOptions> = {}) =>
      stabilise(asPerson(actorOf(healer)), figureOf(patient), withClick(click, options)),
  },
  keys: { applyLast: () => applyLast(everyCard()), undoLast: () => undoLast(everyCard()) },
  menu: APPLY_MENU,
} satisfies Feature;

export { applyPatch, patchStakes, pickSystem } from "./patching.js";
