import { cardSchema, NO_PAYLOAD, type Payload, subjectSchema, targetSchema } from "../../data/card-fields.js";
import {
  choice,
  count,
  flag,
  group,
  integer,
  keySet,
  list,
  modifiers,
  optionalChoice,
  optionalDecimal,
  optionalFlag,
  text,
  type Values,
} from "../../data/fields.js";
import { formatNumber, t } from "../../foundry/text/i18n.js";
import { WEAPON_CLASSES } from "../../rules/damage.js";
import { acAgainst, attackHits, strike } from "../../rules/hits.js";
import { total } from "../../rules/modifiers.js";
import { COVERS, isShot } from "../../rules/situation.js";
import { COMBAT_SKILLS } from "../../rules/skills.js";
import { TRAITS } from "../../rules/weapons.js";
import { CardModel, type Question } from "../../state/card.js";
import { type Consequence, consequence, savesOf } from "../../state/rows.js";

/** How one target was aimed at. An attack with no target has one of these too. */
const aimSchema = () => ({
  situation: group({
    distance: optionalDecimal(),
    adjacent: flag(),
    longRange: optionalFlag(),
    thrown: flag(),
    targetProne: flag(),
    attackerProne: flag(),
    cover: choice(COVERS, "none"),
    engaged: flag(),
    particulates: flag(),
    burst: flag(),
    internal: flag(),
    shieldSpent: flag(),
    modifier: integer(),
  }),
  modifiers: modifiers(),
  /** What forbade the attack, if it was rolled anyway. */
  obstacle: optionalChoice(["outOfReach", "outOfRange", "engagedTwoHanded"]),
});
export type Aim = Values<typeof aimSchema>;

const rowSchema = () => ({
  ...targetSchema(),
  ...aimSchema(),
  /** A warrior turned this miss into a hit. */
  forced: flag(),
});
export type AttackRow = Values<typeof rowSchema>;

const attackSchema = () => ({
  ...cardSchema(),
  subject: group(subjectSchema()),
  /** The craft that the gun is mounted on, if any. */
  mount: text(),
  /** The uuid of whoever holds the weapon, from whom range is measured. */
  origin: text(),
  weapon: group({
    name: text(),
    img: text(),
    skill: choice(COMBAT_SKILLS, "shoot"),
    traits: keySet(TRAITS),
    range: group({ normal: count(), max: count() }),
    weaponClass: choice(WEAPON_CLASSES, "smallArms"),
    tl: count(),
    ap: count(),
    dice: text(),
  }),
  modifiers: modifiers(),
  damageModifiers: modifiers(),
  shock: group({ amount: count(), ac: count() }),
  grazeFrom: text(),
  steadyAim: flag(),
  nonLethal: flag(),
  naturals: flag(),
  /** The combat round, so that a shield stops only one Shock in it. */
  round: text(),
  aim: group(aimSchema()),
  rows: list(group(rowSchema())),
  /** Why the weapon could not be fired, if it was fired anyway. */
  overruled: text(),
  corrected: flag(),
});
export type AttackValues = Omit<Values<typeof attackSchema>, keyof ReturnType<typeof cardSchema>>;

/** Its rolls are the d20, the damage, and then any damage that a focus deals on a miss. */
export class AttackCard extends CardModel<ReturnType<typeof attackSchema>> {
  static override defineSchema() {
    return attackSchema();
  }

  get damage(): number {
    return Math.max(0, Math.floor(this.parent.rolls[1]?.total ?? 0));
  }

  bonusFor(aim: Aim): number {
    return total([...this.modifiers, ...aim.modifiers]);
  }

  acOf(row: AttackRow): number | null {
    return acAgainst(row.defence, this.weapon.traits.has("blast"));
  }

  hits(row: AttackRow): boolean {
    return row.forced || attackHits(this.natural(), this.bonusFor(row), this.acOf(row), this.naturals);
  }

  strikeOn(row: AttackRow): ReturnType<typeof strike> {
    const blast = this.weapon.traits.has("blast");
    const blow = {
      hit: this.hits(row),
      rolled: this.damage,
      graze: blast ? 0 : (this.parent.rolls[2]?.total ?? 0),
      shock: blast || isShot(this.weapon, row.situation) ? null : this.shock,
      shieldSpent: row.situation.shieldSpent,
    };
    return strike(blow, row.defence);
  }

  override get summary(): (string | false)[] {
    const { weapon, rows, aim, damage } = this;
    const verdicts = rows.map((row) => t(this.hits(row) ? "Card.hit" : "Card.miss", { name: row.name }));
    const lands = rows.length === 0 || rows.some((row) => this.hits(row));
    return [
      weapon.name,
      formatNumber(this.natural() + this.bonusFor(rows[0] ?? aim)),
      ...verdicts,
      lands && t("Card.deals.damage", { amount: damage }),
    ];
  }

  override get question(): Question {
    return savesOf(this.parent, this.rows);
  }

  override get consequences(): Consequence[] {
    const { weaponClass, ap, traits } = this.weapon;
    return this.rows.map((row) => {
      const payload: Payload = {
        ...NO_PAYLOAD,
        deals: "damage",
        formula: this.weapon.dice,
        weaponClass,
        ap,
        internal: row.situation.internal,
        nonLethal: this.nonLethal,
        save: traits.has("blast") && this.hits(row) ? "evasion" : "",
        saveEffect: "halves",
      };
      return consequence(this.parent, row, payload, this.strikeOn(row));
    });
  }
}

declare module "../../state/card.js" {
  interface CardModels {
    attack: typeof AttackCard;
  }
}
