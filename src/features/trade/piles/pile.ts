/** Loot and a shop's stock live on a pile: an actor that their card shows, and that outlasts the card. */
import {
  type AnyActor,
  creditsOf,
  exists,
  idOf,
  isOurActor,
  isPile,
  PILE_FLAG,
  stacksOf,
} from "../../../data/lookup.js";
import { hooks } from "../../../foundry/hooks.js";
import { attempt } from "../../../foundry/notify.js";
import { iconPath, ICONS } from "../../../foundry/system.js";
import { t } from "../../../foundry/text/i18n.js";
import { fixedId, pileIdFor } from "../../../rules/hash.js";
import { Refusal } from "../../../rules/refusal.js";
import { cardWithId } from "../../../state/card.js";
import { create, remove, unlessBeaten } from "../../../state/documents.js";
import { openReceipts, returnedReceipts } from "../../../state/progress.js";
import { once } from "../../../state/queue.js";
import { takeBackReturned } from "../../../state/resume.js";
import { asActiveGm } from "../../../state/watchers.js";

const FOLDER_ID = fixedId("piles");

const MOST_GOODS = 200;

interface PileMark {
  /** The id of its card. */
  card: string;
  /** Its goods only show what a shop sells, and never run out. */
  isSample: boolean;
}

const markOf = (pile: AnyActor): PileMark => Object(foundry.utils.getProperty(pile, PILE_FLAG));

export function mustFitOnPile({ length }: readonly unknown[]): void {
  if (length > MOST_GOODS) throw new Refusal("tooManyGoods", { limit: MOST_GOODS });
}

/** Creates a card's pile, empty. Idempotent. */
export async function createPile(name: string, mark: PileMark, more: object = {}): Promise<AnyActor> {
  const id = pileIdFor(mark.card);
  if (game.user.isGM && !game.folders.has(FOLDER_ID)) {
    const folder = { _id: FOLDER_ID, name: t("Loot.folder"), type: "Actor" };
    await unlessBeaten(create(Folder.implementation, [folder], { keepId: true }), () => game.folders.has(FOLDER_ID));
  }
  const data = {
    _id: id,
    name,
    type: "npc",
    img: iconPath(ICONS.gear),
    system: { hue: "gold" },
    folder: FOLDER_ID,
    [PILE_FLAG]: mark,
    ...more,
  };
  if (!game.actors.has(id))
    await unlessBeaten(create(Actor.implementation, [foundry.utils.expandObject(data)], { keepId: true }), () =>
      game.actors.has(id),
    );
  const pile: unknown = game.actors.get(id);
  if (!isOurActor(pile)) throw new Refusal("notSaved");
  return pile;
}

function isSpent(pile: AnyActor): boolean {
  const { card, isSample } = markOf(pile);
  const isEmpty = creditsOf(pile) <= 0 && stacksOf(pile).every(({ system }) => system.quantity === 0);
  // A handover leaves a note, and what it has brought is no sample.
  const hasOnlySamples = isSample && pile.system.receipts.all.every(({ note }) => note === "");
  return !cardWithId(card) && (hasOnlySamples || isEmpty) && openReceipts(pile).length === 0;
}

const isSpentPile = (actor: unknown): actor is AnyActor => isOurActor(actor) && isPile(actor) && isSpent(actor);

/** The piles that this client has deleted. An Undo that was under way at the time may yet return goods to one. */
const cleared = new Set<AnyActor>();

async function restoreNeededPiles(): Promise<void> {
  for (const pile of cleared) {
    if (isSpent(pile) && returnedReceipts(pile).length === 0) continue;
    cleared.delete(pile);
    await takeBackReturned(await createPile(pile.name, markOf(pile), pile.toObject()));
  }
}

async function clearPile(pile: AnyActor): Promise<void> {
  await takeBackReturned(pile);
  if (!isSpent(pile)) return;
  await remove(pile);
  cleared.add(pile);
  await restoreNeededPiles();
}

/** Deletes each of these that is a pile with nothing in it and no card, and the folder with the last of them. */
export async function clearSpentPiles(actors: readonly unknown[]): Promise<void> {
  const spent = actors.filter(isSpentPile);
  for (const pile of spent) await once(`clear ${pile.id}`, () => unlessBeaten(clearPile(pile), () => !exists(pile)));
  const folder = spent.length > 0 && game.folders.get(FOLDER_ID);
  if (folder && folder.contents.length + folder.getSubfolders().length === 0)
    await once("clear piles", () => unlessBeaten(remove(folder), () => !game.folders.has(FOLDER_ID)));
}

export function watchPiles(): void {
  const clear = (actor: unknown) => {
    if (isSpentPile(actor)) asActiveGm(() => clearSpentPiles([actor]));
  };
  hooks.on("deleteChatMessage", (message: ChatMessage.Implementation) =>
    clear(game.actors.get(pileIdFor(idOf(message)))),
  );
  hooks.on("updateActor", clear);
  hooks.on("updateActor", () => attempt(restoreNeededPiles));
  hooks.on("deleteItem", ({ parent }: { parent: unknown }) => clear(parent));
}
