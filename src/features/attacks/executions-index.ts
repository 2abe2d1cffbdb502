import { execute } from "./executions.js";
import { executeTyped } from "./execution-commands.js";
import { figuresOf } from "../../foundry/map/tokens.js";
import { itemOf } from "../../state/arguments.js";
import type { ModeOption } from "../../state/post.js";
import type { Feature } from "../../ui/feature.js";
import { readSituation } from "./aim.js";

export const executionsFeature = {
  commands: {
    execute: { examples: ["/execute", "/execute knife"], run: executeTyped },
  },
  api: {
    execute: (
      weapon: unknown,
      { target, situation, mode }: ModeOption & { target?: unknown; situation?: object } = {},
    ) =>
      execute(itemOf(weapon, "weapon"), {
        targets: figuresOf(target ?? []),
        situation: readSituation(situation),
        mode,
      }),
  },
} satisfies Feature;
