import { actorAt } from "../../../data/lookup.js";
import type { RolledDice } from "../../../foundry/dice/rolls.js";
import { formatNumber, t } from "../../../foundry/text/i18n.js";
import { type CardOf, nameOn } from "../../../state/card.js";
import { type Block, type CardView, note, rollBlock, toneFor } from "../../../ui/cards/blocks.js";
import { cardPresenter } from "../../../ui/cards/registry.js";
import { type Button, present } from "../../../ui/widgets.js";
import { carriedFrom } from "../carried.js";
import { carryButton, pickUp } from "../carrying.js";
import { answerOpposed } from "./actions.js";

const facesOf = (roll: RolledDice | undefined): string =>
  roll?.dice[0]?.results.map(({ result }) => result).join("+") ?? "";

function opposedView(card: CardOf<"opposed">): CardView<"answerOpposed" | "carry"> {
  const { sides, settled, outcome, reply, purpose, title } = card.system;
  const carried = carriedFrom(card);
  const { rolls } = settled?.parent ?? card;
  const deciding = settled ? rolls.slice(-2) : rolls;
  const ties = rolls.slice(0, -2).flatMap((roll, index) => {
    const tie = { total: roll.total ?? 0, first: facesOf(roll), second: facesOf(rolls[index + 1]) };
    return index % 2 === 0 ? [note(t("Card.tied", tie))] : [];
  });
  const sideBlocks = sides.flatMap((side, index): Block<"answerOpposed">[] => {
    const { uuid, modifiers } = (index > 0 && settled?.sides[index]) || side;
    const name = nameOn(card, side);
    const roll = deciding[index];
    if (roll) return [{ lines: [{ label: name, strong: true }] }, rollBlock(roll, modifiers, roll.total ?? 0)];
    // The answer has been deleted, and only its total is left.
    if (reply) return [{ lines: [{ label: name, strong: true, value: formatNumber(reply.total) }] }];
    const button: Button<"answerOpposed"> = { action: "answerOpposed", style: "main", label: t("Card.throwButton") };
    return [
      {
        lines: [
          { label: name, strong: true, ...(actorAt(uuid)?.isOwner ? { button } : { value: t("Card.unrolled") }) },
        ],
      },
    ];
  });

  const winner = outcome && {
    text: t("Card.wins", { name: sides.map((side) => nameOn(card, side))[outcome.winner] ?? "" }),
    aside: t("Card.margin", { margin: outcome.margin }),
    tone: toneFor(sides[1 - outcome.winner]?.uuid ?? "", false),
  };
  return {
    title: purpose || title,
    tools: present(carried && carryButton(carried, true)),
    rules: "throws",
    blocks: present<Block<"answerOpposed">>(
      note(purpose && title),
      ...ties,
      ...sideBlocks,
      winner && { verdict: winner },
    ),
  };
}

export const opposedPresenter = cardPresenter(opposedView, {
  answerOpposed,
  carry: (card, _key, click) => pickUp(card, click),
});
