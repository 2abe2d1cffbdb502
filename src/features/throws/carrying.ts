import { actorAt, type AnyActor, everyActor, ownersOf } from "../../data/lookup.js";
import { hooks } from "../../foundry/hooks.js";
import { nameOf } from "../../foundry/map/names.js";
import { figuresOf } from "../../foundry/map/tokens.js";
import { attempt, inform } from "../../foundry/notify.js";
import { signed, t } from "../../foundry/text/i18n.js";
import { Refusal } from "../../rules/refusal.js";
import { carriedDm } from "../../rules/throws.js";
import { carrierOf } from "../../state/answers.js";
import { type Card, cardWithId, isCard } from "../../state/card.js";
import { change } from "../../state/change.js";
import type { Draft } from "../../state/draft.js";
import { progressOf } from "../../state/progress.js";
import { isMine } from "../../state/watchers.js";
import { actingFigures, type Click } from "../../ui/click.js";
import { whom } from "../../ui/whom.js";
import { type Button, iconButton } from "../../ui/widgets.js";
import { type Carried, effectOn, heldBy, mustBeCarriable } from "./carried.js";

/** A player's client cannot count a throw that it is not shown. */
function mustBeKnownTo(actor: AnyActor, { whisper, blind, author }: Card): void {
  const players = ownersOf(actor).filter(({ isGM }) => !isGM);
  if (whisper.length > 0 && players.some((user) => blind || (user !== author && !whisper.includes(user.id))))
    throw new Refusal("secretCarry", { name: nameOf(actor) });
}

const forget = (draft: Draft, id: string): void => draft.remove(`carrying.${id}`, { removed: true });

/** For the user's selected token or character, or else for whoever threw it. */
export async function pickUp(card: Card, click: Click): Promise<void> {
  const thrower = figuresOf(actorAt(effectOn(card)?.thrower.uuid ?? "") ?? []);
  const [{ actor }] = await whom(
    { role: "actors", one: true, suits: ({ isOwner }) => isOwner },
    actingFigures(click),
    thrower,
  );
  const { id, effect } = mustBeCarriable(card);
  mustBeKnownTo(actor, card);
  await change(actor, (draft) => {
    for (const old of heldBy(actor)) if (!cardWithId(old) || carrierOf(old)) forget(draft, old);
    draft.set(`carrying.${id}`, { removed: false });
  });
  inform(t("Card.nowCarries", { name: nameOf(actor), dm: signed(carriedDm([effect])) }));
}

export const dropCarried = (actor: AnyActor, id: string): Promise<unknown> =>
  change(actor, (draft) => forget(draft, id));

/** Drops the throws that a card has used, so that deleting the card does not bring them back. */
async function dropUsed(card: Card): Promise<void> {
  const isUsed = (id: string) => card.system.carried.includes(id) && (carrierOf(id) ?? card) === card;
  for (const actor of everyActor().filter(({ isOwner }) => isOwner))
    for (const id of heldBy(actor)) if (isUsed(id)) await dropCarried(actor, id);
}

/** An Undo gives help back, so what a card with an Undo has used is dropped only with that card.  */
const dropping = (keepsUntilDeleted: boolean) => (message: unknown, _options: object, userId: string) => {
  if (!isCard(message) || message.system.carried.length === 0) return;
  const isDue =
    message.system.steps.length > 0 === keepsUntilDeleted && !["failed", "undone"].includes(progressOf(message));
  if (isDue && (isMine(userId) || game.user.isActiveGM)) attempt(() => dropUsed(message));
};

export function watchCarried(): void {
  hooks.on("createChatMessage", dropping(false));
  hooks.on("deleteChatMessage", dropping(true));
}

/** Its DM would tell something of a hidden target. */
export function carryButton({ effect }: Carried, known: boolean): Button<"carry"> {
  const dm = known ? signed(carriedDm([effect])) : t("Card.itsEffect");
  return { ...iconButton("carry", t("Card.carryHint", { dm }), "link"), text: t("Card.carry", { dm }) };
}
