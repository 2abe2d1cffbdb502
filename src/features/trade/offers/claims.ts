import { type AnyActor, idOf } from "../../../data/lookup.js";
import { mustBeInWorld, subjectOf } from "../../../foundry/map/names.js";
import { figureOf } from "../../../foundry/map/tokens.js";
import { explain } from "../../../foundry/text/i18n.js";
import { sum } from "../../../rules/modifiers.js";
import { Refusal } from "../../../rules/refusal.js";
import { authorOwns, type CardOf, cardWithId, mayEdit } from "../../../state/card.js";
import { remove, unlessBeaten } from "../../../state/documents.js";
import { ownedActorAt } from "../../../state/guards.js";
import { postCard, updateCard } from "../../../state/post.js";
import { isOffer, type Offer } from "./goods.js";
import { mustBeOnOffer, take, type Wish } from "./moves.js";

/** A GM takes at once, and a player's claim waits for a GM's client. Only the GM gives out credits. */
export async function claim(card: Offer, actor: AnyActor, wanted: () => Omit<Wish, "to">): Promise<void> {
  mustBeInWorld(actor);
  const to = subjectOf(figureOf(actor));
  if (mayEdit(card)) return take(card, () => ({ [foundry.utils.randomID()]: { ...wanted(), to } }));
  if (!card.author?.isGM) throw new Refusal("notAuthor");
  const wish = { to, takes: wanted().takes };
  mustBeOnOffer(card, [wish]);
  await postCard("claim", { ...wish, offer: idOf(card) }, { mode: "gm", readers: [game.user.id] });
}

export const withdraw = (card: CardOf<"claim">): Promise<unknown> =>
  unlessBeaten(remove(card), () => !cardWithId(idOf(card)));

/** The GM's own card is the authority: a claim only says who wants which of its goods. */
export async function grant(card: CardOf<"claim">): Promise<void> {
  const { to, takes, offer: id } = card.system;
  const offer = cardWithId(id);
  try {
    if (!isOffer(offer) || !offer.author?.isGM || offer.whisper.length > 0) throw new Refusal("offerClosed");
    const actor = ownedActorAt(to);
    if (!authorOwns(card, to.uuid)) throw new Refusal("notOwner", { name: to.name });
    const wanted = [...Map.groupBy(takes, ({ good }) => good)].map(([good, own]) => ({
      good,
      quantity: sum(own.map(({ quantity }) => quantity)),
    }));
    await take(offer, () => ({
      [idOf(card)]: { to: subjectOf(figureOf(actor)), takes: wanted, askedBy: card.author?.id ?? "" },
    }));
    await withdraw(card);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (cardWithId(idOf(card))) await updateCard(card, { refusal: explain(error) });
  }
}
