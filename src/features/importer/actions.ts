import type { AnyActor } from "../../data/lookup.js";
import { t } from "../../foundry/text/i18n.js";
import { inertHtml } from "../../foundry/text/labels.js";
import { withHitBonus } from "../../import/shared/hit-bonus.js";
import type { ActorRecord, ItemRecord, Problem } from "../../import/shared/record.js";
import { create } from "../../state/documents.js";
import { mustCreateActors } from "../../state/guards.js";
import { goodAtForWorld, skillsForWorld } from "./skills.js";

/** Each batch redraws the whole actor directory, so a longer import takes larger batches, not more of them. */
const MOST_BATCHES = 5;
const SMALLEST_BATCH = 25;

/** Reads markup as text. A parsed document runs no script and loads nothing. */
export function textOf(markup: string): string {
  const { body } = new DOMParser().parseFromString(
    markup.replace(/<\/(p|div|li|h\d|tr)>|<br\s*\/?>/gi, "$&\n"),
    "text/html",
  );
  for (const hidden of body.querySelectorAll("script, style")) hidden.remove();
  return body.textContent.trim();
}

/** Plain paragraphs, in which no imported roll or link comes alive. */
function inert(markup: string, label = "", secret = false): string {
  const lines = `${label && `${label}: `}${textOf(markup)}`.split("\n").filter((line) => line.trim());
  const html = lines.map((line) => `<p>${inertHtml(line.trim())}</p>`).join("");
  return html && (secret || /class=["'][^"']*\bsecret\b/.test(markup))
    ? `<section class="secret">${html}</section>`
    : html;
}

export const itemName = ({ name, nameKey = "attack" }: ItemRecord): string =>
  name.trim() || t(`Import.names.${nameKey}`);

export const actorName = ({ name, type }: ActorRecord): string =>
  name.trim() || game.i18n.localize(`TYPES.Actor.${type}`);

export const problemText = ({ reason, details }: Problem): string => t(`Import.problem.${reason}`, details);

function dataOf(record: ActorRecord): object {
  const { type, img, system, items, leftovers } = record;
  return {
    name: actorName(record),
    type,
    ...(img && { img }),
    system: {
      ...system,
      ...(type === "character" && { skills: skillsForWorld(record) }),
      ...(Array.isArray(system.goodAt) && { goodAt: goodAtForWorld(system.goodAt) }),
      notes: leftovers.map(({ label, text, secret }) => inert(text, label, secret)).join(""),
    },
    items: items.map((item) => ({
      name: itemName(item),
      type: item.type,
      ...(item.img && { img: item.img }),
      system: { ...withHitBonus(item), description: inert(item.description ?? "") },
    })),
  };
}

export interface Imported {
  actors: AnyActor[];
  warnings: string[];
}

/** Always makes new actors, so a second run overwrites nothing. */
export async function createImported(
  records: readonly ActorRecord[],
  onProgress: (done: number) => void = () => {},
): Promise<Imported> {
  mustCreateActors();
  const result: Imported = { actors: [], warnings: [] };
  const size = Math.max(SMALLEST_BATCH, Math.ceil(records.length / MOST_BATCHES));
  for (let start = 0; start < records.length; start += size) {
    const batch = records.slice(start, start + size);
    const made = await create<AnyActor>(Actor.implementation, batch.map(dataOf));
    const refused = batch.map(actorName).filter((name) => !made.some((actor) => actor.name === name));
    result.actors.push(...made);
    result.warnings.push(...refused.map((name) => t("Import.problem.notCreated", { name })));
    onProgress(start + batch.length);
  }
  return result;
}
