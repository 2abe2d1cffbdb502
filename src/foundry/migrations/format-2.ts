/** Format 1 kept receipts under `hp`, for hit points and Strain alone, and kept lists where format 2 has maps. */
import { STATUS_PATH } from "../../data/ledger/schema.js";
import { uuidKey } from "../../rules/hash.js";
import { isOneOf } from "../../rules/keys.js";
import { CONDITIONS } from "../../rules/people.js";
import { FOLLOWS_HP } from "../status-effects.js";
import { listIn, partOf, type Source, takeOut } from "./source.js";

interface OldReceipt extends Source {
  /** Healing is negative. */
  amount: number;
  strain: number;
  undoes: string;
  before: number;
  after: number;
  statusAdded: string;
  statusRemoved: string;
}

function receiptFrom(old: OldReceipt): Source {
  const { order, cardTime, user, share, internal, saved, nonLethal, statusAdded, statusRemoved } = old;
  const filed = { order, cardTime, user, time: cardTime };
  if (old.undoes) return filed;
  const amounts = [
    { tally: "hp", amount: -old.amount },
    { tally: "strain", amount: old.strain },
  ];
  const status = (id: string, on: boolean) =>
    id ? [{ item: "", path: STATUS_PATH + id, before: `${!on}`, after: `${on}` }] : [];
  return {
    ...filed,
    claim: "",
    amounts: amounts.filter(({ amount }) => amount),
    edits: [...status(statusAdded, true), ...status(statusRemoved, false)],
    hit: { share, internal, saved, nonLethal, stabilises: statusAdded === "frail" && old.before === 0 },
  };
}

/** What the ledger already has is newer, and stays. */
function moveReceipts(system: Source): void {
  const old = takeOut(partOf(system, "hp"), "receipts", "counted", "taken", "expired");
  const receipts: Record<string, OldReceipt> = Object(old.receipts);
  const { setProperty } = foundry.utils;
  if (Number(old.expired) > Number(partOf(system, "ledger").expired ?? 0))
    setProperty(system, "ledger.expired", old.expired);

  const keys = listIn<string>(old, "counted");
  const undone = keys.map((key) => receipts[key]?.undoes);
  const lines = keys.flatMap((key, index) => {
    const receipt = receipts[key];
    const isDue = receipt && !receipt.undoes && !undone.includes(key) && !(key in partOf(system, "ledger.receipts"));
    return isDue ? [{ ...receipt, key, taken: listIn<number>(old, "taken")[index] ?? 0 }] : [];
  });
  const counted = {
    hp: lines.map(({ key, amount, taken, before, after }) => ({ key, amount: -amount, moved: -taken, before, after })),
    strain: lines.map(({ key, strain }) => ({ key, amount: strain, moved: strain, before: 0, after: strain })),
  };
  for (const [tally, own] of Object.entries(counted)) {
    const path = `ledger.counted.${tally}`;
    const moved = own.filter(({ key, amount }) => amount && !listIn(system, path).some((line) => line.key === key));
    if (moved.length > 0) setProperty(system, path, [...moved, ...listIn(system, path)]);
  }
  for (const [key, receipt] of Object.entries(receipts))
    if (!(key in partOf(system, "ledger.receipts")))
      setProperty(system, `ledger.receipts.${key}`, receiptFrom(receipt));
}

/** In format 1 the status that followed from hit points had no mark. */
function markCondition(source: Source): void {
  for (const effect of partOf(source, "system.hp").value === 0 ? listIn(source, "effects") : []) {
    const [status, second] = listIn<string>(effect, "statuses");
    if (isOneOf(CONDITIONS, status) && !second) foundry.utils.setProperty(effect, FOLLOWS_HP, true);
  }
}

/** Format 1 had no jump rating, so its two stations are known by their power, mass and hardpoints. */
const STATION_HULLS = ["50,40,10", "125,75,30"];

export function actorToFormat2(source: Source): void {
  const system = partOf(source, "system");
  const { power, mass, hardpoints } = system;
  if ("received" in system && !("ledger" in system)) markCondition(source);
  if ("received" in system && STATION_HULLS.includes([power, mass, hardpoints].join())) system.jumpRating ??= 0;
  moveReceipts(system);

  const crew = partOf(system, "crew");
  for (const uuid of listIn<string>(takeOut(crew, "passengers"), "passengers"))
    crew.aboard = { [uuidKey(uuid)]: uuid, ...partOf(crew, "aboard") };

  const effort = partOf(system, "effort");
  for (const [index, { id, ...held }] of listIn(takeOut(effort, "commitments"), "commitments").entries())
    if (!id) effort.committed = { [`listed${index}`]: held, ...partOf(effort, "committed") };
}
