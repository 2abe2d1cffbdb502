import { type AnyActor, isPerson, itemsOf, type WeaponItem } from "../../data/lookup.js";
import { keywords } from "../../foundry/text/vocabulary.js";
import { Phrase } from "../../rules/phrases.js";
import { Refusal } from "../../rules/refusal.js";
import { acting, type Fallback } from "../../ui/chat/commands.js";
import { attack } from "./actions.js";
import { bareHands, planAttack } from "./plan.js";

/** The weapon that the text names, or else the first that is readied. */
function chosenWeapon(actor: AnyActor, text: string): { weapon: WeaponItem; situation: { burst?: true } } {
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
  if (named || partly.length === 0) phrase.finish();
  const weapon = named ? weapons.find(({ name }) => name === named) : partly[0];
  if (!weapon) throw new Refusal("noWeapon", { name: actor.name });
  return { weapon, situation: phrase.has("burst") ? { burst: true } : {} };
}

export async function attackWith(text: string, fallback: Fallback): Promise<void> {
  const attacks = (await acting(fallback)).map(({ actor }) => chosenWeapon(actor, text));
  const refusal = attacks.map(({ weapon, situation }) => planAttack(weapon, { situation }).refusal).find(Boolean);
  if (refusal) throw refusal;
  for (const { weapon, situation } of attacks) await attack(weapon, { situation });
}
