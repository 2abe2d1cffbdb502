import { clamp } from "../../rules/modifiers.js";
import { type Bounds, type Counted, isKnockedOut, keepingWounds, type Tally, UNBOUNDED } from "../../rules/tally.js";
import type { ActorValues } from "../actors/base.js";
import { isSame, type Patch } from "../patch.js";
import { overwriteReceipt, Receipts } from "./receipts.js";
import { TALLY_PATHS, type TallyName } from "./schema.js";

const { getProperty, randomID } = foundry.utils;

interface Holder {
  tallyBounds: Partial<Record<TallyName, Bounds>>;
  resetBy(hpChange: number): TallyName[];
}

const pathOf = (name: TallyName): string => `system.${TALLY_PATHS[name]}`;

function numberIn(changes: object, path: string): number | null {
  const written = getProperty(changes, path) ?? NaN;
  return Number.isFinite(Number(written)) ? Math.round(Number(written)) : null;
}

let overwritesSoFar = 0;

/** Of two overwrites at once the higher key wins, so one client's keys ascend. */
const ascendingName = (): string => (overwritesSoFar++).toString(36).padStart(5, "0") + randomID(11);

/** An actor's numbers that have receipts: what each comes to, and what to store for it. No effect is in any of them. */
export class Tallies {
  readonly receipts: Receipts;
  /** Maximum hit points without effects, for a type whose levels or items can move it. */
  basis: number | null = null;

  constructor(
    owner: string,
    private readonly stored: ActorValues,
    private readonly holder: Holder,
  ) {
    this.receipts = new Receipts(owner, stored.ledger);
  }

  get names(): TallyName[] {
    return Object.keys(this.holder.tallyBounds) as TallyName[];
  }

  /** A card from this time or earlier may have had its receipt dropped. */
  get expired(): number {
    return this.stored.ledger.expired;
  }

  /** A tank that has never been drawn on is full. */
  storedValue(name: TallyName): number {
    const unset = name === "fuel" ? this.holder.tallyBounds.fuel?.max : 0;
    return Number(getProperty(this.stored, TALLY_PATHS[name]) ?? unset);
  }

  /** How far maximum hit points have moved since their value was stored. */
  get #maxChange(): number {
    const { basis } = this.stored.hp;
    return basis === null || this.basis === null ? 0 : this.basis - basis;
  }

  #storedCounted(name: TallyName): Counted[] {
    return this.stored.ledger.counted[name] ?? [];
  }

  /** A number with every receipt counted, whoever wrote it. */
  of(name: TallyName, receipts = this.receipts): Tally {
    const bounds = this.holder.tallyBounds[name] ?? UNBOUNDED;
    const stored = this.storedValue(name);
    const value = name === "hp" ? keepingWounds(stored, this.#maxChange) : stored;
    return receipts.settle(name, { value, counted: this.#storedCounted(name) }, bounds);
  }

  /** Whether a stored number lacks a receipt, or includes one that has been undone. */
  #isBehind(name: TallyName, { counted }: Tally, receipts: Receipts): boolean {
    const kept = (lines: Counted[]) => lines.map(({ key }) => key).filter((key) => receipts.get(key));
    return !isSame(kept(this.#storedCounted(name)), kept(counted));
  }

  knockedOut(receipts = this.receipts, hp = this.of("hp", receipts)): boolean {
    if (hp.value > 0) return false;
    if (!this.#isBehind("hp", hp, receipts)) return this.stored.hp.knockedOut;
    return isKnockedOut(hp.counted, (key) => receipts.get(key)?.hit.nonLethal === true);
  }

  /** A number is only ever stored together with the list of what it includes. */
  #patchFor(name: TallyName, tally: Tally, receipts: Receipts): Patch {
    return {
      [pathOf(name)]: tally.value,
      [`system.ledger.counted.${name}`]: tally.counted,
      ...(name === "hp" && { "system.hp.basis": this.basis, "system.hp.knockedOut": this.knockedOut(receipts, tally) }),
    };
  }

  /** Stores each number that has fallen behind these receipts. */
  catchUp(receipts = this.receipts): Patch {
    const { value } = this.stored.hp;
    // Wounds that a smaller maximum has no room for stay stored, in case it grows again.
    const moved = this.#maxChange !== 0 && value + this.#maxChange > 0;
    const patches = this.names.map((name) => {
      const tally = this.of(name, receipts);
      const due = this.#isBehind(name, tally, receipts) || (name === "hp" && moved);
      return due ? this.#patchFor(name, tally, receipts) : {};
    });
    return Object.assign({}, ...patches);
  }

  /** Notes the present maximum, before a change that may move it. */
  noteBasis(): Patch {
    const unknown = this.basis !== null && this.stored.hp.basis === null;
    return unknown ? this.#patchFor("hp", this.of("hp"), this.receipts) : {};
  }

  /** What to add to an update that overwrites numbers: a receipt for each, and the list of what each includes. */
  overwritesIn(changes: object): Patch {
    const maxChange = (numberIn(changes, "system.hp.max") ?? this.stored.hp.max) - this.stored.hp.max;
    const { basis } = this.stored.hp;
    // A maximum that is typed leaves the value where it is.
    const patch: Patch = maxChange !== 0 && basis !== null ? { "system.hp.basis": basis + maxChange } : {};

    const hp = numberIn(changes, pathOf("hp"));
    const resets = hp === null ? [] : this.holder.resetBy(hp - this.of("hp").value);
    for (const name of this.names) {
      const value = numberIn(changes, pathOf(name)) ?? (resets.includes(name) ? 0 : null);
      if (value !== null)
        Object.assign(
          patch,
          this.#overwrite(
            name,
            name === "credits" ? value : Math.max(0, value),
            name === "hp" ? maxChange : 0,
            changes,
          ),
        );
    }
    return patch;
  }

  #overwrite(name: TallyName, value: number, maxChange: number, changes: object): Patch {
    const { min, max } = this.holder.tallyBounds[name] ?? UNBOUNDED;
    const seen = this.of(name);
    const after = clamp(value, min, max + maxChange);
    const amount = after - (name === "hp" && this.basis !== null ? keepingWounds(seen.value, maxChange) : seen.value);
    const key = this.receipts.keyFor(ascendingName(), 0);
    const line = { key, amount, moved: amount, before: seen.value, after };
    const counted = amount === 0 ? seen.counted : [...seen.counted, line];
    return {
      ...(amount !== 0 && { [`system.ledger.receipts.${key}`]: overwriteReceipt(name, amount, this.receipts) }),
      [pathOf(name)]: value,
      [`system.ledger.counted.${name}`]: counted,
      ...(name === "hp" && {
        "system.hp.basis": this.basis === null ? null : this.basis + maxChange,
        "system.hp.knockedOut": getProperty(changes, "system.hp.knockedOut") ?? (after === 0 && this.knockedOut()),
      }),
    };
  }
}
