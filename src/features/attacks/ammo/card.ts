import { cardSchema } from "../../../data/card-fields.js";
import { choice, count, group, integer, list, modifiers, text } from "../../../data/fields.js";
import { subjectSchema } from "../../../data/subject.js";
import { t } from "../../../foundry/text/i18n.js";
import { CardModel } from "../../../state/card.js";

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
