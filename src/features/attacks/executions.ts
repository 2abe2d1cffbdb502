import type { Payload } from "../../data/card-fields.js";
import { holderOf, isPerson, type Person, type WeaponItem } from "../../data/lookup.js";
import { nameOf, targetOf } from "../../foundry/map/names.js";
import { type Figure, figureOf } from "../../foundry/map/tokens.js";
import { greatestOf } from "../../rules/dice.js";
import { executionTarget } from "../../rules/execution.js";
import { total } from "../../rules/modifiers.js";
import { perkModifiers, perksOf } from "../../rules/perks.js";
import { Refusal } from "../../rules/refusal.js";
import { BLANK_THROW } from "../../rules/throw-spec.js";
import type { CardOf } from "../../state/card.js";
import { asPerson } from "../../state/guards.js";
import type { NewCard } from "../../state/messages.js";
import { postWithCost } from "../../state/post.js";
import type { Click } from "../../ui/click.js";
import { whom } from "../../ui/whom.js";
import { payloadCard } from "../damage/index.js";
import { mustBeStanding } from "../talents/index.js";
import { planThrow, throwCard } from "../throws/index.js";
import { expend, mustWield } from "./actions.js";
import { type Aiming, type AttackOptions, mayExecuteWith, planAttack } from "./plan.js";
import { hitPayload } from "./rolled.js";
import type { AttackValues } from "./schema.js";

function payloadOf({ system }: Person, weapon: WeaponItem, card: AttackValues): Payload {
  const { dice } = card.weapon;
  const perks = system.perksWith(weapon.system);
  const factor = perksOf(perks, "executionDouble").length > 0 ? 2 : 1;
  return {
    ...hitPayload(card),
    fells: true,
    formula: "",
    amount: factor * Math.max(0, greatestOf(dice) + total(card.damageModifiers)),
    save: "physical",
    saveDm:
      total(perkModifiers(perks, "executionSave")) - (system.skillLevel(system.attackSkillOf(weapon.system)) ?? 0),
  };
}

function victimOf(attacker: Person, [victim, second]: readonly Figure[]): Figure {
  if (!victim || second || victim.actor === attacker) throw new Refusal("oneVictim");
  if (perksOf(asPerson(victim.actor).system.perks, "executionImmune").length > 0)
    throw new Refusal("tooAlert", { name: nameOf(victim) });
  return victim;
}

function mustBeAbleToExecute(weapon: WeaponItem, options: Pick<Aiming, "seat">): Person {
  mustWield(weapon, options);
  if (!mayExecuteWith(weapon)) throw new Refusal("cannotExecute", { weapon: weapon.name });
  const actor = asPerson(holderOf(weapon));
  mustBeStanding(actor);
  return actor;
}

/** Whether the victim is unaware is the table's to judge. A shot is a throw's card, and a blow a card of damage. */
export async function execute(
  weapon: WeaponItem,
  options: AttackOptions,
): Promise<CardOf<"throw" | "save" | "effect">> {
  const actor = mustBeAbleToExecute(weapon, options);
  const victim = victimOf(actor, options.targets);
  // Someone who is unaware engages nobody.
  const situations = {
    [victim.actor.uuid]: { ...options.situations?.[victim.actor.uuid], thrown: false, engaged: false },
  };
  const { attacker, card, refusal } = planAttack(weapon, {
    ...options,
    targets: [victim],
    situation: { ...options.situation, burst: false },
    situations,
  });
  if (refusal && !options.force) throw refusal;

  const { mode } = options;
  const payload = payloadOf(actor, weapon, card);
  const pointBlank = perksOf(actor.system.perksWith(weapon.system), "executionPointBlank").length > 0;
  const { situation } = card.rows[0] ?? card.aim;
  if (situation.outOfSight) throw new Refusal("noLineOfSight", { name: nameOf(victim) });
  const target = executionTarget(card.weapon, situation, pointBlank);
  const roll = (): Promise<NewCard<"throw" | "save" | "effect">> => {
    if (target === null)
      return payloadCard({
        occasion: "execution",
        name: weapon.name,
        img: weapon.img ?? "",
        speaker: attacker,
        targets: [victim],
        payload,
        mode,
      });
    const plan = planThrow(attacker, {
      ...BLANK_THROW,
      skill: actor.system.attackSkillOf(weapon.system),
      characteristic: "dex",
      target,
      dm: situation.modifier,
    });
    return throwCard(plan, { mode, stakes: { occasion: "execution", targets: [targetOf(victim)], payload } });
  };
  return postWithCost(actor, (draft) => expend(draft, weapon, card, options.force), roll);
}

/** The one person whom the user has targeted, or picks. It is asked only once the weapon is known to suit. */
export async function executeTarget(
  weapon: WeaponItem,
  { targeted, ...options }: Omit<AttackOptions, "targets"> & Click,
) {
  const by = figureOf(mustBeAbleToExecute(weapon, {}));
  return execute(weapon, {
    ...options,
    targets: await whom({ role: "targets", suits: isPerson, one: true, by }, targeted),
  });
}
