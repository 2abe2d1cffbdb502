/** The stored shape of an actor's ledger. Inside a receipt there are only values and lists, so a second write replaces it whole. */

import { SHARES } from "../../rules/hits.js";
import {
  choice,
  count,
  decimal,
  flag,
  group,
  integer,
  list,
  map,
  optionalChoice,
  text,
  type Values,
} from "../fields.js";

/** One stored field, or one status, that a change sets. Values are JSON, and blank is a key that is not there. */
const editSchema = () => ({
  /** Blank for the actor itself. */
  item: text(),
  path: text(),
  before: text(),
  after: text(),
});
export type Edit = Values<typeof editSchema>;

/** An item or an Active Effect that a change brings or takes away. A `stocked` one exists for as long as there is any of it. */
const itemSchema = () => ({
  id: text(),
  presence: choice(["stocked", "added", "removed"], "stocked"),
  isEffect: flag(),
  /** The document as JSON, for whoever has to create it. */
  data: text(),
});
export type ItemChange = Values<typeof itemSchema>;

/** Everything that an action does to one actor. */
export const changeSchema = () => ({
  /** A tally is one of the actor's own numbers, or the id of a stack of items. */
  amounts: list(group({ tally: text(), amount: integer() })),
  edits: list(group(editSchema())),
  items: list(group(itemSchema())),
  /** Names something that may happen only once. Of two changes with one claim, the first to land is granted. */
  claim: text(),
  /** The uuid of the actor who is to get what this change takes. */
  receiver: text(),
  note: text(),
  /** The id of the user who asked for it, if that is not its writer. */
  askedBy: text(),
  /** Its credits are no draw, and may leave a debt. */
  mayOwe: flag(),
  /** How damage or healing was applied. The share is blank for any other change. */
  hit: group({
    share: optionalChoice(SHARES),
    internal: flag(),
    saved: flag(),
    nonLethal: flag(),
    stabilises: flag(),
  }),
});
export type Change = Values<typeof changeSchema>;

export const emptyChange = (): Change => ({
  amounts: [],
  edits: [],
  items: [],
  claim: "",
  receiver: "",
  note: "",
  askedBy: "",
  mayOwe: false,
  hit: { share: "", internal: false, saved: false, nonLethal: false, stabilises: false },
});

const receiptSchema = () => ({
  ...changeSchema(),
  /** Higher than that of every receipt that its writer had seen. */
  order: count(),
  time: count(),
  /** By the world's clock. */
  date: decimal(),
  user: text(),
  /** When its card was posted, or 0 if it has none. */
  cardTime: count(),
  /** It draws on a stock or makes a claim, so it must be granted or refused. */
  needsVerdict: flag(),
  typed: flag(),
  /** For a typed value, the key of the last typed value that its writer had seen. */
  follows: text(),
});
export type StoredReceipt = Values<typeof receiptSchema>;

export const countedField = () =>
  list(group({ key: text(), amount: integer(), moved: integer(), before: integer(), after: integer() }));

export const ledgerSchema = () => ({
  receipts: map(group(receiptSchema())),
  /** These three are by a receipt's key. They are apart from it, so that writing it again leaves them alone. */
  granted: map(flag()),
  refused: map(flag()),
  /** Its writer has more to do: a verdict, items, statuses or a delivery. */
  open: map(flag()),
  /** For each tally, the receipts that its stored number includes. */
  counted: map(countedField()),
  /** The time of the newest card whose receipt has been dropped. */
  expired: count(),
});
export type StoredLedger = Values<typeof ledgerSchema>;

/** Each number that has receipts, and its path under `system`. */
export const TALLY_PATHS = {
  hp: "hp.value",
  credits: "credits",
  strain: "strain.value",
  xp: "xp",
  careNights: "careNights",
  roundsDown: "dying.rounds",
  torched: "effort.torched",
  fights: "ammo.fights",
  fuel: "fuel.value",
} as const;
export type TallyName = keyof typeof TALLY_PATHS;

/** The amounts that are of credits or items, of which nobody may draw more than is there. */
export const stockIn = ({ amounts, mayOwe }: Change): Change["amounts"] =>
  amounts.filter(({ tally }) => (tally === "credits" ? !mayOwe : !(tally in TALLY_PATHS)));
