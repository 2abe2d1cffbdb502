import { expect, test } from "vitest";
import { objection } from "../../tools/import-order.js";
import { fromRoot } from "../../tools/paths.js";

test.each([
  ["features/attacks/plan.ts", "features/throws/index.js", ""],
  ["features/attacks/ammo/view.ts", "features/attacks/plan.js", ""],
  ["api.ts", "sheets/index.js", ""],
  ["features/throws/plan.ts", "features/attacks/index.js", "throws comes before attacks."],
  ["sheets/drops.ts", "features/trade/acquire.js", "Import this from the index of trade."],
  ["state/card.ts", "ui/click.js", "state may not import from ui."],
  ["sheets/drops.ts", "api.js", "sheets may not import from api.js."],
  ["features/index.ts", "features/bounties/index.js", "Add bounties to the areas in tools/import-order.js."],
])("%s importing %s", (from, to, expected) => {
  expect(objection(fromRoot("src", from), fromRoot("src", to))).toBe(expected);
});
