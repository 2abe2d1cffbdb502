import { cardSchema } from "../../../data/card-fields.js";
import { choice, count, group, integer, list, modifiers, text } from "../../../data/fields.js";
import { actorAt, isCharacter } from "../../../data/lookup.js";
import { subjectSchema } from "../../../data/subject.js";
import { t } from "../../../foundry/text/i18n.js";
import { namesIn } from "../../../foundry/text/labels.js";
import { CardModel, type CardOf } from "../../../state/card.js";
import { type Block, type CardView, note, outcome, rollBlock } from "../../../ui/cards/blocks.js";
import { undoBlock } from "../../../ui/cards/plan-blocks.js";
import { cardPresenter } from "../../../ui/cards/registry.js";
import { present } from "../../../ui/widgets.js";

const ammoSchema = () => ({
  ...cardSchema(),
  subject: group(subjectSchema()),
  kind: choice(["check", "resupply"], "check"),
  target: integer(),
  fightsBefore: count(),

  /** A check has one roll for each gun.  */
  guns: list(
    group({
      id: text(),
      name: text(),
      modifiers: modifiers(),
    }),
  ),
});

export class AmmoCard extends CardModel<ReturnType<typeof ammoSchema>> {
  static override defineSchema() {
    return ammoSchema();
  }

  get title(): string {
    return this.kind === "check" ? t("Card.ammoCheck", { target: this.target }) : t("Card.resupply");
  }

  /** How each gun came out of a check. */
  get outcomes(): { lasts: boolean; text: string }[] {
    return (this.kind === "check" ? this.guns : []).map(({ name }, index) => {
      const lasts = (this.parent.rolls[index]?.total ?? 0) >= this.target;
      return { lasts, text: t(lasts ? "Card.ammoLasts" : "Card.ammoOut", { name }) };
    });
  }

  override get summary(): string[] {
    return [this.title, ...this.outcomes.map(({ text }) => text)];
  }
}

declare module "../../../state/card.js" {
  interface CardModels {
    ammo: typeof AmmoCard;
  }
}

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
