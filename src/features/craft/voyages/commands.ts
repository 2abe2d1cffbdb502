import { knownFigures, selectedFigures } from "../../../foundry/map/tokens.js";
import { parseOptions } from "../../../rules/phrases.js";
import { Refusal } from "../../../rules/refusal.js";
import { asStarship } from "../../../state/guards.js";
import { whom } from "../../../ui/whom.js";
import { jumpDialog } from "./dialogs.js";

export async function jumpTyped(text: string): Promise<unknown> {
  const hexes = parseOptions(text, []).number ?? 1;
  if (!knownFigures().some(({ actor }) => actor.type === "starship" && actor.isOwner)) throw new Refusal("ownsNoShip");
  const [{ actor }] = await whom(
    { role: "actors", one: true, suits: ({ type }) => type === "starship" },
    selectedFigures(),
  );
  return jumpDialog(asStarship(actor), { hexes });
}
