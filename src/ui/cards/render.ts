import { idOf } from "../../data/lookup.js";
import { attempt } from "../../foundry/notify.js";
import { SYSTEM_ID } from "../../foundry/system.js";
import { type Card, cardWithId, isCard } from "../../state/card.js";
import { listenForLinks } from "../chat/links.js";
import { readClick } from "../click.js";
import { keepingFocus } from "../continuity.js";
import { blurAfterClick, focusIn } from "../keyboard.js";
import { hasCardTemplate, renderCardTemplate } from "../templates.js";
import { listenForTerms } from "../terms.js";
import { isFolded } from "./folding.js";
import { FRAME_ACTIONS, framed, type FramedView } from "./frame.js";
import { isUnderWay, UNDER_WAY } from "./plan-blocks.js";
import { type CardActions, presenterOf } from "./registry.js";
import { highlightOnHover } from "./tokens.js";
import { inheritFocus, listenForTyping } from "./typing.js";

/** One rendering of a card: in the log, a notification or a pop-out. */
interface Copy {
  card: Card;
  element: WeakRef<HTMLElement>;
  watches: string[];
  shown: string;
}

const copies = new Set<Copy>();

const lastViews = new WeakMap<Card, FramedView>();

/** By the id of a card, the dice of its answers that are still rolling. */
const awaited = new Map<string, Promise<unknown>>();

/** Keeps some cards as they look now, until the dice of the card that answers them have landed. */
export async function holdCards(ids: readonly string[], landing: Promise<void>): Promise<void> {
  const all = Promise.all([landing, ...ids.flatMap((id) => awaited.get(id) ?? [])]);
  for (const id of ids) awaited.set(id, all);
  await all;
  for (const id of ids) if (awaited.get(id) === all) awaited.delete(id);
  redrawCards(ids);
}

function draw(copy: Copy, element: HTMLElement): void {
  const { card } = copy;
  const view = (awaited.has(idOf(card)) && lastViews.get(card)) || framed(card);
  lastViews.set(card, view);
  // Nothing else would redraw a card whose writer has gone.
  if (isUnderWay(card)) setTimeout(() => redrawCards([idOf(card)]), UNDER_WAY);
  const focused = focusIn(element, "button")?.dataset;
  copy.watches = [card.id ?? "", ...(view.watches ?? [])];
  element.classList.toggle("st-folded", isFolded(card));
  // Most changes to an actor leave most of its cards as they are.
  const shown = JSON.stringify(view);
  if (shown === copy.shown) return;
  copy.shown = shown;
  keepingFocus(element, () => (element.innerHTML = renderCardTemplate({ ...view, inCard: true })));
  if (!focused) return;
  // Apply turns into Undo, so the keyboard falls back on the first button of the same row.
  const row = [...element.querySelectorAll("button")].filter(({ dataset }) => dataset.key === focused.key);
  (row.find(({ dataset }) => dataset.cardAction === focused.cardAction) ?? row[0])?.focus({ preventScroll: true });
}

/** Redraws our own element in each copy that shows one of these actors, tokens or cards. With none, in all. */
export function redrawCards(changed?: readonly string[]): void {
  for (const copy of copies) {
    const element = copy.element.deref();
    if (!element || !game.messages.has(copy.card.id ?? "")) copies.delete(copy);
    else if (changed?.some((key) => copy.watches.some((watched) => watched.includes(key))) ?? true) draw(copy, element);
  }
}

function onClick(event: MouseEvent, card: Card): void {
  const button = (event.target as Element).closest<HTMLElement>("[data-card-action]");
  if (!button) return;
  const { cardAction = "", key = "" } = button.dataset;
  blurAfterClick(event);
  // The first click has already swapped this button, perhaps for its opposite.
  if (event.detail > 1) return;
  attempt(async () => {
    const owner = cardWithId(button.closest<HTMLElement>("[data-answer]")?.dataset.answer ?? "") ?? card;
    const actions: CardActions<Card> = { ...presenterOf(owner)?.actions, ...FRAME_ACTIONS };
    await actions[cardAction]?.(owner, key, readClick(event));
    redrawCards([card.id ?? ""]);
  });
}

/** Fills a message that Foundry has just rendered. */
export function renderCard(card: unknown, message: HTMLElement): void {
  const content = message.querySelector(".message-content");
  // If the templates could not be fetched, a card shows the summary that is stored with it.
  if (!isCard(card) || !content || !presenterOf(card) || !hasCardTemplate()) return;
  const element = document.createElement("article");
  element.className = `${SYSTEM_ID} st-card`;
  const itemId = foundry.utils.getProperty(card, `flags.${SYSTEM_ID}.itemId`);
  if (card.isContentVisible && typeof itemId === "string") element.dataset.itemId = itemId;
  element.addEventListener("click", (event) => onClick(event, card));
  listenForLinks(element);
  listenForTerms(element);
  listenForTyping(element, card, () => redrawCards([idOf(card)]));
  highlightOnHover(element);
  const copy = { card, element: new WeakRef(element), watches: [], shown: "" };
  draw(copy, element);
  for (const other of copies) {
    const old = other.card === card && other.element.deref();
    if (old) inheritFocus(old, element);
  }
  copies.add(copy);
  content.replaceChildren(element);
}
