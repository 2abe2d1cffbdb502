import { type AnyActor, isPerson, itemsOf, type WeaponItem } from "../../data/lookup.js";
import { nameOf } from "../../foundry/map/names.js";
import { actorsOf, figuresOf } from "../../foundry/map/tokens.js";
import { keywords } from "../../foundry/text/vocabulary.js";
import { Phrase } from "../../rules/phrases.js";
import { Refusal } from "../../rules/refusal.js";
import { itemOf, type Options } from "../../state/arguments.js";
import { acting, type CommandSource } from "../../ui/chat/commands.js";
import { readCarried } from "../carry/carried.js";
import { attack } from "./actions.js";
import { readSituation } from "./aim.js";
import { usualWeapons } from "./arms.js";
import { type AttackOptions, bareHands, planAttack } from "./plan.js";

const asksForBurst = (text: string): AttackOptions =>
  new Phrase(text, keywords("burst")).has("burst") ? { situation: { burst: true } } : {};

function weaponPhrase(weapons: readonly WeaponItem[], text: string): Phrase {
  const names = weapons.map(({ name }) => ({ text: name, kind: "skill" as const, key: name }));
  return new Phrase(text, [...names, ...keywords("burst")]);
}

function heldBy(actor: AnyActor): WeaponItem[] {
  const held = itemsOf(actor, "weapon");
  return [...held.filter(({ system }) => system.readied), ...held, ...(isPerson(actor) ? [bareHands(actor)] : [])];
}

/** The weapon that the text names, if the actor has it, or else the usual ones. */
function weaponsNamed(actor: AnyActor, text: string): WeaponItem[] {
  const weapons = heldBy(actor);
  const phrase = weaponPhrase(weapons, text);
  const named = phrase.one("skill");
  if (!named && !phrase.rest) return usualWeapons(actor);
  if (named) phrase.finish();
  return weapons
    .filter(({ name }) => (named ? name === named : name.toLowerCase().includes(phrase.rest.toLowerCase())))
    .slice(0, 1);
}

/** The first that can make the attack, or else the first. */
export function chosenWeapon(actor: AnyActor, text: string, options: AttackOptions): WeaponItem {
  const weapons = weaponsNamed(actor, text);
  const weapon = weapons.find((one) => !planAttack(one, options).refusal) ?? weapons[0];
  if (weapon) return weapon;
  weaponPhrase(heldBy(actor), text).finish();
  throw new Refusal("noWeapon", { name: nameOf(actor) });
}

/** Several NPCs fire a volley, unless they throw grenades, which are used up one at a time. */
export async function attackWith(text: string, source: CommandSource): Promise<unknown> {
  const figures = await acting(source);
  const [actors, options] = [actorsOf(figures), { ...asksForBurst(text), area: true }];
  const weaponsOf = (actor: AnyActor) => weaponsNamed(actor, text);
  const isSquad = actors.length > 1 && actors.every(({ type }) => type !== "character");
  const arms = actors.flatMap(weaponsOf);
  if (isSquad && arms.length > 0 && !arms.some(({ system }) => system.isExpendable))
    return (await import("../volleys/actions.js")).volley(figures, { ...options, weaponsOf });
  const weapons = actors.map((actor) => chosenWeapon(actor, text, options));
  const refusal = weapons.map((weapon) => planAttack(weapon, options).refusal).find(Boolean);
  if (refusal) throw refusal;
  for (const weapon of weapons) await attack(weapon, options);
  return null;
}

type CallOptions = Options<Omit<AttackOptions, "targets" | "carry"> & { targets?: unknown; carry?: unknown }>;

export async function attackCalled(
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
  return (dialog ? (await import("./dialogs.js")).attackDialog : attack)(itemOf(weapon, "weapon"), options);
}
