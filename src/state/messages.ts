import type { StoredStep } from "../data/ledger/schema.js";
import { gmIds, idOf } from "../data/lookup.js";
import type { PartOf, StoredData } from "../data/patch.js";
import type { RollMode } from "../foundry/compat.js";
import { isHidden, publicFace, subjectOf } from "../foundry/map/names.js";
import type { Figure } from "../foundry/map/tokens.js";
import { SYSTEM_ID } from "../foundry/system.js";
import { t } from "../foundry/text/i18n.js";
import { factsText, inertHtml } from "../foundry/text/labels.js";
import { Refusal } from "../rules/refusal.js";
import { carrierOf } from "./answers.js";
import { authorOwns, type Card, type CardOf, everyCard, isCard } from "./card.js";
import { create, remove, unlessBeaten, update } from "./documents.js";
import { progressOf } from "./progress.js";

/** Both generations store a mode as these two fields, though they name their helpers for it differently. */
function audience(mode: RollMode): { whisper: (string | null)[]; blind: boolean } {
  const gms = gmIds();
  return { whisper: { public: [], gm: gms, blind: gms, self: [game.user.id] }[mode], blind: mode === "blind" };
}

function speakerFor(figure: Figure | undefined): object {
  if (!figure) return { alias: game.user.name };
  const { actor, token } = figure;
  return { actor: actor.id, token: token?.id ?? null, scene: token?.parent?.id ?? null, alias: subjectOf(figure).name };
}

export interface Posting {
  mode: RollMode;
  speaker?: Figure | undefined;
  rolls?: readonly object[];
  id?: string;
  /** For a card that must exist only once, however many clients post it. */
  onceKey?: string | undefined;
  /** The ids of the earlier throws that the roll uses up. */
  carried?: readonly string[] | undefined;
  /** Who else may read a private card. */
  readers?: readonly string[];
  /** The weapon of an attack, where animation modules look for it. */
  weapon?: { id: string | null; uuid: string };
}

type CardData<Type extends Card["type"]> = PartOf<StoredData<CardOf<Type>>>;

/** A key that the schema lacks does not compile, even in a spread or a variable. */
type Exactly<Given, Allowed> = Given & Record<Exclude<keyof Given, keyof Allowed>, never>;

/** A card that is ready to be posted. */
export interface NewCard<Type extends Card["type"]> extends Posting {
  type: Type;
  system: object;
}

export const newCard = <Type extends Card["type"], Given extends CardData<Type>>(
  type: Type,
  system: Exactly<Given, CardData<Type>> & CardData<Type>,
  posting: Posting,
): NewCard<Type> => ({ ...posting, type, system });

/** Sets travel as lists. */
const asJson = (data: object): object =>
  JSON.parse(JSON.stringify(data, (_key, value: unknown) => (value instanceof Set ? [...value] : value)));

/** The text that is stored with a card. Everyone's browser receives it, so that of a secret card says nothing. */
function contentOf(data: object): string {
  const card: unknown = new ChatMessage.implementation(foundry.utils.deepClone(data));
  if (!isCard(card)) return "";
  const itemId = foundry.utils.getProperty(card, `flags.${SYSTEM_ID}.itemId`);
  const text = card.whisper.length > 0 ? t("Card.secret") : factsText(...card.system.summary);
  return `<p${typeof itemId === "string" ? ` data-item-id="${itemId}"` : ""}>${inertHtml(text)}</p>`;
}

/** The first card to arrive with this key, from someone who could have posted it for the same speaker. */
function firstPosted({ onceKey, speaker }: Posting): unknown {
  const counts = (card: Card) => (speaker ? authorOwns(card, speaker.actor.uuid) : card.author?.isGM);
  return (onceKey ? everyCard() : []).find(
    (card) => card.system.onceKey === onceKey && counts(card) && progressOf(card) !== "failed",
  );
}

/** Why a card cannot stand, if another has got in before `own`. */
function beatenTo(card: Posting, own?: unknown): Refusal | null {
  if ((firstPosted(card) ?? own) !== own) return new Refusal("alreadyPosted");
  return card.carried?.some((id) => (carrierOf(id) ?? own) !== own) ? new Refusal("alreadyCarried") : null;
}

/**
 * Creates the message, and fires none of our hooks. Of two cards with one key or one carried throw, the later is deleted again and refused.
 * A fixed id would not do, because Foundry may let the second message overwrite the first.
 */
export async function createCard<Type extends Card["type"]>(
  card: NewCard<Type>,
  steps: readonly StoredStep[] = [],
): Promise<CardOf<Type>> {
  const { type, system, mode, speaker, rolls = [], id, onceKey, carried = [], readers = [], weapon } = card;
  const early = beatenTo(card);
  if (early) throw early;
  // An animation plays for everyone, so a secret or hidden attack names no item.
  const shown = mode === "public" &&
    !(speaker && isHidden(speaker)) &&
    weapon?.id && { itemId: weapon.id, itemUuid: weapon.uuid };

  const { whisper, blind } = audience(mode);
  const data = {
    type,
    system: asJson({ ...system, steps, onceKey, carried, ...(speaker && { face: publicFace(speaker) }) }),
    rolls: rolls.map((roll) => JSON.stringify(roll)),
    speaker: speakerFor(speaker),

    whisper: [...new Set([...whisper, ...readers])],
    blind,
    ...(id && { _id: id }),
    flags: { core: { canPopout: true }, ...(shown && { [SYSTEM_ID]: shown }) },
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
  };
  const [made] = await create<CardOf<Type>>(ChatMessage.implementation, [{ ...data, content: contentOf(data) }], {
    keepId: id !== undefined,
  });
  if (!made) throw new Refusal("notSaved");
  const late = beatenTo(card, made);
  if (!late) return made;
  await remove(made);
  throw late;
}

/** Changes a card's data, and with `rolls` its dice too. Lists are replaced whole. */
export async function updateCard<Of extends Card, Given extends PartOf<StoredData<Of>>>(
  card: Of,
  system: Exactly<Given, StoredData<Of>> & PartOf<StoredData<Of>>,
  rolls?: readonly string[],
): Promise<void> {
  const isGone = () => !game.messages.has(idOf(card));
  const changes = { system: asJson(system), ...(rolls && { rolls }) };
  const content = contentOf(foundry.utils.mergeObject(card.toObject(), changes));
  await unlessBeaten(update(card, { ...changes, content }), isGone);
  if (isGone()) throw new Refusal("cardDeleted");
}
