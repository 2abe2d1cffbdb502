import { caution } from "../foundry/notify.js";
import { t } from "../foundry/text/i18n.js";
import { everyCard } from "./card.js";
import { mustBeGm } from "./guards.js";
import { isUnfinished } from "./progress.js";

/** The clock has no receipt, so it is moved only from exactly where it is expected to be. Doing that twice changes nothing. */
export async function moveClock(span: { from: number; to: number }, backwards = false): Promise<void> {
  mustBeGm();
  const [from, to] = backwards ? [span.to, span.from] : [span.from, span.to];
  const now = game.time.worldTime;
  if (now === from) await game.time.advance(to - from);
  else if (now !== to) caution(t("Time.clockStays"));
}

/** Names the clock's next move, so that of two plans that are made for it at once only one is posted. */
export function nextMoveKey(): string {
  const last = everyCard().findLast((card) => card.system.movesClock && !isUnfinished(card));
  return `clock ${game.time.worldTime} after ${last?.id ?? "none"}`;
}
