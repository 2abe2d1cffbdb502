import { sum } from "../../rules/modifiers.js";
import { type Bounds, type Entry, settle, type Tally } from "../../rules/tally.js";
import { type Change, emptyChange, type StoredLedger, type StoredReceipt } from "./schema.js";

export interface Receipt extends StoredReceipt {
  key: string;
  /** Names what was done, such as a card's row. Whoever does the same thing writes the same name. */
  name: string;
  /** A name's receipts are numbered from 0: even ones do it, and odd ones undo it. */
  turn: number;
}

type Verdict = "granted" | "refused" | "waiting";

export const isUndo = ({ turn }: Pick<Receipt, "turn">): boolean => turn % 2 === 1;

export const amountOf = ({ amounts }: Change, tally: string): number =>
  sum(amounts.map((one) => (one.tally === tally ? one.amount : 0)));

function readKey(key: string): Pick<Receipt, "key" | "name" | "turn"> {
  const [, name = "", turn] = key.split("_");
  return { key, name, turn: Number(turn) };
}

/** A name can come from a card that a macro wrote, and a dot in a key would be read as a path. */
const safe = (name: string): string => name.replace(/[^a-z\d-]/gi, "");

type Stored = Pick<StoredLedger, "receipts" | "granted" | "refused" | "open">;

/** An actor's own receipts. Each key starts with a hash of its uuid, so a copy or a token ignores those that it inherits. */
export class Receipts {
  /** Oldest first. */
  readonly all: Receipt[];
  readonly #byName: Map<string, Receipt[]>;
  readonly #byTally = new Map<string, Receipt[]>();

  constructor(
    private readonly owner: string,
    private readonly stored: Stored,
  ) {
    this.all = Object.entries(stored.receipts)
      .flatMap(([key, receipt]) => (this.isOwn(key) ? [{ ...receipt, ...readKey(key) }] : []))
      .sort((a, b) => a.order - b.order || (a.key < b.key ? -1 : 1));
    this.#byName = Map.groupBy(
      this.all.toSorted((a, b) => a.turn - b.turn),
      ({ name }) => name,
    );
    for (const receipt of this.all) {
      for (const tally of new Set(receipt.amounts.map((one) => one.tally)))
        this.#byTally.set(tally, [...this.touching(tally), receipt]);
    }
  }

  isOwn(key: string): boolean {
    return key.startsWith(`${this.owner}_`);
  }

  keyFor(name: string, turn: number): string {
    return `${this.owner}_${safe(name)}_${turn}`;
  }

  get nextOrder(): number {
    return (this.all.at(-1)?.order ?? 0) + 1;
  }

  /** These receipts as they will be once a write has landed. */
  with(more: Partial<Stored>): Receipts {
    const { receipts, granted, refused, open } = this.stored;
    return new Receipts(this.owner, {
      receipts: { ...receipts, ...more.receipts },
      granted: { ...granted, ...more.granted },
      refused: { ...refused, ...more.refused },
      open: { ...open, ...more.open },
    });
  }

  /** Every receipt of a name, by turn. */
  named(name: string): Receipt[] {
    return this.#byName.get(safe(name)) ?? [];
  }

  get(key: string): Receipt | undefined {
    return this.named(readKey(key).name).find((receipt) => receipt.key === key);
  }

  touching(tally: string): Receipt[] {
    return this.#byTally.get(tally) ?? [];
  }

  /** A grant wins over a refusal, because whoever granted it may already have delivered. */
  verdictOn({ key, needsVerdict }: Receipt): Verdict {
    if (!needsVerdict || this.stored.granted[key]) return "granted";
    return this.stored.refused[key] ? "refused" : "waiting";
  }

  isOpen({ key }: Receipt): boolean {
    return this.stored.open[key] === true;
  }

  /** The last word on a name, which may still be waiting for its verdict. */
  latest(name: string): Receipt | undefined {
    return this.named(name).findLast((receipt) => this.verdictOn(receipt) !== "refused");
  }

  /** The receipt that shows something as done, unless it has been undone. */
  standing(name: string): Receipt | undefined {
    const latest = this.named(name).findLast((receipt) => this.verdictOn(receipt) === "granted");
    return latest && !isUndo(latest) ? latest : undefined;
  }

  stands(receipt: Receipt): boolean {
    return this.standing(receipt.name) === receipt;
  }

  /** The claim of a change that follows the last finished one of a topic. An undo follows what it `undoes`, finished or not. */
  nextClaim(topic: string, undoes?: Receipt): string {
    const last = this.all.findLast(
      (one) =>
        one.claim.startsWith(`${topic} `) && this.verdictOn(one) === "granted" && (one === undoes || !this.isOpen(one)),
    );
    return `${topic} ${last?.key ?? "first"}`;
  }

  /** Whatever takes counts until it is refused, and whatever gives counts once it is granted. So nothing is spent twice. */
  #counts(receipt: Receipt, amount: number): boolean {
    const inForce = (one: Receipt, takes: boolean) =>
      takes ? this.verdictOn(one) !== "refused" : this.verdictOn(one) === "granted";
    const undone = this.named(receipt.name).some((later) => later.turn > receipt.turn && inForce(later, amount > 0));
    return !undone && inForce(receipt, amount < 0);
  }

  /** The newest typed value and those that it follows. Any other was typed at the same time, and has lost. */
  #winningTyped(tally: string): Set<string> {
    const typed = this.touching(tally).filter((receipt) => receipt.typed);
    const winners = new Set(typed.slice(-1).map(({ key }) => key));
    for (const { key, follows } of typed.toReversed()) if (winners.has(key)) winners.add(follows);
    return winners;
  }

  /** Brings a stored tally up to date with these receipts, and with `others` that are stored elsewhere. */
  settle(tally: string, stored: Tally, bounds: Bounds, others: Entry[] = []): Tally {
    const touching = this.touching(tally);
    const winners = this.#winningTyped(tally);
    const entries = touching.flatMap((receipt) => {
      const { key, order, typed } = receipt;
      const amount = amountOf(receipt, tally);
      return (typed ? winners.has(key) : this.#counts(receipt, amount)) ? [{ key, order, typed, amount }] : [];
    });
    const standing = new Set(entries.map(({ key }) => key));
    const isUndone = (key: string) => {
      if (standing.has(key) || !this.isOwn(key)) return false;
      const receipt = this.get(key);
      // One client can drop a receipt just as another undoes it.
      return receipt ? touching.includes(receipt) : (this.latest(readKey(key).name)?.turn ?? 0) > readKey(key).turn;
    };
    return settle(stored, [...entries, ...others], isUndone, bounds);
  }
}

/** A new receipt for a change, written by this user now. */
export const receiptFor = (change: Change, receipts: Receipts): StoredReceipt => ({
  ...change,
  order: receipts.nextOrder,
  time: Date.now(),
  date: game.time.worldTime,
  user: game.user.id,
  cardTime: 0,
  needsVerdict: false,
  typed: false,
  follows: "",
});

/** The receipt of a typed value. It adds the difference, so it stands over what its writer saw and over nothing else. */
export function typedReceipt(tally: string, difference: number, receipts: Receipts): StoredReceipt {
  const change = { ...emptyChange(), amounts: [{ tally, amount: difference }] };
  const follows = receipts.touching(tally).findLast(({ typed }) => typed)?.key ?? "";
  return { ...receiptFor(change, receipts), typed: true, follows };
}
