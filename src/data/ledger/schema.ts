/** The stored shape of an actor's ledger. A receipt holds only values and lists, so a second write replaces it whole. */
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
import { subjectSchema } from "../subject.js";

/** One stored field, or one status, that a change sets. Values are JSON, and blank is a key that is not there. */
const editSchema = () => ({
  /** Blank for the actor itself. */
  item: text(),
  path: text(),
  before: text(),
  after: text(),
});

export type Edit = Values<typeof editSchema>;

/** Starts the path of an edit that switches a status. */
export const STATUS_PATH = "statuses.";

/** An item or an Active Effect that a change adds or removes. A `stocked` item exists while its quantity is above 0. */
const itemSchema = () => ({
  id: text(),
  presence: choice(["stocked", "added", "removed"], "stocked"),
  isEffect: flag(),
  /** The document as JSON. A closed receipt keeps it only if the item has gone, because Undo must create it again. */
  data: text(),
});

export type ItemChange = Values<typeof itemSchema>;

/** Everything that an action does to one actor. */
const changeSchema = () => ({
  /** Deltas. A tally is one of the actor's own numbers, or the id of a stack of items. */
  amounts: list(group({ tally: text(), amount: integer() })),
  edits: list(group(editSchema())),
  items: list(group(itemSchema())),
  /** Of two changes with the same value here, only the first to land is granted. */
  exclusive: text(),
  /** What the change puts to use: the ids of items, the id of the card that it takes from or follows, or a turn at the odd credit. */
  uses: list(text()),
  /** The uuid of the actor who is to get what this change takes. */
  receiver: text(),
  note: text(),
  /** Where an open jump has taken a ship, for its account. */
  arrival: text(),
  /** The id of the user who asked for the change, if that is not its writer. */
  askedBy: text(),
  /** The table has not been told of it, so a session's page leaves it out. */
  secret: flag(),
  /** The change may leave a debt, so its credits are not a draw. */
  mayOwe: flag(),
  /** How damage or healing was applied. The share is blank for any other change. */
  hit: group({
    share: optionalChoice(SHARES),
    internal: flag(),
    saved: flag(),
    nonLethal: flag(),
    stabilises: flag(),
    systemDie: count(),
  }),
});

export type Change = Values<typeof changeSchema>;

export const emptyChange = (): Change => ({
  amounts: [],
  edits: [],
  items: [],
  exclusive: "",
  uses: [],
  receiver: "",
  note: "",
  arrival: "",
  askedBy: "",
  secret: false,
  mayOwe: false,
  hit: { share: "", internal: false, saved: false, nonLethal: false, stabilises: false, systemDie: 0 },
});

/** One actor's part in a plan. */
export const stepSchema = () => ({
  ...subjectSchema(),
  /** Follows the plan's id in the name of the step's receipt. It may be blank. */
  key: text(),
  change: group(changeSchema()),
  /** The step is for someone else's actor, and waits for that actor's owner. */
  waits: flag(),
  /** The order that its receipt would have had when the step was planned. */
  order: count(),
});

export type StoredStep = Values<typeof stepSchema>;

/** The parts of a plan that wait for their owners. */
const waitingSchema = () => ({ steps: list(group(stepSchema())), seconds: count() });

export type Waiting = Values<typeof waitingSchema>;

const receiptSchema = () => ({
  ...changeSchema(),
  /** Higher than the order of every receipt that its writer had seen, unless it is `late`. */
  order: count(),
  /** It has waited for its owner, and counts as if it had come when it was planned. */
  late: flag(),
  time: count(),
  /** By the world's clock. */
  date: decimal(),
  user: text(),
  /** When its plan began, or 0 if it has none. */
  cardTime: count(),
  /** It is a draw or is exclusive, so it must be granted or refused. */
  needsVerdict: flag(),
  /** It records a number that was typed or written outright. */
  overwrite: flag(),
  /** For an overwrite, the key of the last overwrite that its writer had seen. */
  follows: text(),
  /** The fingerprint of each stack that it brought, as that stack arrived. */
  prints: list(text()),
});

export type StoredReceipt = Values<typeof receiptSchema>;

/** What the account remembers of a receipt that has been dropped. */
const accountLineSchema = () => ({
  order: count(),
  time: count(),
  date: decimal(),
  user: text(),
  note: text(),
  arrival: text(),
  credits: integer(),
  cardTime: count(),
  secret: flag(),
  overwrite: flag(),
  undone: flag(),
});

export type AccountLine = Values<typeof accountLineSchema>;

export const ledgerSchema = () => ({
  receipts: map(group(receiptSchema())),
  /** These four are by a receipt's key. They are stored apart, so that writing the receipt again leaves them alone. */
  granted: map(flag()),
  refused: map(flag()),
  /** The receipt's writer has more to do: a verdict, items, statuses or a delivery. */
  open: map(flag()),
  waiting: map(group(waitingSchema())),
  /** For each tally, the receipts that its stored number includes. */
  counted: map(list(group({ key: text(), amount: integer(), moved: integer(), before: integer(), after: integer() }))),
  /** The latest `cardTime` among the receipts that have been dropped. */
  expired: count(),
  /** By the key of the receipt that each line stands for. */
  account: map(group(accountLineSchema())),
  /** The credits of lines that are older still, for each 30 days. */
  sums: map(integer()),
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

/** The deltas of credits and items. Taking either is a draw, which is refused if there is not enough. */
export const stockIn = ({ amounts, mayOwe }: Change): Change["amounts"] =>
  amounts.filter(({ tally }) => (tally === "credits" ? !mayOwe : !(tally in TALLY_PATHS)));

export const needsVerdict = (change: Change): boolean =>
  change.exclusive !== "" || stockIn(change).some(({ amount }) => amount < 0);
