import { isTalent } from "../../data/lookup.js";
import { useAbility } from "./abilities.js";
import { regainUse } from "./uses.js";
import { givenTargets, itemOf } from "../../state/arguments.js";
import { itemAt } from "../../state/guards.js";
import type { ModeOption } from "../../state/post.js";
import type { Feature } from "../../ui/feature.js";

export const abilitiesFeature = {
  sheetActions: {
    regainUse(actor, id) {
      const item = itemAt(actor, id);
      return isTalent(item) && regainUse(actor, item);
    },
  },
  api: {
    useAbility: (ability: unknown, { targets, mode }: ModeOption & { targets?: unknown } = {}) =>
      useAbility(itemOf(ability, "ability"), { mode, targets: givenTargets(targets) }),
  },
} satisfies Feature;
