/** What each button of an actor's sheet does. */
import {
  actorAt,
  type AnyActor,
  type AnyItem,
  type Craft,
  isCraft,
  isItem,
  isPerson,
  isStack,
  type WeaponItem,
  worldDocument,
} from "../data/lookup.js";
import { ammoCheck, reload, resupply } from "../features/ammo/actions.js";
import { attack, weaponDamage } from "../features/attacks/actions.js";
import { clickWeapon } from "../features/attacks/clicks.js";
import { bareHands } from "../features/attacks/plan.js";
import { unloadCargo } from "../features/craft/cargo.js";
import { seat, unseat } from "../features/craft/crew.js";
import { removeSkill, setOwn } from "../features/editing/actions.js";
import { clickItem } from "../features/hotbar/clicks.js";
import { postItem } from "../features/inventory/actions.js";
import { firstAid, stabilise, treatFrailty } from "../features/medicine/actions.js";
import { morale } from "../features/morale/actions.js";
import { release } from "../features/psionics/actions.js";
import { endScene, rest } from "../features/rest/actions.js";
import { clickThrow } from "../features/throws/clicks.js";
import { type Figure, figureOf, selectedFigures, targetedFriends } from "../foundry/map/tokens.js";
import { Refusal } from "../rules/refusal.js";
import { addItems } from "../state/documents.js";
import { asPerson, mustOwn, ownedCharacter } from "../state/guards.js";
import { keepingWounds } from "../state/hit-points.js";
import { setStatus } from "../state/statuses.js";
import { type Handlers, wantsDialog } from "../ui/handlers.js";
import { builder, dialogs } from "../ui/on-demand.js";
import { openSheet } from "../ui/open.js";
import { confirmDeletion, SHARED_HANDLERS } from "./shared-handlers.js";

export const UNARMED = "unarmed";

export function itemAt(actor: AnyActor, id: string): AnyItem {
  const item = actor.items.get(id);
  if (!item) throw new Refusal("noSuchRow");
  return item as AnyItem;
}

/** A weapon's key is its id, or the uuid of a gun that this actor mans. */
function weaponAt(actor: AnyActor, key: string): WeaponItem {
  const weapon = key === UNARMED ? bareHands(asPerson(actor)) : (actor.items.get(key) ?? worldDocument(key));
  if (!isItem(weapon, "weapon")) throw new Refusal("notAWeapon");
  return weapon;
}

function asCraft(actor: AnyActor): Craft {
  const { name } = actor;
  if (!isCraft(actor)) throw new Refusal("craftOnly", { name });
  return actor;
}

/** The user's target, or else someone they pick. */
async function tend(
  actor: AnyActor,
  suits: (patient: AnyActor) => boolean,
  treat: (patient: Figure) => unknown,
): Promise<unknown> {
  const patient = targetedFriends(actor)[0] ?? (await (await dialogs()).pickActors("targets", suits))?.[0];
  return patient && asPerson(actor) && treat(patient);
}

const ITEM_HANDLERS: Handlers<AnyActor> = {
  openItem: (actor, id) => openSheet(itemAt(actor, id)),
  useItem: (actor, id, event) => clickItem(itemAt(actor, id), wantsDialog(event)),
  postItem: (actor, id) => postItem(itemAt(actor, id)),
  deleteItem: (actor, id) => keepingWounds(actor, () => confirmDeletion(itemAt(actor, id))),
  mount: (actor, id) => setOwn(weaponAt(actor, id), "mount.stored", !weaponAt(actor, id).system.mount.stored),
  async addItem(actor, type) {
    mustOwn(actor);
    const [item] = await addItems(actor, [{ type, name: game.i18n.localize(`TYPES.Item.${type}`) }]);
    return item && openSheet(item);
  },
  ready(actor, id) {
    const item = itemAt(actor, id);
    return "readied" in item.system && setOwn(item, "readied", !item.system.readied);
  },
  async give(actor, id) {
    const item = id ? itemAt(actor, id) : null;
    return (await dialogs()).transferDialog(actor, isStack(item) ? item : null);
  },
};

const FIGHT_HANDLERS: Handlers<AnyActor> = {
  roll: (actor, key, event) => clickThrow(actor, key, wantsDialog(event)),
  rollOptions: (actor, key) => clickThrow(actor, key, true),
  attack: (actor, key, event) => clickWeapon(weaponAt(actor, key), wantsDialog(event)),
  attackOptions: (actor, key) => clickWeapon(weaponAt(actor, key), true),
  async allAttacks(actor, key) {
    for (let left = actor.type === "npc" ? actor.system.attacks : 1; left > 0; left--)
      await attack(weaponAt(actor, key));
  },
  damage: (actor, key) => weaponDamage(weaponAt(actor, key)),
  burst: (actor, key) => setOwn(weaponAt(actor, key), "bursting", !weaponAt(actor, key).system.bursting),
  reload: (actor, key) => reload(weaponAt(actor, key)),
  ammoCheck: (actor) => ammoCheck(ownedCharacter(actor)),
  resupply: (actor) => resupply(ownedCharacter(actor)),
  morale: async (actor, key, event) =>
    (key || wantsDialog(event) ? (await dialogs()).moraleDialog : morale)([figureOf(actor)]),
  status: (actor, id) => setStatus(actor, id, !actor.statuses.has(id)),
};

const CHARACTER_HANDLERS: Handlers<AnyActor> = {
  firstAid: (actor) => tend(actor, isPerson, (patient) => firstAid(asPerson(actor), patient)),
  treat: (actor) =>
    tend(
      actor,
      ({ statuses }) => statuses.has("frail"),
      (patient) => treatFrailty(asPerson(actor), patient),
    ),
  stabilise: (actor, _key, event) =>
    tend(
      actor,
      ({ system }) => system.condition === "dying",
      async (patient) => (wantsDialog(event) ? (await dialogs()).stabiliseDialog : stabilise)(asPerson(actor), patient),
    ),
  endScene: (actor) => endScene([ownedCharacter(actor)]),
  rest: async (actor, _key, event) =>
    (wantsDialog(event) ? (await dialogs()).restDialog : rest)([ownedCharacter(actor)]),
  release: (actor, id) => release(ownedCharacter(actor), id),
  torch: async (actor) => (await dialogs()).torchDialog(ownedCharacter(actor)),
  addSkill: async (actor) => (await dialogs()).skillDialog(ownedCharacter(actor)),
  removeSkill: (actor, key) => removeSkill(ownedCharacter(actor), key),
  build: async (actor) => (await builder()).openBuilder(ownedCharacter(actor)),
  levelUp: async (actor) => (await builder()).openLevelUp(ownedCharacter(actor)),
  levelDown: async (actor) => (await builder()).confirmLevelDown(ownedCharacter(actor)),
};

const CRAFT_HANDLERS: Handlers<AnyActor> = {
  async seatSelected(actor) {
    const selected = selectedFigures().filter((figure) => isPerson(figure.actor));
    const people = selected.length > 0 ? selected : await (await dialogs()).pickActors("actors", isPerson);
    for (const person of people ?? []) await seat(asCraft(actor), person.actor);
  },
  unseat(actor, key) {
    const [place = "", uuid = ""] = key.split(" ");
    return unseat(asCraft(actor), place, uuid);
  },
  openActor: (_actor, uuid) => actorAt(uuid)?.visible && openSheet(actorAt(uuid)),
  addCargo: async (actor) => actor.type === "starship" && (await dialogs()).cargoDialog(actor),
  unload: (actor, id) => actor.type === "starship" && unloadCargo(actor, id),
  repair: async (actor) => (await dialogs()).healDialog([figureOf(actor)], "1d6", { apply: true }, "repair"),
  inside: async (actor) =>
    (await dialogs()).damageDialog([figureOf(actor)], "3d10", { weaponClass: "heavyTl4", internal: true }),
  hazard: async (actor) => (await dialogs()).hazardDialog([figureOf(actor)]),
  sustainedFire: async (actor) => (await dialogs()).sustainedFireDialog(figureOf(actor)),
  battery: async (actor) => (await dialogs()).batteryDialog(figureOf(actor)),
};

export const ACTOR_HANDLERS: Handlers<AnyActor> = {
  ...SHARED_HANDLERS,
  ...ITEM_HANDLERS,
  ...FIGHT_HANDLERS,
  ...CHARACTER_HANDLERS,
  ...CRAFT_HANDLERS,
};
