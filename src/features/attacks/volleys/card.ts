import { cardSchema } from "../../../data/card-fields.js";
import { count, group, list, map, text } from "../../../data/fields.js";
import { subjectSchema } from "../../../data/subject.js";
import { t } from "../../../foundry/text/i18n.js";
import { CardModel, type Question } from "../../../state/card.js";
import { type Consequence, savesOf } from "../../../state/rows.js";
import { isPublic, RolledAttack } from "../rolled.js";
import { attackSchema } from "../schema.js";

const volleySchema = () => ({
  ...cardSchema(),
  /**  `firstRoll` is the place of its d20 among the card's rolls. */
  attacks: list(group({ ...attackSchema(), firstRoll: count() })),
  /** By the index of the attack. A map, so that two corrections at once both stand. */
  corrections: map(group({ aim: attackSchema().aim, rows: attackSchema().rows })),
  /** Who could not attack, and the key of the reason. */
  leftOut: list(group({ ...subjectSchema(), reason: text() })),
});

export class VolleyCard extends CardModel<ReturnType<typeof volleySchema>> {
  static override defineSchema() {
    return volleySchema();
  }

  override prepareBaseData(): void {
    for (const [index, attack] of this.attacks.entries())
      if (this.corrections[index]) Object.assign(attack, this.corrections[index], { corrected: true });
  }

  get rolledAttacks(): RolledAttack[] {
    return this.attacks.map(
      (attack, index) =>
        new RolledAttack(attack, this.parent.rolls.slice(attack.firstRoll, this.attacks[index + 1]?.firstRoll)),
    );
  }

  get title(): string {
    return t("Card.volley", { count: this.attacks.length });
  }

  override get summary(): string[] {
    const lines = this.rolledAttacks.flatMap((attack) =>
      attack.values.rows
        .filter(isPublic)
        .map((row) => t(attack.hits(row) ? "Card.hit" : "Card.miss", { name: row.name })),
    );
    return [this.title, ...lines];
  }

  override get question(): Question {
    return savesOf(
      this.parent,
      this.attacks.flatMap(({ rows }) => rows),
    );
  }

  /** Each attack is a row of its own, so that armour, a save and a warrior's ability meet them one at a time. */
  override get consequences(): Consequence[] {
    return this.rolledAttacks.flatMap((attack) => attack.consequencesOn(this.parent));
  }
}

declare module "../../../state/card.js" {
  interface CardModels {
    volley: typeof VolleyCard;
  }
}
