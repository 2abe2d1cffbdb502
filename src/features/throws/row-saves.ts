import { Refusal } from "../../rules/refusal.js";
import { BLANK_THROW } from "../../rules/throw-spec.js";
import { ignoreRepeat } from "../../state/answers.js";
import type { Card } from "../../state/card.js";
import { modeAfter, stricter } from "../../state/modes.js";
import { stateOf } from "../../state/rows.js";
import type { CardActions } from "../../ui/cards/registry.js";
import type { Click } from "../../ui/click.js";
import { APPLY_ACTIONS, unsavedRows } from "../rows/index.js";
import type { ThrowOrSaveCard } from "./card.js";
import { answer } from "./requests/actions.js";

/** Rolls the save that halves or negates one row of a card. */
function saveAgainst(card: Card, rowId: string, click: Click): Promise<ThrowOrSaveCard> {
  const row = card.system.consequences.find(({ target }) => target.id === rowId);
  if (!row?.payload.save || stateOf(card, row) !== "open") throw new Refusal("noSuchRow");
  const test = { ...BLANK_THROW, save: row.payload.save, dm: row.payload.saveDm };
  // A save in the open would tell the players that someone is there.
  return answer(card, row.target, test, {
    mode: stricter(modeAfter(card, click), row.target.hidden ? "gm" : "public"),
  });
}

/** A row that someone else answers meanwhile is passed over. */
async function saveAll(card: Card, _key: string, click: Click): Promise<void> {
  const isDue = (id: string) => unsavedRows(card).some(({ target }) => target.id === id);
  for (const { target } of unsavedRows(card))
    if (isDue(target.id)) await saveAgainst(card, target.id, click).catch(ignoreRepeat);
}

/** The buttons of any card that has rows. */
export const ROW_ACTIONS = { ...APPLY_ACTIONS, save: saveAgainst, saveAll } satisfies CardActions<Card>;
