import { actorAt, isCharacter } from "../../../data/lookup.js";
import { t } from "../../../foundry/text/i18n.js";
import { namesIn } from "../../../foundry/text/labels.js";
import type { CardOf } from "../../../state/card.js";
import { type Block, type CardView, note, outcome, rollBlock } from "../../../ui/cards/blocks.js";
import { undoBlock } from "../../../ui/cards/plan-blocks.js";
import { cardPresenter } from "../../../ui/cards/registry.js";
import { present } from "../../../ui/widgets.js";

function ammoView(card: CardOf<"ammo">): CardView<"undo"> {
  const { subject, kind, guns, title, outcomes, fightsBefore } = card.system;
  const actor = actorAt(subject.uuid);
  const ammo = isCharacter(actor) ? actor.system.ammo : null;
  const checks = outcomes.flatMap(({ lasts, text }, index): Block[] => [
    rollBlock(card.rolls[index], guns[index]?.modifiers ?? [], card.rolls[index]?.total ?? 0),
    { verdict: outcome(lasts, text) },
  ]);
  const refilled = note(guns.length > 0 ? t("Card.refilled", { names: namesIn(guns) }) : t("Card.nothingToRefill"));

  return {
    title,
    tag: kind === "check" ? t("Card.fight", { count: fightsBefore + 1 }) : "",
    rules: "ammunition",
    watches: [subject.uuid],
    blocks: present<Block<"undo">>(
      ...(kind === "check" ? [...checks, guns.length === 0 && note(t("Card.nothingFired"))] : [refilled]),
      undoBlock(card, Boolean(actor?.isOwner) && ammo?.lastCard === card.id),
    ),
  };
}

export const ammoPresenter = cardPresenter(ammoView, {});
