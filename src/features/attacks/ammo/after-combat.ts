import { charactersIn, type Fight } from "../../../data/lookup.js";
import { setting } from "../../../foundry/settings.js";
import { ignoreRepeat } from "../../../state/answers.js";
import { change } from "../../../state/change.js";
import { ammoCheck, checkedGuns, countFight, hasFired, isCounted } from "./actions.js";

export async function endCombat(combat: Fight): Promise<void> {
  if (setting("ammoMode") !== "check") return;
  const armed = charactersIn(combat).filter((character) => checkedGuns(character).length > 0);
  const quiet = armed.filter((character) => combat.round > 0 && !hasFired(character) && !isCounted(character, combat));
  for (const character of armed)
    if (hasFired(character)) await ammoCheck(character, { after: combat, mode: "public" }).catch(ignoreRepeat);
  // A tracked combat counts as a fight even for those who fired nothing.
  for (const character of quiet)
    await change(character, (draft) => countFight(draft, combat), { name: `${combat.id}-quiet` });
}
