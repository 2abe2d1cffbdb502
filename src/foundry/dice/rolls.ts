import { moraleReaction, type MoraleReaction } from "../../rules/bands.js";
import { d20Succeeds } from "../../rules/d20.js";
import { attackHits } from "../../rules/hits.js";
import { DEFAULT_SAVE_TARGET } from "../../rules/saves.js";
import { DEFAULT_TARGET, throwOutcome } from "../../rules/throws.js";

/** Chat rebuilds every roll from JSON, which keeps `options` and nothing else of ours. */
export interface RollOptions extends Roll.Options {
  target?: number;
  /** Null when the target cannot be missed. */
  ac?: number | null;
  naturals?: boolean;
  /** A warrior turned the miss into a hit. */
  forced?: boolean;
}

/** Any roll, ours or Foundry's, as a card reads it. */
export type RolledDice = Pick<Roll, "total" | "dice">;

type RollData = Record<string, number>;

export class StarthrowRoll extends foundry.dice.Roll<RollData> {
  declare options: RollOptions;

  constructor(formula = "0", data: RollData = {}, options: RollOptions = {}) {
    super(formula, data, options);
  }

  /** What the dice show, without modifiers. */
  get natural(): number {
    return this.dice[0]?.total ?? 0;
  }

  get bonus(): number {
    return (this.total ?? 0) - this.natural;
  }
}

export class ThrowRoll extends StarthrowRoll {
  get success(): boolean {
    return throwOutcome(this.total ?? 0, this.options.target ?? DEFAULT_TARGET).success;
  }

  get effect(): number {
    return throwOutcome(this.total ?? 0, this.options.target ?? DEFAULT_TARGET).effect;
  }
}

export class SaveRoll extends StarthrowRoll {
  get success(): boolean {
    return d20Succeeds(this.natural, this.bonus, this.options.target ?? DEFAULT_SAVE_TARGET, this.options.naturals);
  }
}

export class AttackRoll extends StarthrowRoll {
  /** Whether it reaches the first target's AC, or null with no target. */
  get hit(): boolean | null {
    const { ac, naturals, forced = false } = this.options;
    return ac === undefined ? null : forced || attackHits(this.natural, this.bonus, ac, naturals);
  }
}

export class DamageRoll extends StarthrowRoll {
  /** Whole, and never below 0. */
  get amount(): number {
    return Math.max(0, Math.floor(this.total ?? 0));
  }
}

export class MoraleRoll extends StarthrowRoll {
  get reaction(): MoraleReaction {
    return moraleReaction(this.total ?? 0);
  }
}

export const ROLL_CLASSES = { ThrowRoll, SaveRoll, AttackRoll, DamageRoll, MoraleRoll };
