import { isPerson } from "../../data/lookup.js";
import { figuresOf } from "../../foundry/map/tokens.js";
import { itemOf } from "../../state/arguments.js";
import type { ModeOption } from "../../state/post.js";
import { acting } from "../../ui/chat/commands.js";
import type { Feature } from "../../ui/feature.js";
import { readSituation } from "../attacks/aim.js";
import { chosenWeapon } from "../attacks/command.js";

const actions = () => import("./actions.js");

export const executionsFeature = {
  commands: {
    execute: {
      examples: ["/execute", "/execute knife"],
      async run(text, source) {
        const figures = await acting(source, { suits: isPerson, one: true });
        for (const { actor } of figures)
          await (
            await actions()
          ).execute(chosenWeapon(actor, text, { situation: { thrown: false, engaged: false, burst: false } }));
      },
    },
  },
  api: {
    execute: async (
      weapon: unknown,
      { target, situation, mode }: ModeOption & { target?: unknown; situation?: object } = {},
    ) =>
      (await actions()).execute(itemOf(weapon, "weapon"), {
        targets: figuresOf(target ?? []),
        situation: readSituation(situation),
        mode,
      }),
  },
} satisfies Feature;
