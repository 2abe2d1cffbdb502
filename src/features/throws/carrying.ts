import { actorAt, type AnyActor, everyActor, ownersOf } from "../../data/lookup.js";
import { nameOf } from "../../foundry/map/names.js";
import { figuresOf } from "../../foundry/map/tokens.js";
import { attempt, inform } from "../../foundry/notify.js";
import { signed, t } from "../../foundry/text/i18n.js";
import { Refusal } from "../../rules/refusal.js";
import { carriedDm } from "../../rules/throws.js";
import { carrierOf } from "../../state/answers.js";
import { type Card, type CardOf, cardWithId, isCard } from "../../state/card.js";
import { change } from "../../state/change.js";
import type { Draft } from "../../state/draft.js";
import { isMine } from "../../state/watchers.js";
import { actingFigures, type Click } from "../../ui/click.js";
import { whom } from "../../ui/whom.js";
import { heldBy, mustBeCarriable } from "./carried.js";

/** A player's client cannot count a throw that it is not shown. */
function mustBeKnownTo(actor: AnyActor, { whisper, blind, author }: CardOf<"throw">): void {
  const players = ownersOf(actor).filter(({ isGM }) => !isGM);
  if (whisper.length > 0 && players.some((user) => blind || (user !== author && !whisper.includes(user.id))))
    throw new Refusal("secretCarry", { name: nameOf(actor) });
}

const forget = (draft: Draft, id: string): void => draft.remove(`carrying.${id}`, { removed: true });

/** For the user's selected token or character, or else for whoever threw it. */
export async function pickUp(card: CardOf<"throw">, click: Click): Promise<void> {
  const thrower = figuresOf(actorAt(card.system.subject.uuid) ?? []);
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

/** Drops the throws that a roll has used, so that deleting its card does not bring them back. */
export async function dropUsed(message: Card): Promise<void> {
  // A jump may yet be undone, and a contest that waits for its second side deleted unanswered.
  if (message.type === "voyage" || message.system.question?.type === "opposed") return;
  for (const actor of everyActor().filter(({ isOwner }) => isOwner))
    for (const id of heldBy(actor)) if (carrierOf(id) === message) await dropCarried(actor, id);
}

export function onCardPosted(message: unknown, _options: object, userId: string): void {
  if (isCard(message) && message.system.carried.length > 0 && (isMine(userId) || game.user.isActiveGM))
    attempt(() => dropUsed(message));
}
