import { formatNumber, t } from "../../foundry/text/i18n.js";
import { choiceName, diceText, factsText, modifierName } from "../../foundry/text/labels.js";
import { total } from "../../rules/modifiers.js";
import { type CardOf, mayEdit } from "../../state/card.js";
import { isVoid } from "../../state/rows.js";
import { type Block, buttons, type CardView, note, rollBlock } from "../../ui/cards/blocks.js";
import { type CardActions, cardPresenter, type FrameAction } from "../../ui/cards/registry.js";
import { type Button, iconButton, type Line, present } from "../../ui/widgets.js";
import {
  consequenceBlocks,
  newTargets,
  riderLines,
  rolledLabel,
  rowEntry,
  takeBackTool,
  watchedRows,
  wholeCardBlocks,
} from "../rows/index.js";
import { ROW_ACTIONS } from "../throws/index.js";
import { retargetPayload } from "./actions.js";

const RULE_PAGES: Record<string, string> = {
  technique: "psionics",
  sustainedFire: "ships-under-fire",
  hazard: "armour",
  damage: "armour",
  firstAid: "bodies",
  execution: "more-fights",
};

/** More dice than this would bury the card, so only their total is shown. */
const MOST_DICE_SHOWN = 12;

function factsOf({ system: { occasion, facts } }: CardOf<"effect">): string {
  const [first, second] = facts;
  if (!first || !second) return "";
  if (occasion === "technique") return factsText(`${modifierName(first)} ${first.value}`, t(`Choice.${second.key}`));
  return t("Card.sustainedFacts", { minutes: first.value, tl: second.value });
}

const ACTIONS = {
  ...ROW_ACTIONS,
  retarget: async (card, _key, click) => retargetPayload(card, await newTargets(click, { one: card.system.isForOne })),
} satisfies CardActions<CardOf<"effect">>;

type Action = keyof typeof ACTIONS | FrameAction;

function targetBlocks(card: CardOf<"effect">, rolled: string): Block<Action>[] {
  const rows = card.system.knownRows;
  if (rows.length > 1)
    return [{ entries: rows.map((row) => rowEntry(card, row, consequenceBlocks(card, row, rolled))) }];
  return rows.flatMap((row) => [
    { verdict: { text: row.target.name, tone: "info", uuid: row.target.uuid } },
    ...consequenceBlocks(card, row, rolled),
  ]);
}

function payloadView(card: CardOf<"effect">): CardView<Action> {
  const { occasion, name, description, payload, modifiers, knownRows, hasPayload } = card.system;
  const [roll] = card.rolls;
  const rolled = rolledLabel(payload, diceText(payload.formula, total(modifiers)));
  const fewDice = roll && roll.dice.flatMap(({ results }) => results).length <= MOST_DICE_SHOWN;
  const untargeted = hasPayload && knownRows.length === 0;
  const summary = present<Line>(
    rolled && { label: rolled, value: formatNumber(payload.amount) },
    ...riderLines({ payload, saved: null }),
  );
  return {
    title: name || t(`Occasion.${occasion}`),
    tag:
      payload.deals === "damage" && payload.weaponClass && !payload.fells
        ? choiceName("weaponClass", payload.weaponClass)
        : name && t(`Occasion.${occasion}`),
    img: card.system.img,
    rules: RULE_PAGES[occasion] ?? "",
    tools: present<Button<Action>>(
      takeBackTool(card),
      hasPayload &&
        !payload.fells &&
        mayEdit(card) &&
        !isVoid(card) &&
        iconButton("retarget", t("Card.retarget"), "crosshairs"),
    ),
    watches: watchedRows(card),
    blocks: present<Block<Action>>(
      note(factsOf(card)),
      description && { html: description },
      fewDice && rollBlock(roll, modifiers, payload.amount),
      untargeted && { lines: summary },
      untargeted &&
        buttons(
          mayEdit(card) && !isVoid(card) && { action: "retarget", icon: "crosshairs", label: t("Card.addTargets") },
        ),
      ...targetBlocks(card, rolled),
      ...wholeCardBlocks(card),
    ),
  };
}

export const payloadPresenter = cardPresenter(payloadView, ACTIONS);
