import { cardSchema } from "../../data/card-fields.js";
import { formatNumber, t } from "../../foundry/text/i18n.js";
import { isHarmless } from "../../rules/weapons.js";
import { CardModel, type Question } from "../../state/card.js";
import { type Consequence, savesOf } from "../../state/rows.js";
import { isPublic, RolledAttack } from "./rolled.js";
import { type AttackRow, attackSchema } from "./schema.js";

const attackCardSchema = () => ({ ...cardSchema(), ...attackSchema() });

export class AttackCard extends CardModel<ReturnType<typeof attackCardSchema>> {
  static override defineSchema() {
    return attackCardSchema();
  }

  get rolled(): RolledAttack {
    return new RolledAttack(this, this.parent.rolls);
  }

  /** A volley has this too. */
  get rolledAttacks(): RolledAttack[] {
    return [this.rolled];
  }

  get damage(): number {
    return this.rolled.damage;
  }

  hits(row: AttackRow): boolean {
    return this.rolled.hits(row);
  }

  override get summary(): (string | false)[] {
    const { weapon, aim, damage } = this;
    const rows = this.rows.filter(isPublic);
    const verdicts = rows.map((row) => t(this.hits(row) ? "Card.hit" : "Card.miss", { name: row.name }));
    const lands = rows.length === 0 || rows.some((row) => this.hits(row));
    return [
      weapon.name,
      formatNumber(this.rolled.totalFor(rows[0] ?? aim)),
      ...verdicts,
      lands && !isHarmless(weapon.dice) && t("Card.deals.damage", { amount: damage }),
    ];
  }

  override get question(): Question {
    return savesOf(this.parent, this.rows);
  }

  override get consequences(): Consequence[] {
    return this.rolled.consequencesOn(this.parent);
  }
}

declare module "../../state/card.js" {
  interface CardModels {
    attack: typeof AttackCard;
  }
}
