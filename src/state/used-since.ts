/** The one answer to "has it been used since?". An Undo is refused if it would take back what is no longer there. */
import { fingerprint } from "../data/items/identity.js";
import { amountOf, type Receipt } from "../data/ledger/receipts.js";
import { type Edit, stockIn, type TallyName } from "../data/ledger/schema.js";
import { lastCopyOf, stockOf } from "../data/ledger/stock.js";
import { type AnyActor, creditsOf, idOf, isCharacter, isPerson } from "../data/lookup.js";
import { nameOf } from "../foundry/map/names.js";
import { xpForLevel } from "../rules/classes.js";
import { sum } from "../rules/modifiers.js";
import { Refusal } from "../rules/refusal.js";
import type { Counted } from "../rules/tally.js";
import { dealtSince } from "./dealt-since.js";
import { editAt, PLACE_PATH, reversed, valueNow } from "./edits.js";
import { arrivalsOf } from "./items.js";

type Check = (actor: AnyActor, done: readonly Receipt[]) => Refusal | false | undefined;

const gained = (done: readonly Receipt[], tally: string): number => sum(done.map((one) => amountOf(one, tally)));

function laterThan({ system: { receipts } }: AnyActor, done: readonly Receipt[]): Receipt[] {
  const first = Math.min(...done.map(({ order }) => order));
  return receipts.all.filter((one) => one.order >= first && !done.includes(one) && receipts.stands(one));
}

/** The first of these receipts, as a tally has counted it. */
const lineOf = ({ system }: AnyActor, done: readonly Receipt[], tally: TallyName): Counted | undefined =>
  system.tallies.of(tally).counted.find(({ key }) => done.some((one) => one.key === key));

/** Income may be taken back into the debt that it lessened, and no deeper. */
const creditsSpent: Check = (actor, done) => {
  const income = gained(done, "credits");
  const debt = Math.min(0, lineOf(actor, done, "credits")?.before ?? 0);
  return income > 0 && creditsOf(actor) - income < debt && new Refusal("noLongerHas", { name: nameOf(actor) });
};

const stacksGone: Check = (actor, done) => {
  const ids = done.flatMap(stockIn).flatMap(({ tally }) => (tally === "credits" ? [] : tally));
  const isLost = (id: string) => !actor.items.has(id) && !lastCopyOf(id, actor.system.receipts);
  const isShort = (id: string) => gained(done, id) > stockOf(actor, id).value;
  return ids.some((id) => isLost(id) || isShort(id)) && new Refusal("noLongerHas", { name: nameOf(actor) });
};

const itemsUsed: Check = (actor, done) => {
  const used = laterThan(actor, done).flatMap(({ uses }) => uses);
  const prints = done.flatMap((receipt) => receipt.prints);
  const item = done
    .flatMap((receipt) => (receipt.prints.length > 0 ? arrivalsOf(actor, receipt) : []))
    .find((stack) => used.includes(idOf(stack)) || !prints.includes(fingerprint(stack._source, idOf(stack))));
  return item && new Refusal("usedSince", { item: item.name });
};

const dealtThere: Check = (actor, done) => dealtSince(actor, done, laterThan(actor, done));

/** A bill that was paid off may have been added again under the same id. */
const billReplaced: Check = (actor, done) =>
  done.some(({ edits }) =>
    edits.some((edit) => edit.path.endsWith(".left") && edit.after === "0" && valueNow(actor, edit) !== "0"),
  ) && new Refusal("billReplaced", { name: nameOf(actor) });

const fuelBurnt: Check = (actor, done) =>
  actor.type === "starship" &&
  gained(done, "fuel") > actor.system.tank.value &&
  new Refusal("fuelBurnt", { name: nameOf(actor) });

const healingSpent: Check = (actor, done) => {
  const { before = 0, moved = 0 } = lineOf(actor, done, "hp") ?? {};
  const { value } = actor.system.hp;
  return before > 0 && value > 0 && value <= moved && new Refusal("healingSpent", { name: nameOf(actor) });
};

const effortSpent: Check = (actor, done) => {
  const freed = done.flatMap(({ edits }) => edits).filter(({ path }) => path.startsWith("system.effort.committed."));
  const needed = freed.length + gained(done, "torched");
  return (
    isPerson(actor) && actor.system.effortPool.value < needed && new Refusal("effortSpent", { name: nameOf(actor) })
  );
};

const xpSpent: Check = (actor, done) => {
  if (!isCharacter(actor)) return false;
  const { xp, level } = actor.system;
  const hasLevelled = laterThan(actor, done).some((one) => editAt(one, { item: "", path: "system.level" }));
  const needed = xpForLevel(level);
  return (
    hasLevelled &&
    xp >= needed &&
    xp - gained(done, "xp") < needed &&
    new Refusal("xpSpent", { name: nameOf(actor), level })
  );
};

/** The fields that an Undo must be able to put back, by the start of their path. */
const GUARDED_FIELDS = [
  ["system.lastVoyage", "laterVoyage"],
  ["system.ammo.lastCard", "notLatest"],
  ["system.cargo.", "lotChanged"],
  [PLACE_PATH, "shipMovedSince"],
  ["system.fares.", "fareChanged"],
  ["system.bills.job-", "jobChanged"],
  ["system.abilitySpent", "abilitySpentAgain"],
] as const;

const fieldsChanged: Check = (actor, done) => {
  const stuck = done.flatMap((receipt) =>
    receipt.edits.filter((edit) => !editAt({ edits: reversed(actor, receipt) }, edit)),
  );
  const [, reason] = GUARDED_FIELDS.find(([start]) => stuck.some(({ path }) => path.startsWith(start))) ?? [];
  return reason && new Refusal(reason, { name: nameOf(actor) });
};

const isLowering = ({ path, before, after }: Edit): boolean =>
  path.endsWith(".spent") && Number(after) < Number(before);

/** Rounds and uses that have been refilled cannot be given back, and nor can a refill that has been drawn on. */
const countersMoved: Check = (actor, done) => {
  const isOutOfRange = ({ item, path, after }: Edit) => {
    const magazine = foundry.utils.getProperty(actor.items.get(item) ?? {}, "system.ammo.magazine");
    return (
      path.endsWith(".spent") &&
      (Number(after) < 0 || (path === "system.ammo.spent" && Number(after) > Number(magazine)))
    );
  };
  const refills = laterThan(actor, done)
    .flatMap(({ edits }) => edits)
    .filter(isLowering);
  const wasRefilled = (edit: Edit) => isLowering(edit) && editAt({ edits: refills }, edit);
  const stuck = done
    .flatMap((receipt) => reversed(actor, receipt))
    .find((edit) => isOutOfRange(edit) || wasRefilled(edit));
  return stuck && new Refusal("countMoved", { item: actor.items.get(stuck.item)?.name ?? "" });
};

const CHECKS = [
  fieldsChanged,
  countersMoved,
  creditsSpent,
  stacksGone,
  itemsUsed,
  dealtThere,
  billReplaced,
  fuelBurnt,
  healingSpent,
  effortSpent,
  xpSpent,
];

/** Refuses if undoing these receipts of one actor, all together, would take back something that has been used. */
export function mustBeUnused(actor: AnyActor, done: readonly Receipt[]): void {
  for (const check of CHECKS) {
    const refusal = check(actor, done);
    if (refusal) throw refusal;
  }
}
