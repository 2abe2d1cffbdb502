/** How each control of an actor's sheet that has no name is saved. */
import type { AnyActor } from "../data/lookup.js";
import { changeStrain, setMaxHp, setOwn } from "../features/editing/actions.js";
import { changeCredits } from "../features/inventory/actions.js";
import { setHitDice } from "../features/npcs/actions.js";
import { readAmount } from "../rules/formula.js";
import { ownedCharacter, wholeNumber } from "../state/guards.js";
import { changeHitPoints, keepingWounds } from "../state/hit-points.js";
import type { Savers } from "../ui/handlers.js";
import { itemAt } from "./actor-handlers.js";

/** A saver for a box that takes "12", "+5" or "-75". */
const amount =
  (change: (actor: AnyActor, value: number, relative: boolean, key: string) => unknown): Savers<AnyActor>[string] =>
  (actor, typed, key) => {
    const { value, relative } = readAmount(String(typed));
    return change(actor, value, relative, key);
  };

export const ACTOR_SAVERS: Savers<AnyActor> = {
  hp: amount(changeHitPoints),
  credits: amount(changeCredits),
  strain: amount((actor, value, relative) => changeStrain(ownedCharacter(actor), value, relative)),
  xp: amount((actor, value, relative) =>
    setOwn(actor, "xp", wholeNumber(value + (relative ? ownedCharacter(actor).system.xp : 0), 0)),
  ),
  quantity: (actor, value, id) => keepingWounds(actor, () => setOwn(itemAt(actor, id), "quantity", value)),
  maxHp: (actor, value) => setMaxHp(actor, Number(value)),
  hitDice: (actor, value) => actor.type === "npc" && setHitDice(actor, Number(value)),
  own: (actor, value, path) => setOwn(actor, path, value),
};
