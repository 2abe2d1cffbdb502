import { Refusal } from "../../rules/refusal.js";
import type { Card, CardModels, CardOf } from "../../state/card.js";
import type { Click } from "../click.js";
import type { Feature } from "../feature.js";
import type { CardView } from "./blocks.js";

/** `key` is the id of a row, or blank for the whole card. */
export type CardActions<Of> = Record<string, (card: Of, key: string, click: Click) => unknown>;

/** The buttons that the frame handles, for every type. */
export type FrameAction = "undo" | "finish" | "decline" | "rules" | "find" | "open" | "shut" | "unfold";

/** How a type of card is drawn, and what its buttons do. */
export interface CardPresenter<Of, Action extends string = string> {
  view(card: Of): CardView<Action | FrameAction>;
  actions: Record<Action, CardActions<Of>[string]>;
}

/** Checks that a view has no button that its table lacks. */
export const cardPresenter = <Of, Action extends string = never>(
  view: (card: Of) => CardView<NoInfer<Action> | FrameAction>,
  actions: CardPresenter<NoInfer<Of>, Action>["actions"],
): CardPresenter<Of> => ({ view, actions });

export interface CardType<Type extends Card["type"]> {
  model: CardModels[Type];
  presenter: CardPresenter<CardOf<Type>>;
  undo?(card: CardOf<Type>, key: string): Promise<void>;
}

type AnyCardType = CardType<Card["type"]>;

const types = new Map<Card["type"], AnyCardType>();

export function registerCards(cards: NonNullable<Feature["cards"]>): void {
  for (const [type, declared] of Object.entries(cards)) {
    types.set(type as Card["type"], declared as AnyCardType);
    Object.assign(CONFIG.ChatMessage.dataModels, { [type]: declared.model });
  }
}

export const cardTypes = (): Card["type"][] => [...types.keys()];

export const presenterOf = ({ type }: Card): CardPresenter<Card> | undefined => types.get(type)?.presenter;

/** What a card's Undo does. */
export async function undoCard(card: Card, key = ""): Promise<void> {
  const declared = types.get(card.type);
  if (!declared?.undo) throw new Refusal("nothingToUndo");
  await declared.undo(card, key);
}
