import type { AnyActor } from "../../data/lookup.js";
import { actorsOf, type Figure } from "../../foundry/map/tokens.js";
import { keywords } from "../../foundry/text/vocabulary.js";
import { Phrase } from "../../rules/phrases.js";
import { givenTargets, itemOf, type Options } from "../../state/arguments.js";
import { acting, type CommandSource } from "../../ui/chat/commands.js";
import { readCarried } from "../throws/carried.js";
import { volley } from "./volleys/actions.js";
import { attack } from "./actions.js";
import { readSituation } from "./aim.js";
import { attackDialog } from "./dialogs.js";
import { chosenWeapon, weaponsNamed } from "./named-weapon.js";
import { type AttackOptions, planAttack } from "./plan.js";

const asksForBurst = (text: string): AttackOptions =>
  new Phrase(text, keywords("burst")).has("burst") ? { situation: { burst: true } } : {};

/** Several NPCs fire a volley, unless they throw grenades, which are used up one at a time. */
async function attackWith(figures: Figure[], text: string): Promise<unknown> {
  const [actors, options] = [actorsOf(figures), { ...asksForBurst(text), area: true }];
  const weaponsOf = (actor: AnyActor) => weaponsNamed(actor, text);
  const isSquad = actors.length > 1 && actors.every(({ type }) => type !== "character");
  const arms = actors.flatMap(weaponsOf);
  if (isSquad && arms.length > 0 && !arms.some(({ system }) => system.isExpendable))
    return volley(figures, { ...options, weaponsOf });
  const weapons = actors.map((actor) => chosenWeapon(actor, text, options));
  const refusal = weapons.map((weapon) => planAttack(weapon, options).refusal).find(Boolean);
  if (refusal) throw refusal;
  for (const weapon of weapons) await attack(weapon, options);
  return null;
}

export async function attackTyped(text: string, source: CommandSource): Promise<unknown> {
  const figures = await acting(source);
  return attackWith(figures, text);
}

type CallOptions = Options<Omit<AttackOptions, "targets" | "carry"> & { targets?: unknown; carry?: unknown }>;

export async function attackCalled(
  weapon: unknown,
  { dialog, targets, situation, nonLethal, force = false, area, carry, mode }: CallOptions = {},
) {
  const options = {
    targets: givenTargets(targets),
    nonLethal,
    force,
    area,
    carry: readCarried(carry),
    mode,
    ...(situation && { situation: readSituation(situation) }),
  };
  return (dialog ? attackDialog : attack)(itemOf(weapon, "weapon"), options);
}
