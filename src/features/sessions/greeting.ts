import { type Character, isCharacter, isUnbuilt, listedActors } from "../../data/lookup.js";
import { roll, throwDice } from "../../foundry/dice/rolling.js";
import { ThrowRoll } from "../../foundry/dice/rolls.js";
import { figureOf } from "../../foundry/map/tokens.js";
import { t } from "../../foundry/text/i18n.js";
import { BLANK_THROW } from "../../rules/throw-spec.js";
import { DEFAULT_TARGET } from "../../rules/throws.js";
import { mayCreateActors } from "../../state/guards.js";
import { newCard } from "../../state/messages.js";
import { post } from "../../state/post.js";
import { remember, remembered } from "../../state/user.js";
import type { Click } from "../../ui/click.js";
import { type Notice, showNotice } from "../../ui/notice.js";
import { openSheet } from "../../ui/open.js";
import { present } from "../../ui/widgets.js";
import { openBuilder } from "../builder/index.js";
import { NOTICE, rollThrow } from "../throws/index.js";

/** On a screen narrower than this, a full sheet would hide the map. */
const LAPTOP_WIDTH = 1500;

function ownCharacter(): Character | undefined {
  const own: unknown[] = [game.user.character, ...listedActors()];
  return own.filter(isCharacter).find(({ isOwner }) => isOwner);
}

async function tryThrow(character: Character | undefined, { mode }: Click): Promise<unknown> {
  if (character) return rollThrow(figureOf(character), NOTICE, { mode });
  const thrown = await roll(ThrowRoll, { dice: throwDice(), modifiers: [], target: DEFAULT_TARGET }, mode);
  const test = { ...BLANK_THROW, target: DEFAULT_TARGET, purpose: t("Greeting.purpose") };
  return post(newCard("throw", { test }, { mode, rolls: [thrown] }));
}

/** Greets a player who has never posted anything, once. */
export async function greet(): Promise<void> {
  if (game.user.isGM || remembered("greeted") || game.messages.some(({ isAuthor }) => isAuthor)) return;
  await remember("greeted", true);
  if (innerWidth < LAPTOP_WIDTH) await remember("smallCharacter", true);
  const character = ownCharacter();
  const mayBuild = character ? isUnbuilt(character) : mayCreateActors();
  await showNotice({
    title: t("Welcome.title"),
    text: t("Greeting.text"),
    choices: present<Notice["choices"][number]>(
      { label: t("Greeting.throw"), stays: true, run: (click: Click) => tryThrow(ownCharacter(), click) },
      mayBuild
        ? { label: t("Builder.open"), run: () => openBuilder(character) }
        : character && { label: t("Greeting.sheet"), run: () => openSheet(character) },
    ),
  });
}
