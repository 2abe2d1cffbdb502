import type { StoredTest } from "../../data/card-fields.js";
import { actorAt } from "../../data/lookup.js";
import { figureOf } from "../../foundry/map/tokens.js";
import { formatNumber, percent, signed, t } from "../../foundry/text/i18n.js";
import { factsText } from "../../foundry/text/labels.js";
import { BATTERY } from "../../rules/craft.js";
import { BLANK_TEST, type Test } from "../../rules/phrases.js";
import { Refusal } from "../../rules/refusal.js";
import { type Answer, answerTo } from "../../state/answers.js";
import type { CardOf } from "../../state/card.js";
import { type Block, buttons, type CardView, note, outcome } from "../../ui/cards/blocks.js";
import { type Line, present } from "../../ui/widgets.js";
import { planTest } from "../throws/actions.js";
import { effectText, knowsTarget, testTitle } from "../throws/view.js";

function answeredLine(label: string, answer: Answer): Line {
  if (answer.type === "opposed" || !answer.isContentVisible)
    return { label, result: { text: t("Card.rolledInSecret"), tone: "dim" } };
  const { success, total } = answer.system;
  return { label, value: formatNumber(total), result: outcome(success, effectText(answer) || undefined) };
}

/** A row that has yet to roll. Its owner gets the button, and the odds if the target is no secret. */
function openLine(
  label: string,
  uuid: string,
  test: Test,
  button: { action: string; key: string },
  withOdds: boolean,
): Line {
  const actor = actorAt(uuid);
  if (!actor?.isOwner) return { label, result: { text: t(actor ? "Card.unrolled" : "Card.gone"), tone: "dim" } };
  try {
    const { odds } = planTest(figureOf(actor), test);
    const roll = {
      ...button,
      style: "main" as const,
      text: t(test.save ? "Card.saveButton" : "Card.throwButton"),
      label: t("Card.rollFor", { name: label }),
    };
    return { label, button: roll, ...(withOdds && { result: { text: percent(odds), tone: "dim" } }) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { label, result: { text: t("Card.cannotThrow"), tone: "dim" } };
  }
}

const dmText = ({ dm }: StoredTest): string => (dm === 0 ? "" : `${t("Modifier.dm")} ${signed(dm)}`);

export function requestView(card: CardOf<"request">): CardView {
  const { test, rows, mode, hideTarget } = card.system;
  const known = knowsTarget(card.system);
  const lines = rows.map(({ id, uuid, name }) => {
    const answer = answerTo(card, id, uuid);
    return answer ? answeredLine(name, answer) : openLine(name, uuid, test, { action: "answer", key: id }, known);
  });
  const open = lines.filter(({ button }) => button).length;
  return {
    title: testTitle(test, known),
    tag: t("Card.requested"),
    rules: test.save ? "saves" : "throws",
    watches: rows.map(({ uuid }) => uuid),
    blocks: present<Block>(
      note(factsText(dmText(test), hideTarget && t("Card.hiddenTarget"), mode !== "public" && t("Card.hiddenResults"))),
      { lines },
      buttons(open > 1 && game.user.isGM && { action: "answerAll", label: t("Card.rollForAll") }),
    ),
  };
}

export function batteryView(card: CardOf<"battery">): CardView {
  const { ship, pilot, target, throws, state } = card.system;
  // How a secret run stands would tell what its throws were.
  const known = throws.every(({ isContentVisible }) => isContentVisible);
  const lines = Array.from({ length: BATTERY.rounds }, (_, round): Line => {
    const label = t("Card.round", { round: round + 1 });
    if (throws[round]) return answeredLine(label, throws[round]);
    const due = round === throws.length && state === "flying";
    return due
      ? openLine(label, pilot.uuid, { ...BLANK_TEST, skill: "pilot", target }, { action: "fly", key: `${round}` }, true)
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
