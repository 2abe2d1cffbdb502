import { hooks } from "../../foundry/hooks.js";
import { Refusal } from "../../rules/refusal.js";
import { characterOf } from "../../state/arguments.js";
import { mayCreateActors, ownedCharacter } from "../../state/guards.js";
import { type Options, withClick } from "../../ui/click.js";
import type { Feature } from "../../ui/feature.js";
import { rememberFocus } from "./focus.js";
import { confirmLevelDown, openBuilder, openLevelUp, randomCharacter } from "./open.js";

export { loadDraft } from "./drafts.js";
export { openBuilder } from "./open.js";
export { takeFocus } from "./focus.js";

interface CallOptions {
  random?: boolean;

  actor?: unknown;
  name?: string;
  scale?: string;
}

export const builderFeature = {
  sheetActions: {
    build: (actor) => openBuilder(ownedCharacter(actor)),
    levelUp: (actor) => openLevelUp(ownedCharacter(actor)),
    levelDown: (actor, _key, click) => confirmLevelDown(ownedCharacter(actor), click),
  },
  api: {
    async createCharacter(click, given: Options<CallOptions> = {}) {
      const { random = false, dialog, actor, ...options } = withClick(click, given);
      const onto = actor === undefined ? undefined : characterOf(actor);
      if (!random && !dialog) throw new Refusal("randomOrDialog");
      return dialog ? openBuilder(onto, options).then(() => null) : randomCharacter({ ...options, actor: onto });
    },
  },
  watch: () => void hooks.on("deleteItem", rememberFocus),
  directory: [{ label: "Builder.title", icon: "user-plus", shown: mayCreateActors, run: () => openBuilder() }],
} satisfies Feature;
