import { currentRollMode, ROLL_MODES, type RollMode, toRollMode } from "../foundry/compat.js";
import { announce } from "../foundry/hooks.js";
import { type Figure, subjectOf } from "../foundry/map/tokens.js";
import { SYSTEM_ID } from "../foundry/system.js";
import { t } from "../foundry/text/i18n.js";
import { Refusal } from "../rules/refusal.js";
import type { Card, CardOf } from "./card.js";

export interface ModeOption {
  /** Who sees the card. By default, whatever the user has picked in the chat log. */
  mode?: RollMode | undefined;
}

export function modeFrom({ mode }: ModeOption): RollMode {
  const known = mode === undefined ? currentRollMode() : toRollMode(mode);
  if (!known) throw new Refusal("notAChoice", { value: String(mode), choices: ROLL_MODES.join(", ") });
  return known;
}

/** The mode that keeps a new card as secret as an existing message. */
export function modeOf({ whisper, blind, isAuthor }: ChatMessage.Implementation): RollMode {
  if (whisper.length === 0) return "public";
  if (blind) return "blind";
  return isAuthor && whisper.every((id) => id === game.user.id) ? "self" : "gm";
}

/** Both generations store a mode as these two fields, though they name their helpers for it differently. */
function audience(mode: RollMode): { whisper: (string | null)[]; blind: boolean } {
  const gms = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  return { whisper: { public: [], gm: gms, blind: gms, self: [game.user.id] }[mode], blind: mode === "blind" };
}

function speakerFor(figure: Figure | undefined): object {
  if (!figure) return { alias: game.user.name };
  const { actor, token } = figure;
  return { actor: actor.id, token: token?.id ?? null, scene: token?.parent?.id ?? null, alias: subjectOf(figure).name };
}

interface Posting {
  mode: RollMode;
  speaker?: Figure | undefined;
  rolls?: readonly object[];
  /** For a card whose id had to be written somewhere first. */
  id?: string;
  /** The weapon of an attack, where animation modules look for it. */
  weapon?: { id: string | null; uuid: string };
}

interface MessageClass {
  create(data: object, options: object): Promise<unknown>;
}

export async function postCard<Type extends Card["type"]>(
  type: Type,
  system: object,
  posting: Posting,
): Promise<CardOf<Type>> {
  const { mode, speaker, rolls = [], id, weapon } = posting;
  // An animation plays for everyone, so a secret attack names no item.
  const shown = mode === "public" && weapon?.id && { itemId: weapon.id, itemUuid: weapon.uuid };
  const summary = foundry.utils.escapeHTML(
    mode === "public" ? game.i18n.localize(`TYPES.ChatMessage.${type}`) : t("Card.secret"),
  );
  const data = {
    type,
    system,
    rolls: rolls.map((roll) => JSON.stringify(roll)),
    speaker: speakerFor(speaker),
    content: shown ? `<p data-item-id="${shown.itemId}">${summary}</p>` : `<p>${summary}</p>`,
    ...audience(mode),
    ...(id && { _id: id }),
    ...(shown && { flags: { [SYSTEM_ID]: shown } }),
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
  };
  const messages: MessageClass = ChatMessage.implementation;
  const card = await messages.create(data, { keepId: id !== undefined });
  if (!card) throw new Refusal("notSaved");
  if (rolls.length > 0) announce("roll", card);
  return card as CardOf<Type>;
}
