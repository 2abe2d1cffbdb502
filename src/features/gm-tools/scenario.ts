import { type AnyActor, type ChartItem, isStarship, keyOf, packDocuments, worldDocument } from "../../data/lookup.js";
import { worldCharts } from "../../foundry/charts.js";
import { shippedMap } from "../../foundry/map/plans.js";
import { SYSTEM_ID } from "../../foundry/system.js";
import { t } from "../../foundry/text/i18n.js";
import { fixedId } from "../../rules/hash.js";
import { create, update } from "../../state/documents.js";
import { mustBeGm } from "../../state/guards.js";
import { once } from "../../state/queue.js";
import { place } from "../charts/index.js";

interface Collection {
  has(id: string): boolean;
  fromCompendium(document: never, options: { keepId: boolean }): object;
}

/** The data of a pack's entries that the world does not have yet. Ids are kept, so that a second run adds nothing. */
export async function missingFrom(world: Collection, name: string): Promise<object[]> {
  const documents = (await packDocuments(name)).filter(({ id }) => !world.has(id ?? ""));
  return documents.map((document) => world.fromCompendium(document as never, { keepId: true }));
}

/** Points the journal's links at the world's own copies, where there are any, so that nobody plays with an original. */
async function linkToWorld(): Promise<void> {
  const packLink = new RegExp(
    String.raw`(?<=@UUID\[)Compendium\.${SYSTEM_ID}\.(?:cast|characters|charts|scenario)\.([\w.]+)`,
    "g",
  );
  const journals = (await packDocuments("scenario")).flatMap(({ id }) => game.journal.get(id ?? "") ?? []);
  for (const page of journals.flatMap(({ pages }) => pages.contents)) {
    const stored = page.text.content ?? "";
    const content = stored.replace(packLink, (link, uuid: string) => (worldDocument(uuid) ? uuid : link));
    if (content !== stored) await update(page, { "text.content": content });
  }
}

/** The crew's ship, which every player owns, and where she is. */
const START = { ship: "kestrel", chart: "the-shallows", hex: "0405" };

/** Brings the first scenario, its map and chart, its cast and the ready characters into the world. Returns how many entries were new. */
export function importScenario(): Promise<number> {
  mustBeGm();
  return once("scenario", async () => {
    const actors = [...(await missingFrom(game.actors, "cast")), ...(await missingFrom(game.actors, "characters"))];
    const folder = fixedId("scenario");
    if (actors.length > 0 && !game.folders.has(folder))
      await create(Folder.implementation, [{ _id: folder, name: t("Scenario.folder"), type: "Actor" }], {
        keepId: true,
      });
    const made = await create<AnyActor>(
      Actor.implementation,
      actors.map((data) => ({
        ...data,
        folder,
        ...(keyOf(data) === START.ship && { ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } }),
      })),
      { keepId: true },
    );
    const journals = await create(JournalEntry.implementation, await missingFrom(game.journal, "scenario"), {
      keepId: true,
    });
    const map = await shippedMap("pad-nine");
    const scenes = await create<Scene.Implementation>(Scene.implementation, game.scenes.has(map._id) ? [] : [map], {
      keepId: true,
    });
    if (!game.scenes.some(({ active }) => active)) await scenes[0]?.activate();
    const charts = await create<ChartItem>(Item.implementation, await missingFrom(game.items, "charts"), {
      keepId: true,
    });
    const ship = made.filter(isStarship).find((one) => keyOf(one) === START.ship);
    const chart = worldCharts().find((one) => keyOf(one) === START.chart);
    if (ship && chart) await place(ship, chart, START.hex);
    await linkToWorld();
    return made.length + journals.length + scenes.length + charts.length;
  });
}
