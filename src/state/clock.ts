import { caution } from "../foundry/notify.js";
import { t } from "../foundry/text/i18n.js";
import type { Card } from "./card.js";
import { mustBeGm } from "./guards.js";

/** The clock has no receipt, so a plan moves it only from exactly where it expects it to be. Doing that twice changes nothing. */
export async function moveClock({ system }: Card, backwards: boolean): Promise<void> {
  if (!system.movesClock) return;
  mustBeGm();
  const [from, to] = backwards ? [system.clock.to, system.clock.from] : [system.clock.from, system.clock.to];
  const now = game.time.worldTime;
  if (now === from) await game.time.advance(to - from);
  else if (now !== to) caution(t("Time.clockStays"));
}
