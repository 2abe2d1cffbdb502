import type { Gunnery } from "../chases/index.js";
import { attack } from "./actions.js";
import { isRollable } from "./arms.js";
import { oddsOf, planAttack } from "./plan.js";

/** Lets a chase's card show a gun's odds, and fire it. */
export const GUNNERY: Gunnery = {
  odds({ gun, seat }, target) {
    const plan = isRollable(gun) && planAttack(gun, { targets: [target], seat });
    return plan && !plan.refusal ? oddsOf(plan) : null;
  },
  fire: ({ gun, seat }, target, options) => attack(gun, { ...options, targets: [target], seat }),
};
