import { charactersIn, type Fight } from "../../data/lookup.js";
import { setting } from "../../foundry/settings.js";
import { ignoreRepeat } from "../../state/post.js";
import { ammoCheck, checkedGuns, hasFired } from "./actions.js";

export async function endCombat(combat: Fight): Promise<void> {
  if (setting("ammoMode") !== "check") return;
  for (const character of charactersIn(combat)) {
    const fought = combat.round > 0 ? checkedGuns(character).length > 0 : hasFired(character);
    if (fought) await ammoCheck(character, { after: combat, mode: "public" }).catch(ignoreRepeat);
  }
}
