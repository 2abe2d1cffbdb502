import { t } from "../../foundry/text/i18n.js";
import { BATTERY } from "../../rules/craft.js";
import { BLANK_THROW } from "../../rules/phrases.js";
import type { CardOf } from "../../state/card.js";
import { type Block, type CardView, note, outcome } from "../../ui/cards/blocks.js";
import { type Line, present } from "../../ui/widgets.js";
import { answeredLine, openLine } from "../requests/answer-lines.js";

export function batteryView(card: CardOf<"battery">): CardView {
  const { ship, pilot, target, throws, state } = card.system;
  // How a secret run stands would tell what its throws were.
  const known = throws.every(({ isContentVisible }) => isContentVisible);
  const lines = Array.from({ length: BATTERY.rounds }, (_, round): Line => {
    const label = t("Card.round", { round: round + 1 });
    if (throws[round]) return answeredLine(label, throws[round]);
    const due = round === throws.length && state === "flying";
    return due
      ? openLine(
          label,
          pilot.uuid,
          { ...BLANK_THROW, skill: "pilot", target },
          { action: "fly", key: `${round}` },
          true,
        )
      : { label };
  });
  return {
    title: t("Card.batteryRun", { name: ship.name }),
    tag: t("Card.requested"),
    rules: "ships-under-fire",
    watches: [ship.uuid, pilot.uuid, ...throws.map(({ id }) => id ?? "")],
    blocks: present<Block>(
      note(t("Card.batteryFacts", { pilot: pilot.name, target, damage: BATTERY.damage, ap: BATTERY.ap })),
      { lines },
      known && state === "struck" && note(t("Card.battery.struck")),
      known &&
        (state === "clear" || state === "crippled") && {
          verdict: outcome(state === "clear", t(`Card.battery.${state}`)),
        },
    ),
  };
}
