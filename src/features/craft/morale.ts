import { isUndo } from "../../data/ledger/receipts.js";
import { type Craft, fightsOf } from "../../data/lookup.js";
import { systemBrokenBy } from "../../state/ship-systems.js";
import { placeOf } from "../chases/index.js";
import { promptCraft } from "../morale/index.js";

/** Offers the GM a check for a craft in a fight, when its first system breaks, and at half its hull. */
export async function offerMorale(craft: Craft): Promise<void> {
  const { hp, tallies, receipts, broken } = craft.system;
  const last = tallies.of("hp").counted.at(-1);
  const receipt = last && receipts.all.find(({ key }) => key === last.key);
  if (!last || !receipt || isUndo(receipt) || !(placeOf(craft) || fightsOf(craft).length > 0)) return;
  const system = systemBrokenBy(receipt);
  const isHalved = last.before * 2 > hp.max && last.after * 2 <= hp.max;
  if (isHalved || (system && broken.every((other) => other === system)))
    await promptCraft(craft, isHalved ? "hull" : "system", last.key);
}
