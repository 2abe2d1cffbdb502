import { sum } from "../../rules/modifiers.js";
import { type Bounds, type Entry, settle, type Tally } from "../../rules/tally.js";
import { type Change, emptyChange, type StoredLedger, type StoredReceipt, type Waiting } from "./schema.js";

export interface Receipt extends StoredReceipt {
  key: string;
  /** Names what was done, such as a card's row. Everyone who does that thing uses the same name. */
  name: string;
  /** Counts from 0 for each name. An even revision does the change, and an odd one undoes it. */
  revision: number;
}

type Verdict = "granted" | "refused" | "waiting";

export const isUndo = ({ revision }: Pick<Receipt, "revision">): boolean => revision % 2 === 1;

export const amountOf = ({ amounts }: Change, tally: string): number =>
  sum(amounts.map((one) => (one.tally === tally ? one.amount : 0)));

function readKey(key: string): Pick<Receipt, "key" | "name" | "revision"> {
  const [, name = "", revision] = key.split("_");
  return { key, name, revision: Number(revision) };
}

/** A name can come from a card that a macro wrote, and a dot in a key would be read as a path. */
const safe = (name: string): string => name.replace(/[^a-z\d-]/gi, "");

type Stored = Pick<StoredLedger, "receipts" | "granted" | "refused" | "open" | "waiting">;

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
      this.all.toSorted((a, b) => a.revision - b.revision),
      ({ name }) => name,
    );
    for (const receipt of this.all) {
      for (const tally of new Set(receipt.amounts.map((one) => one.tally)))
        this.#byTally.set(tally, [...this.touching(tally), receipt]);
    }
  }

  /** Starts each of the actor's own keys. */
  get prefix(): string {
    return `${this.owner}_`;
  }

  isOwn(key: string): boolean {
    return key.startsWith(this.prefix);
  }

  keyFor(name: string, revision: number): string {
    return `${this.prefix}${safe(name)}_${revision}`;
  }

  get nextOrder(): number {
    return (this.all.at(-1)?.order ?? 0) + 1;
  }

  /** These receipts as they will be once a write has landed. */
  with(more: Partial<Stored>): Receipts {
    const { receipts, granted, refused, open, waiting } = this.stored;
    return new Receipts(this.owner, {
      receipts: { ...receipts, ...more.receipts },
      granted: { ...granted, ...more.granted },
      refused: { ...refused, ...more.refused },
      open: { ...open, ...more.open },
      waiting: { ...waiting, ...more.waiting },
    });
  }

  /** Every receipt of a name, by revision. */
  named(name: string): Receipt[] {
    return this.#byName.get(safe(name)) ?? [];
  }

  get(key: string): Receipt | undefined {
    return this.named(readKey(key).name).find((receipt) => receipt.key === key);
  }

  touching(tally: string): Receipt[] {
    return this.#byTally.get(tally) ?? [];
  }

  /** A grant wins over a refusal, because the client that granted it may already have delivered. */
  verdictOn({ key, needsVerdict }: Receipt): Verdict {
    if (!needsVerdict || this.stored.granted[key]) return "granted";
    return this.stored.refused[key] ? "refused" : "waiting";
  }

  isOpen({ key }: Receipt): boolean {
    return this.stored.open[key] === true;
  }

  /** What the receipt's plan has left for other owners to carry out. */
  waitingOn({ key }: Receipt): Waiting | undefined {
    return this.stored.waiting[key];
  }

  /** A name's latest revision that has not been refused. It may still be waiting for its verdict. */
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

  /**
   * The `exclusive` value for the next change of a topic. It names the topic's last finished change, so two clients
   * that act at once use the same value. An undo names the receipt that it `undoes`, finished or not.
   */
  nextExclusive(topic: string, undoes?: Receipt): string {
    const last = this.all.findLast(
      (one) =>
        one.exclusive.startsWith(`${topic} `) &&
        this.verdictOn(one) === "granted" &&
        (one === undoes || !this.isOpen(one)),
    );
    return `${topic} ${last?.key ?? "first"}`;
  }

  /** A negative delta counts until it is refused, and a positive one once it is granted, so nothing is spent twice. */
  #counts(receipt: Receipt, amount: number): boolean {
    const inForce = (one: Receipt, takes: boolean) =>
      takes ? this.verdictOn(one) !== "refused" : this.verdictOn(one) === "granted";
    const undone = this.named(receipt.name).some(
      (later) => later.revision > receipt.revision && inForce(later, amount > 0),
    );
    return !undone && inForce(receipt, amount < 0);
  }

  /** The newest overwrite, and the chain of those that it follows. Any other was made at the same time, and has lost. */
  #winningOverwrites(tally: string): Set<string> {
    const overwrites = this.touching(tally).filter(({ overwrite }) => overwrite);
    const winners = new Set(overwrites.slice(-1).map(({ key }) => key));
    for (const { key, follows } of overwrites.toReversed()) if (winners.has(key)) winners.add(follows);
    return winners;
  }

  /** Brings a stored tally up to date with these receipts, and with `others` that are stored elsewhere. */
  settle(tally: string, stored: Tally, bounds: Bounds, others: Entry[] = []): Tally {
    const touching = this.touching(tally);
    const winners = this.#winningOverwrites(tally);
    const entries = touching.flatMap((receipt) => {
      const { key, order, overwrite, late } = receipt;
      const amount = amountOf(receipt, tally);
      const counts = overwrite ? winners.has(key) : this.#counts(receipt, amount);
      return counts ? [{ key, order, amount, backdated: overwrite || late }] : [];
    });
    const standing = new Set(entries.map(({ key }) => key));
    const isUndone = (key: string) => {
      if (standing.has(key) || !this.isOwn(key)) return false;
      const receipt = this.get(key);
      // One client can drop a receipt just as another undoes it.
      return receipt
        ? touching.includes(receipt)
        : (this.latest(readKey(key).name)?.revision ?? 0) > readKey(key).revision;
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
  overwrite: false,
  late: false,
  prints: [],
  follows: "",
});

/** An overwrite is stored as a delta from the value that its writer saw, so changes that the writer missed still count. */
export function overwriteReceipt(tally: string, difference: number, receipts: Receipts): StoredReceipt {
  const change = { ...emptyChange(), amounts: [{ tally, amount: difference }] };
  const follows = receipts.touching(tally).findLast(({ overwrite }) => overwrite)?.key ?? "";
  return { ...receiptFor(change, receipts), overwrite: true, follows };
}

/** The name of a receipt that has a card starts with the card's id. */
export const planIdOf = ({ name }: Pick<Receipt, "name">): string => name.split("-")[0] ?? "";

/** The next revision that does a change, or with a parity of 1, undoes it. */
export function nextRevision(receipts: readonly Receipt[], parity: 0 | 1): number {
  const next = Math.max(-1, ...receipts.map(({ revision }) => revision)) + 1;
  return next % 2 === parity ? next : next + 1;
}
