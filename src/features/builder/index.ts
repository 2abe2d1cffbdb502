import { Refusal } from "../../rules/refusal.js";
import { characterOf } from "../../state/arguments.js";
import { mayCreateActors, ownedCharacter } from "../../state/guards.js";
import type { Feature } from "../../ui/feature.js";

const builder = () => import("./open.js");

interface CallOptions {
  random?: boolean;
  dialog?: boolean;
  actor?: unknown;
  name?: string;
  scale?: string;
}

export const builderFeature = {
  sheetActions: {
    build: async (actor) => (await builder()).openBuilder(ownedCharacter(actor)),
    levelUp: async (actor) => (await builder()).openLevelUp(ownedCharacter(actor)),
    levelDown: async (actor) => (await builder()).confirmLevelDown(ownedCharacter(actor)),
  },
  api: {
    async createCharacter({ random = false, dialog = false, actor, ...options }: CallOptions = {}) {
      const onto = actor === undefined ? undefined : characterOf(actor);
      if (!random && !dialog) throw new Refusal("randomOrDialog");
      const { openBuilder, randomCharacter } = await builder();
      return dialog ? openBuilder(onto, options).then(() => null) : randomCharacter({ ...options, actor: onto });
    },
  },
  directory: [
    {
      label: "Builder.title",
      icon: "user-plus",
      shown: mayCreateActors,
      run: async () => (await builder()).openBuilder(),
    },
  ],
} satisfies Feature;
