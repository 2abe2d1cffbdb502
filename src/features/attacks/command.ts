import { type AnyActor, isCraft, isPerson, itemsOf, mountedGuns, type WeaponItem } from "../../data/lookup.js";
import { nameOf } from "../../foundry/map/names.js";
import { keywords } from "../../foundry/text/vocabulary.js";
import { Phrase } from "../../rules/phrases.js";
import { Refusal } from "../../rules/refusal.js";
import { acting, type CommandSource } from "../../ui/chat/commands.js";
import { attack } from "./actions.js";
import type { SituationOverrides } from "./aim.js";
import { bareHands, planAttack, shortageOf } from "./plan.js";

/** The first that can fire, and never a grenade or a charge. A stowed one counts only if nothing in hand is loaded. */
function usualWeapon(actor: AnyActor, situation: SituationOverrides): WeaponItem | undefined {
  const kept = (isCraft(actor) ? mountedGuns(actor) : itemsOf(actor, "weapon")).filter(
    ({ system }) => !system.isExpendable,
  );
  const ready = kept.filter(({ system }) => system.readied || isCraft(actor));
  const [first, ...others] = ready.some((weapon) => !shortageOf(weapon, false)) ? ready : [...ready, ...kept];
  if (!first) return isPerson(actor) ? bareHands(actor) : undefined;
  return [first, ...others].find((weapon) => !planAttack(weapon, { situation }).refusal) ?? first;
}

/** The weapon that the text names, or else the usual one. */
function chosenWeapon(actor: AnyActor, text: string): { weapon: WeaponItem; situation: SituationOverrides } {
  const held = itemsOf(actor, "weapon");
  const weapons = [
    ...held.filter(({ system }) => system.readied),
    ...held,
    ...(isPerson(actor) ? [bareHands(actor)] : []),
  ];
  const names = weapons.map(({ name }) => ({ text: name, kind: "skill" as const, key: name }));
  const phrase = new Phrase(text, [...names, ...keywords("burst")]);
  const named = phrase.one("skill");
  const partly = weapons.filter(({ name }) => name.toLowerCase().includes(phrase.rest.toLowerCase()));
  if (named || (phrase.rest && partly.length === 0)) phrase.finish();
  const situation = phrase.has("burst") ? { burst: true } : {};
  const weapon = named
    ? weapons.find(({ name }) => name === named)
    : phrase.rest
      ? partly[0]
      : usualWeapon(actor, situation);
  if (!weapon) throw new Refusal("noWeapon", { name: nameOf(actor) });
  return { weapon, situation };
}

export async function attackWith(text: string, source: CommandSource): Promise<void> {
  const attacks = (await acting(source)).map(({ actor }) => chosenWeapon(actor, text));
  const refusal = attacks.map(({ weapon, situation }) => planAttack(weapon, { situation }).refusal).find(Boolean);
  if (refusal) throw refusal;
  for (const { weapon, situation } of attacks) await attack(weapon, { situation });
}
