import type { AnyActor } from "../data/lookup.js";
import { subjectOf } from "../foundry/map/names.js";
import { figureOf } from "../foundry/map/tokens.js";
import type { Modifier } from "../rules/modifiers.js";
import { type NewCard, newCard, type Posting } from "./messages.js";

/** A card that lists what has happened to one actor. Each line's key names a sentence under `Report`. */
export function reportOn(
  actor: AnyActor,
  report: { occasion: string; lines: Modifier[]; folded?: Modifier[]; count?: number; undoable?: boolean },
  posting: Posting,
): NewCard<"report"> {
  const { lines, ...rest } = report;
  const speaker = figureOf(actor);
  return newCard("report", { ...rest, sections: [{ ...subjectOf(speaker), lines }] }, { ...posting, speaker });
}
