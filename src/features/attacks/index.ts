import type { Fight } from "../../data/lookup.js";
import { hooks } from "../../foundry/hooks.js";
import { charactersOf, itemOf } from "../../state/arguments.js";
import { undoWhole } from "../../state/card-plans.js";
import { changeItem } from "../../state/change.js";
import { isGm, ownedCharacter } from "../../state/guards.js";
import { asActiveGm } from "../../state/watchers.js";
import { type Click, type Options, withClick } from "../../ui/click.js";
import type { Feature } from "../../ui/feature.js";
import { provideGunnery } from "../chases/index.js";
import { attack, weaponDamage } from "./actions.js";
import { ammoCheck, ammoChecks, ammoTyped, resupplies, resupply } from "./ammo/actions.js";
import { endCombat } from "./ammo/after-combat.js";
import { AmmoCard, ammoPresenter } from "./ammo/card.js";
import { reload } from "./ammo/reload.js";
import { seatIn, weaponAt } from "./arms.js";
import { applyAsItLands } from "./auto-apply.js";
import { AttackCard } from "./card.js";
import {
  attackCalled,
  attackTyped,
  clickVolley,
  clickWeapon,
  executeCalled,
  executeTyped,
  volleyCalled,
} from "./commands.js";
import { GUNNERY } from "./gunnery.js";
import { aimedWith } from "./targets.js";
import { undoAttack } from "./undo.js";
import { attackPresenter } from "./view.js";
import { VolleyCard } from "./volleys/card.js";
import { rollSquadInitiative } from "./volleys/initiative.js";
import { volleyPresenter } from "./volleys/view.js";

export { attack } from "./actions.js";
export { readSituation } from "./aim.js";
export { earlierFights, hasFired, resupply } from "./ammo/actions.js";
export { attacksOf, isRollable, UNARMED, usualWeapons } from "./arms.js";
export { clickWeapon } from "./commands.js";
export { forcing } from "./forced-hit.js";
export { type AttackPlan, bareHands, oddsOf, planAttack } from "./plan.js";
export { intentOf } from "./targets.js";
export { volley } from "./volleys/actions.js";

export const attacksFeature = {
  cards: {
    attack: { model: AttackCard, presenter: attackPresenter, undo: undoAttack },
    volley: { model: VolleyCard, presenter: volleyPresenter, undo: undoAttack },
    ammo: { model: AmmoCard, presenter: ammoPresenter, undo: undoWhole },
  },
  commands: {
    attack: { examples: ["/attack", "/attack rifle burst"], run: attackTyped },
    execute: { examples: ["/execute", "/execute knife"], run: executeTyped },
    ammo: { examples: ["/ammo", "/ammo resupply"], run: ammoTyped },
  },
  keys: { attack: (click) => attackTyped("", click) },
  tokenTools: { volley: { label: "Link.volley", icon: "people-group", shown: isGm, run: clickVolley } },
  tracker: (combat) => [
    {
      label: "Tracker.squads",
      icon: "people-group",
      shown: isGm,
      run: (click: Click) => rollSquadInitiative(combat, click),
    },
  ],
  sheetActions: {
    attack: (actor, key, click) => clickWeapon(weaponAt(actor, key), click, seatIn(key)),
    attackOptions: (actor, key, click) => clickWeapon(weaponAt(actor, key), { ...click, dialog: true }, seatIn(key)),
    async allAttacks(actor, key, click) {
      const options = await aimedWith(weaponAt(actor, key), click);
      for (let left = actor.type === "npc" ? actor.system.attacks : 1; left > 0; left--)
        await attack(weaponAt(actor, key), options);
    },
    damage: async (actor, key, click) =>
      weaponDamage(weaponAt(actor, key), await aimedWith(weaponAt(actor, key), click, seatIn(key))),
    burst: (actor, key) => changeItem(weaponAt(actor, key), "bursting", !weaponAt(actor, key).system.bursting),
    reload: (actor, key, click) => reload(weaponAt(actor, key), click),
    ammoCheck: (actor, _key, click) => ammoCheck(ownedCharacter(actor), click),
    resupply: (actor, _key, click) => resupply(ownedCharacter(actor), click),
  },
  api: {
    attack: attackCalled,
    volley: volleyCalled,
    execute: executeCalled,
    ammoCheck: async (click, actors: unknown, { mode }: Options = {}) =>
      (await ammoChecks(charactersOf(actors), withClick(click, { mode })))[0],
    resupply: async (click, actors: unknown, options: Options = {}) =>
      (await resupplies(charactersOf(actors), withClick(click, options)))[0],
    reload: (click, weapon: unknown, options: Options = {}) =>
      reload(itemOf(weapon, "weapon"), withClick(click, options)),
  },
  init: () => provideGunnery(GUNNERY),
  watch() {
    hooks.on("createChatMessage", (message: unknown) => asActiveGm(() => applyAsItLands(message)));
    hooks.on("deleteCombat", (combat: Fight) => asActiveGm(() => endCombat(combat)));
  },
} satisfies Feature;
