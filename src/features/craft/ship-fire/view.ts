import { nameOf } from "../../../foundry/map/names.js";
import { t } from "../../../foundry/text/i18n.js";
import { BATTERY } from "../../../rules/craft.js";
import { BLANK_THROW } from "../../../rules/throw-spec.js";
import { mayRead } from "../../../state/answers.js";
import { type CardOf, nameOn } from "../../../state/card.js";
import { type Block, type CardView, note, outcome } from "../../../ui/cards/blocks.js";
import { type CardActions, cardPresenter, type FrameAction } from "../../../ui/cards/registry.js";
import { type Line, present } from "../../../ui/widgets.js";
import { consequenceBlocks } from "../../rows/index.js";
import { answeredLine, openLine, ROW_ACTIONS } from "../../throws/index.js";
import { flyRound } from "./actions.js";

const ACTIONS = {
  ...ROW_ACTIONS,
  fly: (card, round, click) => flyRound(card, Number(round), click),
} satisfies CardActions<CardOf<"battery">>;

type Action = keyof typeof ACTIONS | FrameAction;

function batteryView(card: CardOf<"battery">): CardView<Action> {
  const { ship, flyer, target, flown, state, consequences } = card.system;
  // How a secret run stands would tell what its throws were.
  const known = flown.every(mayRead);
  const lines = Array.from({ length: BATTERY.rounds }, (_, round): Line<Action> => {
    const label = t("Card.round", { round: round + 1 });
    if (flown[round]) return answeredLine(label, flown[round], true);
    const due = round === flown.length && state === "flying";
    return due
      ? openLine(
          label,
          flyer?.uuid ?? "",
          { ...BLANK_THROW, skill: "pilot", target },
          { action: "fly", key: `${round}` },
          true,
        )
      : { label };
  });
  return {
    title: t("Card.batteryRun", { name: nameOn(card, ship) }),
    tag: t("Card.requested"),
    rules: "ships-under-fire",
    watches: [ship.uuid, flyer?.uuid ?? ship.uuid, ...flown.map((reply) => reply.card)],
    blocks: present<Block<Action>>(
      note(
        t("Card.batteryFacts", {
          pilot: flyer ? nameOf(flyer) : ship.name,
          target,
          damage: BATTERY.damage,
          ap: BATTERY.ap,
        }),
      ),
      { lines },
      ...consequences.flatMap((row) =>
        consequenceBlocks(card, row, t("Card.rolled.damage", { formula: BATTERY.damage })),
      ),
      known && state === "struck" && note(t("Card.battery.struck")),
      known &&
        (state === "clear" || state === "crippled") && {
          verdict: outcome(state === "clear", t(`Card.battery.${state}`)),
        },
    ),
  };
}

export const batteryPresenter = cardPresenter(batteryView, ACTIONS);
