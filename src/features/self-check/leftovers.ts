import { SYSTEM_ID } from "../../foundry/system.js";
import { remove } from "../../state/documents.js";

/** Everything that a self-check makes is marked, so that nothing else is ever removed. */
export const MARK = `flags.${SYSTEM_ID}.selfCheck`;

const isMarked = (document: object): boolean => foundry.utils.getProperty(document, MARK) === true;

/** Removes what a self-check has made, even one whose page was closed. Resolves to how many documents would not go. */
export async function removeLeftovers(): Promise<number> {
  const marked = [...game.messages.filter(isMarked), ...game.scenes.filter(isMarked), ...game.actors.filter(isMarked)];
  let failures = 0;
  for (const document of marked) await remove(document).catch(() => failures++);
  return failures;
}
