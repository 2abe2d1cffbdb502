import { actorAt, type Character, idOf, isCharacter } from "../../data/lookup.js";
import { xpForLevel } from "../../rules/classes.js";
import { Refusal } from "../../rules/refusal.js";
import { type Card, type CardOf, postedAt } from "../../state/card.js";
import { change, undoChange } from "../../state/change.js";
import type { Draft } from "../../state/draft.js";
import { mustEdit, mustOwn } from "../../state/guards.js";
import { undoPlan } from "../../state/plans.js";
import { updateCard } from "../../state/post.js";
import { expiredStep, progressOf } from "../../state/progress.js";
import type { ReportEntry } from "./report-card.js";

/** An undo is refused if what the card gave has been used since. */
function mustBeUnused({ name, system }: Character, { changed, level: levelThen }: ReportEntry): void {
  const { xp, level, effortPool, abilitySpent } = system;
  const needed = xpForLevel(level);
  if (level > levelThen && xp >= needed && xp - changed.xp < needed) throw new Refusal("xpSpent", { name, level });
  if (effortPool.value < changed.commitments.length - changed.torched) throw new Refusal("effortSpent", { name });
  if (changed.abilitySpent && abilitySpent) throw new Refusal("abilitySpentAgain", { name });
}

/** A format-1 card has a receipt only for its healing, so the rest is put back from what it stored. */
async function restore(card: Card, character: Character, { changed }: ReportEntry): Promise<void> {
  const describe = (draft: Draft<Character>) => {
    draft.add("xp", -changed.xp);
    draft.add("careNights", -changed.careNights);
    draft.add("torched", changed.torched);
    if (changed.abilitySpent) draft.set("abilitySpent", true);
    for (const [index, commitment] of changed.commitments.entries())
      draft.set(`effort.committed.${card.id}${index}`, commitment);
  };
  await undoChange(character, idOf(card));
  await change(character, describe, { name: restoring(card) });
}

const restoring = (card: Card): string => `${card.id}-restore`;

export async function undoReport(card: CardOf<"report">): Promise<void> {
  mustEdit(card);
  const { undoable, undone, sections, steps } = card.system;
  if (!undoable) throw new Refusal("nothingToUndo");
  const isFormat1 = steps.length === 0;
  if (undone && (isFormat1 || expiredStep(card))) return;

  const entries = sections.flatMap((entry) => {
    const character = actorAt(entry.uuid);
    return isCharacter(character) ? [{ character, entry }] : [];
  });
  for (const { character, entry } of entries) {
    mustOwn(character);
    const { receipts, tallies } = character.system;
    if (isFormat1 ? !receipts.standing(restoring(card)) : progressOf(card) === "done") mustBeUnused(character, entry);
    const dropped = receipts.named(idOf(card)).length === 0 && postedAt(card) <= tallies.expired;
    if (isFormat1 && dropped) throw new Refusal("expired", { name: entry.name });
  }

  if (isFormat1) for (const { character, entry } of entries) await restore(card, character, entry);
  else await undoPlan(card);
  if (!undone) await updateCard(card, { undone: true });
}
