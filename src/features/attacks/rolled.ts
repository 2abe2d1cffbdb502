import { NO_PAYLOAD, type Payload } from "../../data/card-fields.js";
import { acAgainst, attackHits, blowOf, strike } from "../../rules/hits.js";
import { total } from "../../rules/modifiers.js";
import { isHarmless } from "../../rules/weapons.js";
import { type CardOf, everyCard } from "../../state/card.js";
import { type Consequence, consequence } from "../../state/rows.js";
import type { Aim, AttackRow, AttackValues } from "./schema.js";

interface Rolled {
  total?: number | undefined;
  dice: { total?: number | undefined }[];
}

/** What a weapon does to whoever it hits, all but the amount. */
export function hitPayload({ weapon, nonLethal, aimedAt }: AttackValues): Payload {
  const { name: source, dice: formula, weaponClass, ap, status, traits } = weapon;
  const marking: Payload = { ...NO_PAYLOAD, source, status, lasts: "scene" };
  if (isHarmless(formula)) return marking;
  const save = traits.has("blast") ? "evasion" : "";
  return { ...marking, deals: "damage", formula, weaponClass, ap, nonLethal, aimedAt, save, saveEffect: "halves" };
}

/** Someone hidden who is only caught in a blast is for the GM to know of. */
export const isPublic = ({ hidden, around }: AttackRow): boolean => !(hidden && around);

export const isKnown = (row: AttackRow): boolean => game.user.isGM || isPublic(row);

/** An attack with its dice, and what follows from the two. */
export class RolledAttack {
  readonly natural: number;
  readonly damage: number;
  readonly #graze: number;

  /** The rolls are the d20, the damage, and then any damage that a focus deals on a miss. */
  constructor(
    readonly values: AttackValues,
    [d20, damage, graze]: readonly Rolled[],
  ) {
    this.natural = d20?.dice[0]?.total ?? 0;
    this.damage = Math.max(0, Math.floor(damage?.total ?? 0));
    this.#graze = graze?.total ?? 0;
  }

  bonusFor(aim: Aim): number {
    return total([...this.values.modifiers, ...aim.modifiers]);
  }

  totalFor(aim: Aim): number {
    return this.natural + this.bonusFor(aim);
  }

  acOf(row: AttackRow): number | null {
    return acAgainst(row.defence, this.values.weapon.traits.has("blast"));
  }

  hits(row: AttackRow): boolean {
    return row.forced || attackHits(this.natural, this.bonusFor(row), this.acOf(row), this.values.naturals);
  }

  strikeOn(row: AttackRow): ReturnType<typeof strike> {
    const dice = {
      hit: this.hits(row),
      rolled: this.damage,
      graze: this.#graze,
      shieldSpent: row.situation.shieldSpent,
    };
    return strike(blowOf(this.values, row.situation, dice), row.defence);
  }

  usesShieldOf(uuid: string): boolean {
    return this.values.rows.some((row) => row.uuid === uuid && this.strikeOn(row).shielded);
  }

  consequencesOn(card: ChatMessage.Implementation): Consequence[] {
    const onHit = hitPayload(this.values);
    return this.values.rows.map((row) => {
      const hit = this.hits(row);
      const payload: Payload = { ...onHit, internal: row.situation.internal, ...(!hit && { save: "", status: "" }) };
      const incoming = payload.deals === "damage" ? this.strikeOn(row) : undefined;
      return { ...consequence(card, row, payload, incoming), attack: hit ? "hit" : "miss" };
    });
  }
}

export const attackCards = (): (CardOf<"attack"> | CardOf<"volley">)[] =>
  everyCard().filter((card) => card.type === "attack" || card.type === "volley");
