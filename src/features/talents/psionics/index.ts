import { release, useTechnique } from "./actions.js";
import { torchDialog } from "./dialogs.js";
import { itemOf } from "../../../state/arguments.js";
import { asPerson, ownedCharacter } from "../../../state/guards.js";
import type { ModeOption } from "../../../state/post.js";
import type { Feature } from "../../../ui/feature.js";

export const psionicsFeature = {
  sheetActions: {
    release: (actor, id) => release(asPerson(actor), id),
    torch: (actor) => torchDialog(ownedCharacter(actor)),
  },
  api: {
    useTechnique: (technique: unknown, options: ModeOption = {}) =>
      useTechnique(itemOf(technique, "technique"), options),
  },
} satisfies Feature;
