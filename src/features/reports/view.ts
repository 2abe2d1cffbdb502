import { actorAt, isCharacter } from "../../data/lookup.js";
import { formatNumber, plural, t } from "../../foundry/text/i18n.js";
import { characteristicName, listText, modifierName } from "../../foundry/text/labels.js";
import type { Modifier } from "../../rules/modifiers.js";
import { type CardOf, mayEdit } from "../../state/card.js";
import { type Block, buttons, type CardView, note, outcome, rollBlock, undoButton } from "../../ui/cards/blocks.js";
import { type Line, type Maybe, present } from "../../ui/widgets.js";

export function ammoView(card: CardOf<"ammo">): CardView {
  const { subject, kind, guns, target, fightsBefore } = card.system;
  const actor = actorAt(subject.uuid);
  const ammo = isCharacter(actor) ? actor.system.ammo : null;
  const checks = guns.flatMap(({ name, modifiers }, index): Block[] => {
    const total = card.rolls[index]?.total ?? 0;
    const lasts = total >= target;
    return [
      rollBlock(card.rolls[index], modifiers, total),
      { verdict: outcome(lasts, t(lasts ? "Card.ammoLasts" : "Card.ammoOut", { name })) },
    ];
  });
  const refilled = note(
    guns.length > 0 ? t("Card.refilled", { names: listText(guns.map(({ name }) => name)) }) : t("Card.nothingToRefill"),
  );
  const undone = ammo?.undoneCards.includes(card.id ?? "");
  return {
    title: kind === "check" ? t("Card.ammoCheck", { target }) : t("Card.resupply"),
    tag: kind === "check" ? t("Card.fight", { count: fightsBefore + 1 }) : "",
    rules: "ammunition",
    watches: [subject.uuid],
    blocks: present<Block>(
      ...(kind === "check" ? [...checks, guns.length === 0 && note(t("Card.nothingFired"))] : [refilled]),
      undone ? note(t("Card.undone")) : buttons(actor?.isOwner && ammo?.lastCard === card.id && undoButton("undoAmmo")),
    ),
  };
}

function reportLine(line: Modifier): Line {
  const { key, label, value } = line;
  const [kind = "", which = ""] = key.split(".");
  if (kind === "skill" || kind === "characteristic") return { label: modifierName(line), value: formatNumber(value) };
  return {
    label: t(`Report.${kind}`, { label, value: formatNumber(value), score: which && characteristicName(which) }),
  };
}

export function reportView(card: CardOf<"report">): CardView {
  const { occasion, count, sections, undoable, undone } = card.system;
  const [die] = card.rolls;
  const blocks = sections.flatMap(({ name, lines }): Maybe<Block>[] => [
    {
      lines: [
        { label: name, strong: true },
        ...(lines.length > 0 ? lines.map(reportLine) : [{ label: t("Report.nothing") }]),
      ],
    },
  ]);
  return {
    title: occasion === "rest" ? plural("Card.rest", count) : t(`Occasion.${occasion}`, { count }),
    blocks: present<Block>(
      (occasion === "torch" || occasion === "level") && die && rollBlock(die, [], die.total ?? 0),
      ...blocks,
      undone ? note(t("Card.undone")) : buttons(undoable && mayEdit(card) && undoButton("undoReport")),
    ),
  };
}

export function transferView(card: CardOf<"transfer">): CardView {
  const { from, to, itemName, amount, state } = card.system;
  const what = itemName ? `${formatNumber(amount)} × ${itemName}` : t("Sheet.price", { price: formatNumber(amount) });
  const open = buttons(
    game.user.isGM && { action: "completeTransfer", style: "main", label: t("Card.completeMove") },
    mayEdit(card) && { action: "declineTransfer", label: t(game.user.isGM ? "Card.decline" : "Card.withdraw") },
  );
  return {
    title: t("Card.transfer"),
    tag: state === "open" ? t("Card.askingGm") : "",
    blocks: present<Block>(
      {
        lines: [
          { label: what, strong: true },
          { label: t("Dialog.from"), value: from.name },
          { label: t("Dialog.to"), value: to.name },
        ],
      },
      state === "open" ? open : { verdict: outcome(state === "done", t(`Card.move.${state}`)) },
    ),
  };
}
