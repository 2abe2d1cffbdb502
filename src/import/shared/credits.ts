import { type ActorRecord, keep } from "./record.js";

/** Credits are cash less debt, whichever sign the debt is written with. The notes keep the two apart. */
export function setCredits(record: ActorRecord, cash: number, debt: number): void {
  record.system.credits = cash - Math.abs(debt);
  if (debt === 0) return;
  keep(record, "cash", `${cash}`);
  keep(record, "debt", `${debt}`);
}
