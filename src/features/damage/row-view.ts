import type { Receipt } from "../../data/ledger/receipts.js";
import { actorAt } from "../../data/lookup.js";
import { knowsArmour, knowsNumbers } from "../../foundry/map/knowledge.js";
import { t } from "../../foundry/text/i18n.js";
import { saveName } from "../../foundry/text/labels.js";
import type { Card } from "../../state/card.js";
import { hitOf } from "../../state/hits.js";
import { type Consequence, isVoid, liveRows, standingReceipt, stateOf } from "../../state/rows.js";
import { type Block, buttons, note, undoButton } from "../../ui/cards/blocks.js";
import { type Button, iconButton, type Maybe, present } from "../../ui/widgets.js";
import { hasAbility } from "../class-abilities/actions.js";
import { riderLines, stepLines } from "./arithmetic.js";
import { choiceFor, isOn, type Toggle } from "./choices.js";
import { applicableRows, changesAnything, isOwned, type RowAction } from "./row-actions.js";

function toggles(rows: readonly Consequence[], key: string): Button<RowAction>[] {
  const toggle = (action: Toggle, look: Partial<Button<RowAction>>) => ({
    ...iconButton(action, t(`Card.${action}`), "", key),
    ...look,
    pressed: isOn(rows, action),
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

function appliedBlock(row: Consequence, receipt: Receipt): Block<RowAction> {
  const { uuid, id } = row.target;
  const { amount = 0, before = 0, after = 0 } = hitOf(actorAt(uuid), receipt) ?? {};
  const kind = amount === 0 || !knowsArmour(uuid) ? "done" : amount > 0 ? "damage" : "healing";
  // How much was really healed would give away how hurt someone was.
  const shown = kind === "healing" && knowsNumbers(uuid) ? after - before : Math.abs(amount);
  return {
    status: t(`Card.applied.${receipt.hit.share === "cancelled" ? "cancelled" : kind}`, { amount: shown }),
    detail: knowsNumbers(uuid) && amount !== 0 ? t("Card.hpChange", { before, after }) : "",
    buttons: present(isOwned(row) && undoButton(id)),
  };
}

function openBlocks(card: Card, row: Consequence, dealt: number, struck: boolean): Maybe<Block<RowAction>>[] {
  const { target, payload, saved } = row;
  const { id: key, uuid } = target;
  const amount =
    payload.deals !== "nothing" && struck && knowsArmour(uuid) && t(`Card.deals.${payload.deals}`, { amount: dealt });
  if (!isOwned(row)) return [amount && { buttons: [], status: amount, detail: dealt > 0 ? t("Card.waiting") : "" }];
  const save = payload.save &&
    saved === null && {
      action: "save" as const,
      key,
      style: "roll" as const,
      label: t("Card.save", { save: saveName(payload.save) }),
    };
  const mayCancel = card.type === "attack" && struck && dealt > 0 && hasAbility(actorAt(uuid), "warrior");
  const apply: Button<RowAction> = {
    action: "apply",
    key,
    style: "main",
    label: t(`Card.apply.${payload.deals}`, { amount: dealt }),
  };
  const choices = row.resolve({ share: "full", internal: true }).dealt > 0 ? toggles([row], key) : [];
  return [
    buttons(save, mayCancel && { action: "cancelHit", key, icon: "shield-halved", label: t("Card.cancelHit") }),
    changesAnything(card, row)
      ? buttons(apply, ...choices)
      : (amount || saved) && { buttons: choices, status: amount || t("Card.noEffect") },
  ];
}

/** One row's arithmetic and its controls. `rolled` names the first line. */
export function consequenceBlocks(card: Card, row: Consequence, rolled: string): Block<RowAction>[] {
  const [state, receipt] = [stateOf(card, row), standingReceipt(row)];
  const { dealt, steps } = receipt
    ? row.resolve({ share: receipt.hit.share || "full", internal: receipt.hit.internal }, receipt.hit.saved)
    : row.resolve(choiceFor(row));
  const missed = card.type === "attack" && steps.length === 0;
  const lines = missed ? [] : [...stepLines(row, steps, rolled), ...riderLines(row)];
  return present<Block<RowAction>>(
    lines.length > 0 && { lines },
    receipt && appliedBlock(row, receipt),
    (state === "deleted" || state === "expired") && note(t(`Card.${state}`, { name: row.target.name })),
    ...(state === "open" && !isVoid(card) ? openBlocks(card, row, dealt, !missed) : []),
  );
}

/** The controls for every row at once. */
export function wholeCardBlocks(card: Card): Maybe<Block<RowAction>>[] {
  const open = applicableRows(card);
  const applied = liveRows(card).filter((row) => isOwned(row) && standingReceipt(row));
  return [
    open.length > 1 &&
      buttons(
        { action: "apply", style: "main", label: t("Card.applyAll", { count: open.length }) },
        ...toggles(open, ""),
      ),
    applied.length > 1 && buttons({ ...undoButton(), label: t("Card.undoAll") }),
  ];
}

export const watchedRows = (card: Card): string[] => card.system.consequences.map(({ target }) => target.uuid);
