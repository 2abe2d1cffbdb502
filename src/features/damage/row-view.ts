import { actorAt } from "../../data/lookup.js";
import type { Receipt } from "../../data/receipts.js";
import { knowsArmour, knowsNumbers } from "../../foundry/map/knowledge.js";
import { t } from "../../foundry/text/i18n.js";
import { saveName } from "../../foundry/text/labels.js";
import type { Card } from "../../state/card.js";
import { type Consequence, rowState, standingReceipt } from "../../state/rows.js";
import { type Block, buttons, note, undoButton } from "../../ui/cards/blocks.js";
import { type Button, iconButton, type Maybe, present } from "../../ui/widgets.js";
import { hasAbility } from "../class-abilities/actions.js";
import { changeFor, doesAnything, liveRows } from "./apply.js";
import { riderLines, stepLines } from "./arithmetic.js";
import { choiceFor, isOn, type Toggle } from "./choices.js";

const isOwned = ({ target }: Consequence): boolean => actorAt(target.uuid)?.isOwner ?? false;

/** The rows that this user can apply now, and that would do something. */
export const applicableRows = (card: Card): Consequence[] =>
  liveRows(card).filter((row) => isOwned(row) && rowState(card, row.target) === "open" && changesAnything(card, row));

function changesAnything(card: Card, row: Consequence): boolean {
  const actor = actorAt(row.target.uuid);
  // A battery run waits for each of its hits to be dealt with, even a harmless one.
  const awaited = card.type === "throw" && card.system.purpose === "battery";
  return actor !== null && (awaited || doesAnything(changeFor(row, actor, choiceFor(card, row))));
}

function toggles(card: Card, rows: readonly Consequence[], key: string): Button[] {
  const toggle = (action: Toggle, look: Partial<Button>) => ({
    ...iconButton(action, t(`Card.${action}`), "", key),
    ...look,
    pressed: isOn(card, rows, action),
  });
  const hull = rows.some(
    ({ target, payload }) =>
      target.defence.protection === "capital" && payload.deals === "damage" && payload.weaponClass,
  );
  if (rows.every(({ payload }) => payload.deals === "nothing")) return [];
  return present(
    toggle("half", { text: "½" }),
    toggle("double", { text: "×2" }),
    hull && toggle("inside", { icon: "door-open" }),
  );
}

function appliedBlock(row: Consequence, receipt: Receipt): Block {
  const { uuid, id } = row.target;
  const { amount, before, after, share } = receipt;
  const kind =
    share === "cancelled"
      ? "cancelled"
      : amount === 0 || !knowsArmour(uuid)
        ? "done"
        : amount > 0
          ? "damage"
          : "healing";
  return {
    status: t(`Card.applied.${kind}`, { amount: Math.abs(amount) }),
    detail: knowsNumbers(uuid) && amount !== 0 ? t("Card.hpChange", { before, after }) : "",
    buttons: present(isOwned(row) && undoButton("undo", id)),
  };
}

function openBlocks(card: Card, row: Consequence, dealt: number, struck: boolean): Maybe<Block>[] {
  const { target, payload, saved } = row;
  const { id: key, uuid } = target;
  const amount =
    payload.deals !== "nothing" && struck && knowsArmour(uuid) && t(`Card.deals.${payload.deals}`, { amount: dealt });
  if (!isOwned(row)) return [amount && { buttons: [], status: amount, detail: dealt > 0 ? t("Card.waiting") : "" }];
  const save = payload.save &&
    saved === null && {
      action: "save",
      key,
      style: "roll" as const,
      label: t("Card.save", { save: saveName(payload.save) }),
    };
  const mayCancel = card.type === "attack" && struck && dealt > 0 && hasAbility(actorAt(uuid), "warrior");
  const apply: Button = {
    action: "apply",
    key,
    style: "main",
    label: t(`Card.apply.${payload.deals}`, { amount: dealt }),
  };
  const choices = row.resolve({ share: "full", internal: true }).dealt > 0 ? toggles(card, [row], key) : [];
  return [
    buttons(save, mayCancel && { action: "cancelHit", key, icon: "shield-halved", label: t("Card.cancelHit") }),
    changesAnything(card, row)
      ? buttons(apply, ...choices)
      : (amount || saved) && { buttons: choices, status: amount || t("Card.noEffect") },
  ];
}

/** One row's arithmetic and its controls. `rolled` names the first line. */
export function consequenceBlocks(card: Card, row: Consequence, rolled: string): Block[] {
  const [state, receipt] = [rowState(card, row.target), standingReceipt(card, row.target)];
  const { dealt, steps } = receipt ? row.resolve(receipt, receipt.saved) : row.resolve(choiceFor(card, row));
  const missed = card.type === "attack" && steps.length === 0;
  const lines = missed ? [] : [...stepLines(row, steps, rolled), ...riderLines(row)];
  return present<Block>(
    lines.length > 0 && { lines },
    receipt && appliedBlock(row, receipt),
    (state === "deleted" || state === "expired") && note(t(`Card.${state}`, { name: row.target.name })),
    ...(state === "open" ? openBlocks(card, row, dealt, !missed) : []),
  );
}

/** The controls for every row at once. */
export function wholeCardBlocks(card: Card): Maybe<Block>[] {
  const open = applicableRows(card);
  const applied = liveRows(card).filter((row) => isOwned(row) && standingReceipt(card, row.target));
  return [
    open.length > 1 &&
      buttons(
        { action: "apply", style: "main", label: t("Card.applyAll", { count: open.length }) },
        ...toggles(card, open, ""),
      ),
    applied.length > 1 && buttons({ ...undoButton("undo"), label: t("Card.undoAll") }),
  ];
}

export const watchedRows = (card: Card): string[] => card.system.consequences.map(({ target }) => target.uuid);
