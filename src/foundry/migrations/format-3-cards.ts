/** In format 3 every card keeps its plan in the same fields. One from format 1 has no plan, so it is too old to undo. */
import type { Subject } from "../../data/subject.js";
import { fixedId, pileIdFor } from "../../rules/hash.js";
import { DAY_SECONDS } from "../../rules/time.js";
import { leave, listIn, partOf, rename, type Source, takeOut } from "./source.js";

/** What a loot card or a shop held, before it had a pile. */
export interface OldStock {
  goods: { id: string; name: string; data: string; quantity: number | null }[];
  credits: number;
  moves: Record<string, { to: Subject; takes: { good: string; quantity: number }[]; credits: number }>;
  delivered: Record<string, boolean>;
  returned: Record<string, boolean>;
  closed: boolean;
}

export interface CardLeftovers {
  stock: OldStock;
  /** The clock has made the card's move. */
  hasMovedClock: boolean;
  /** It is a voyage whose crew's steps are blank. */
  hasCrewRows: boolean;
}

export const oldGoodsId = (cardId: unknown, good: unknown): string => fixedId(String(cardId), String(good));

const pileSubjectOf = (cardId: unknown): Subject => ({
  uuid: `Actor.${pileIdFor(String(cardId))}`,
  name: "",
  hidden: false,
});

function addStep(system: Source, step: Subject & { key: string; waits?: boolean }): void {
  const steps = listIn(system, "steps");
  if (!steps.some(({ key }) => key === step.key)) system.steps = [...steps, step];
}

const endUnless = (system: Source, isAlive: unknown, ending: string): unknown => isAlive || (system.ending ??= ending);

function moveStock(system: Source, source: Source): void {
  if (!("goods" in system)) return;
  const stock = takeOut(system, "goods", "credits", "moves", "delivered", "returned");
  const goods = listIn(stock, "goods");
  if (goods.length === 0 && !stock.credits) return;
  system.holder = pileSubjectOf(source._id).uuid;
  leave(source, "stock", { ...stock, closed: system.closed });
  if (source.type === "shop") system.limited = goods.some(({ quantity }) => quantity !== null);
  else addStep(system, { ...pileSubjectOf(source._id), key: "pile" });
}

/** By type. Each does nothing unless it finds a key that only the old shape has. */
const CONVERSIONS: Record<string, (system: Source, source: Source) => void> = {
  report(system) {
    if (!("undone" in system)) return;
    endUnless(system, !takeOut(system, "undone").undone, "undone");
    endUnless(system, !system.undoable || listIn(system, "steps").length > 0, "expired");
    for (const section of listIn(system, "sections")) takeOut(section, "level", "changed");
  },
  ammo(system) {
    if (!("previousCard" in system)) return;
    takeOut(system, "previousCard");
    endUnless(system, listIn(system, "steps").length > 0, "expired");
    for (const gun of listIn(system, "guns")) takeOut(gun, "before");
  },
  morale(system) {
    if (!("marked" in system)) return;
    const { marked, markedAt } = takeOut(system, "marked", "markedAt", "before");
    rename(system, "offer", "prompt");
    if (markedAt) system.startedAt = markedAt;
    endUnless(system, Boolean(marked) === Boolean(markedAt), marked ? "expired" : "undone");
  },
  transfer(system) {
    if (!("state" in system)) return;
    const { item, itemName, amount, state, started } = takeOut(
      system,
      "item",
      "itemName",
      "amount",
      "state",
      "started",
    );
    Object.assign(system, item ? { goods: [{ id: item, name: itemName, quantity: amount }] } : { credits: amount });
    if (started) system.startedAt = started;
    endUnless(system, state !== "declined", started ? "undone" : "declined");
    endUnless(system, state !== "done" || started, "expired");
  },
  seat(system) {
    const { state = "open" } = takeOut(system, "state");
    endUnless(system, state === "open", state === "done" ? "expired" : "declined");
  },
  voyage(system, source) {
    if (!("time" in system)) return;
    const { passes, passed } = partOf(takeOut(system, "time"), "time");
    system.seconds = passes ? Number(system.days) * DAY_SECONDS : 0;
    leave(source, "hasMovedClock", passed);
    leave(source, "hasCrewRows", true);
    for (const row of listIn<Source & Subject>(system, "crew")) {
      const key = String(takeOut(row, "id").id);
      addStep(system, { ...row, key, waits: true });
    }
  },
  loot(system, source) {
    moveStock(system, source);
    takeOut(system, "name", "terms", "maxTl", "closed");
  },
  shop: moveStock,
  throw: (system) => rename(system, "purpose", "occasion"),
  claim(system) {
    if (!("takes" in system)) return;
    const { offer, takes } = takeOut(system, "offer", "takes");
    const goods = listIn({ takes }, "takes").map(({ good, quantity }) => ({ id: oldGoodsId(offer, good), quantity }));
    Object.assign(system, { source: offer, from: pileSubjectOf(offer), goods: system.goods ?? goods });
    endUnless(system, !system.refusal, "declined");
  },
};

export function cardToFormat3(source: Source): void {
  const system = partOf(source, "system");
  const type = String(source.type);
  // A module's message has a shape of its own.
  if (type === "base" || type.includes(".")) return;

  const { from = 0, to = 0 } = partOf(takeOut(system, "clock"), "clock");
  if (from !== to) {
    system.seconds = Number(to) - Number(from);
    leave(source, "hasMovedClock", true);
  }
  for (const [index, step] of listIn(system, "steps").entries()) {
    if (!("claim" in partOf(step, "change"))) continue;
    step.key = `step${index}`;
    rename(partOf(step, "change"), "claim", "exclusive");
  }
  CONVERSIONS[type]?.(system, source);
}
