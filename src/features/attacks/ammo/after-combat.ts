import { type Character, charactersIn, type Fight } from "../../../data/lookup.js";
import { subjectOf } from "../../../foundry/map/names.js";
import { figureOf } from "../../../foundry/map/tokens.js";
import { setting } from "../../../foundry/settings.js";
import { listText } from "../../../foundry/text/labels.js";
import { modifier } from "../../../rules/modifiers.js";
import { ignoreRepeat } from "../../../state/answers.js";
import { Draft } from "../../../state/draft.js";
import { newCard } from "../../../state/messages.js";
import { post } from "../../../state/post.js";
import { ammoCheck, checkedGuns, countFight, hasFired, isCounted } from "./actions.js";

/** A tracked combat counts as a fight even for those who fired nothing. They share one line. */
async function countQuietFight(characters: readonly Character[], combat: Fight): Promise<void> {
  if (characters.length === 0) return;
  const drafts = characters.map((character) => new Draft(character));
  for (const draft of drafts) countFight(draft, combat);
  const names = listText(characters.map((character) => subjectOf(figureOf(character)).name));
  const system = { occasion: "quietFight", sections: [{ lines: [modifier("quietFight", 0, names)] }], undoable: true };
  await post(newCard("report", system, { mode: "public", onceKey: `quiet fight ${combat.id}` }), drafts);
}

export async function endCombat(combat: Fight): Promise<void> {
  if (setting("ammoMode") !== "check") return;
  const armed = charactersIn(combat).filter((character) => checkedGuns(character).length > 0);
  const quiet = armed.filter((character) => combat.round > 0 && !hasFired(character) && !isCounted(character, combat));
  for (const character of armed)
    if (hasFired(character)) await ammoCheck(character, { after: combat, mode: "public" }).catch(ignoreRepeat);
  await countQuietFight(quiet, combat).catch(ignoreRepeat);
}
