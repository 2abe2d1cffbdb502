import { type AnyActor, isPerson, itemsOf, type WeaponItem } from "../../data/lookup.js";
import { nameOf } from "../../foundry/map/names.js";
import { actorsOf } from "../../foundry/map/tokens.js";
import { keywords } from "../../foundry/text/vocabulary.js";
import { Phrase } from "../../rules/phrases.js";
import { Refusal } from "../../rules/refusal.js";
import { acting, type CommandSource } from "../../ui/chat/commands.js";
import { attack } from "./actions.js";
import { usualWeapons } from "./arms.js";
import { type AttackOptions, bareHands, planAttack } from "./plan.js";

const asksForBurst = (text: string): AttackOptions =>
  new Phrase(text, keywords("burst")).has("burst") ? { situation: { burst: true } } : {};

/** The weapon that the text names, or else the usual ones. */
export function weaponsNamed(actor: AnyActor, text: string): WeaponItem[] {
  const held = itemsOf(actor, "weapon");
  const weapons = [
    ...held.filter(({ system }) => system.readied),
    ...held,
    ...(isPerson(actor) ? [bareHands(actor)] : []),
  ];
  const names = weapons.map(({ name }) => ({ text: name, kind: "skill" as const, key: name }));
  const phrase = new Phrase(text, [...names, ...keywords("burst")]);
  const named = phrase.one("skill");
  if (!named && !phrase.rest) return usualWeapons(actor);
  const found = weapons.find(({ name }) =>
    named ? name === named : name.toLowerCase().includes(phrase.rest.toLowerCase()),
  );
  if (named || !found) phrase.finish();
  return found ? [found] : [];
}

/** The first that can make the attack, or else the first. */
export function chosenWeapon(actor: AnyActor, text: string, options: AttackOptions): WeaponItem {
  const weapons = weaponsNamed(actor, text);
  const weapon = weapons.find((one) => !planAttack(one, options).refusal) ?? weapons[0];
  if (!weapon) throw new Refusal("noWeapon", { name: nameOf(actor) });
  return weapon;
}

/** Several NPCs fire a volley, unless they throw grenades, each of which needs a card for those whom it catches. */
export async function attackWith(text: string, source: CommandSource): Promise<unknown> {
  const figures = await acting(source);
  const [actors, options] = [actorsOf(figures), { ...asksForBurst(text), area: true }];
  const weaponsOf = (actor: AnyActor) => weaponsNamed(actor, text);
  const isSquad = actors.length > 1 && actors.every(({ type }) => type !== "character");
  if (isSquad && !actors.flatMap(weaponsOf).some(({ system }) => system.isExpendable))
    return (await import("../volleys/actions.js")).volley(figures, { ...options, weaponsOf });
  const weapons = actors.map((actor) => chosenWeapon(actor, text, options));
  const refusal = weapons.map((weapon) => planAttack(weapon, options).refusal).find(Boolean);
  if (refusal) throw refusal;
  for (const weapon of weapons) await attack(weapon, options);
  return null;
}
