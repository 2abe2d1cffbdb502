/** What every card has beside its own view: a medallion, lines that open, and answers that fold into it. */

import type { Face } from "../../foundry/faces.js";
import { t } from "../../foundry/text/i18n.js";
import { referencesOf } from "../../state/answers.js";
import { decline, runCard } from "../../state/card-plans.js";
import { type Card, cardWithId } from "../../state/card.js";
import { isVoid } from "../../state/rows.js";
import { openRules } from "../open.js";
import { type Button, iconButton, type Maybe, present } from "../widgets.js";
import type { Block, CardView, Entry } from "./blocks.js";
import { isFolded, unfold } from "./folding.js";
import { troubleBlock } from "./plan-blocks.js";
import { type CardPresenter, type FrameAction, presenterOf, undoCard } from "./registry.js";
import { findToken } from "./tokens.js";

export type FramedView = CardView<string> & { face?: Face };

/** The lines that this viewer has opened or shut. */
const opened = new Map<string, boolean>();

const lineKey = (card: Card, key: string): string => `${card.id} ${key}`;

export const FRAME_ACTIONS: CardPresenter<Card, FrameAction>["actions"] = {
  undo: (card, key) => undoCard(card, key),
  finish: runCard,
  decline,
  rules: (_card, page) => openRules(page),
  find: (_card, uuid) => findToken(uuid),
  open: (card, key) => opened.set(lineKey(card, key), true),
  shut: (card, key) => opened.set(lineKey(card, key), false),
  unfold,
};

/** The row that asked has already said how it came out, so the answer leaves out its verdict. */
function answerBlock(id: string): Maybe<Block<string>> {
  const card = cardWithId(id);
  const view = card?.isContentVisible && presenterOf(card)?.view(card);
  if (!card || !view) return null;
  const blocks = present(...view.blocks.filter((block) => !("verdict" in block)), troubleBlock(card));
  const tools = present<Button<string>>(
    ...(view.tools ?? []).map((tool) => ({ ...tool, text: "" })),
    isFolded(card) && iconButton("unfold", t("Card.unfold"), "turn-down", id),
  );
  return { answer: { id, blocks, tools } };
}

function filled(card: Card, blocks: readonly Block<string>[]): Block<string>[] {
  const fill = (entry: Entry<string>): Entry<string> => ({
    ...entry,
    blocks: filled(card, entry.blocks),
    open: opened.get(lineKey(card, entry.key)) ?? entry.open ?? false,
  });
  return present(
    ...blocks.map((block) => {
      if ("answer" in block) return answerBlock(block.answer.id);
      if ("verdict" in block && isVoid(card) && !card.system.startsLater)
        return { verdict: { ...block.verdict, tone: "dim" as const } };
      return "entries" in block ? { entries: block.entries.map(fill) } : block;
    }),
  );
}

export function framed(card: Card): FramedView {
  const view = card.isContentVisible && presenterOf(card)?.view(card);
  const asked = referencesOf(card);
  if (!view) return { title: t("Card.secret"), blocks: [], watches: asked };
  return {
    ...view,
    face: card.system.face,
    blocks: present(...filled(card, view.blocks), troubleBlock(card)),
    tools: present(...(view.tools ?? []), view.rules && iconButton("rules", t("Card.rules"), "book", view.rules)),
    watches: [
      ...(view.watches ?? []),
      ...Object.values(card.system.replies).map((reply) => reply.card),
      ...card.system.plan.steps.map(({ uuid }) => uuid),
      ...asked,
    ],
  };
}
