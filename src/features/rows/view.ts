import type { Receipt } from "../../data/ledger/receipts.js";
import { actorAt } from "../../data/lookup.js";
import { knowsArmour, knowsNumbers } from "../../foundry/map/knowledge.js";
import { formatNumber, plural, t } from "../../foundry/text/i18n.js";
import { factsText, saveName, statusName } from "../../foundry/text/labels.js";
import type { Resolution } from "../../rules/damage.js";
import { replyTo } from "../../state/answers.js";
import type { Card } from "../../state/card.js";
import { hasAbility } from "../../state/class-ability.js";
import { hitOf } from "../../state/hits.js";
import { type Consequence, isVoid, liveRows, standingReceipt, stateOf } from "../../state/rows.js";
import { systemBrokenBy } from "../../state/ship-systems.js";
import { type Block, buttons, type Entry, note, undoButton } from "../../ui/cards/blocks.js";
import { type Button, iconButton, type Maybe, present } from "../../ui/widgets.js";
import type { RowAction } from "./actions.js";
import { mayTakeBack } from "./apply.js";
import { riderLines, stepLines } from "./arithmetic.js";
import { applicableRows, changesAnything, choiceFor, isOn, isOwned, type Toggle, unsavedRows } from "./state.js";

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

/** The amount of a blow that fells would give away its victim's hit points. */
const knowsAmount = ({ target: { uuid }, payload, saved }: Consequence): boolean =>
  payload.fells && !saved ? knowsNumbers(uuid) : knowsArmour(uuid);

function breakageText(receipt: Receipt): string {
  const [system, die] = [systemBrokenBy(receipt), receipt.hit.systemDie];
  const result = system ? statusName(system) : t("System.nothing");
  return die > 0 ? t("System.onDie", { result, die }) : system ? result : "";
}

function appliedBlock(row: Consequence, receipt: Receipt): Block<RowAction> {
  const { uuid, id } = row.target;
  const { amount = 0, before = 0, after = 0 } = hitOf(actorAt(uuid), receipt) ?? {};
  const kind = amount === 0 || !knowsAmount(row) ? "done" : amount > 0 ? "damage" : "healing";
  // How much was really healed would give away how hurt someone was.
  const shown = kind === "healing" && knowsNumbers(uuid) ? after - before : Math.abs(amount);
  return {
    status: t(`Card.applied.${receipt.hit.share === "cancelled" ? "cancelled" : kind}`, { amount: shown }),
    detail: factsText(
      knowsNumbers(uuid) && amount !== 0 && t("Card.hpChange", { before, after }),
      breakageText(receipt),
    ),
    buttons: present(isOwned(row) && undoButton(id)),
  };
}

const saveButton = ({ target, payload, saved }: Consequence): Maybe<Button<RowAction>> =>
  payload.save &&
  saved === null && {
    action: "save",
    key: target.id,
    style: "roll",
    label: t("Card.save", { save: saveName(payload.save) }),
  };

/** As it was applied, or else as this user would apply it now. */
export function resolutionOf(row: Consequence): Resolution {
  const hit = standingReceipt(row)?.hit;
  return hit
    ? row.resolve({ share: hit.share || "full", internal: hit.internal }, hit.saved)
    : row.resolve(choiceFor(row));
}

function openBlocks(card: Card, row: Consequence, dealt: number, struck: boolean): Maybe<Block<RowAction>>[] {
  const { target, payload, saved } = row;
  const { id: key, uuid } = target;
  const amount =
    payload.deals !== "nothing" && struck && knowsAmount(row) && t(`Card.deals.${payload.deals}`, { amount: dealt });
  if (!isOwned(row)) return [amount && { buttons: [], status: amount, detail: dealt > 0 ? t("Card.waiting") : "" }];
  // Of several targets, each has this on its line.
  const save = card.system.consequences.length === 1 && saveButton(row);
  const mayCancel = row.attack && struck && dealt > 0 && hasAbility(actorAt(uuid), "warrior");
  const apply: Button<RowAction> = {
    action: "apply",
    key,
    style: "main",
    label: t(`Card.apply.${payload.fells && !saved ? "nothing" : payload.deals}`, { amount: dealt }),
  };
  const choices = !payload.fells && row.resolve({ share: "full", internal: true }).dealt > 0 ? toggles([row], key) : [];
  return [
    buttons(save, mayCancel && { action: "cancelHit", key, icon: "shield-halved", label: t("Card.cancelHit") }),
    changesAnything(card, row)
      ? buttons(apply, ...choices)
      : (amount || saved) && { buttons: choices, status: amount || t("Card.noEffect") },
  ];
}

/** One row's arithmetic and its controls. `rolled` names the first line. */
export function consequenceBlocks(card: Card, row: Consequence, rolled: string): Block<RowAction>[] {
  const state = stateOf(card, row);
  const receipt = standingReceipt(row);
  const { dealt, steps } = resolutionOf(row);
  const reply = row.saved !== null && replyTo(card, row.target.id);
  const missed = row.attack === "miss" && steps.length === 0;
  const lines = missed ? [] : [...stepLines(row, steps, rolled), ...riderLines(row)];
  return present<Block<RowAction>>(
    lines.length > 0 && { lines },
    reply && { answer: { id: reply.card } },
    receipt && appliedBlock(row, receipt),
    (state === "deleted" || state === "expired") && note(t(`Card.${state}`, { name: row.target.name })),
    ...(state === "open" && !isVoid(card) ? openBlocks(card, row, dealt, !missed) : []),
  );
}

/** What a row comes to, in a word or two beside its number. */
function remarkOn(card: Card, row: Consequence): string {
  const state = stateOf(card, row);
  if (state !== "open") return t(`Card.rowState.${state}`);
  if (row.saved !== null) return t(row.saved ? "Card.saved" : "Card.saveFailed");
  const dr = knowsArmour(row.target.uuid) && resolutionOf(row).steps.some(({ key }) => key === "dr");
  return dr ? t("Card.dr", { dr: row.target.defence.dr }) : "";
}

/** The short form, for a row's line. */
export function lineSaveButton(card: Card, row: Consequence): Button<RowAction> | undefined {
  const save = isOwned(row) && stateOf(card, row) === "open" && saveButton(row);
  return save
    ? { ...save, text: t("Card.saveButton"), label: t("Card.rollFor", { name: row.target.name }) }
    : undefined;
}

export function saveAllBlock(card: Card): Maybe<Block<RowAction>> {
  const count = unsavedRows(card).length;
  return buttons(count > 1 && { action: "saveAll", style: "roll", label: t("Card.saveAll", { count }) });
}

/** One of several targets, as a line that opens to show `blocks`. A player finds their own open. */
export function rowEntry<Action extends string>(
  card: Card,
  row: Consequence,
  blocks: Block<Action | RowAction>[],
): Entry<Action | RowAction> {
  const { id: key, uuid, name, face } = row.target;
  const { dealt, steps } = resolutionOf(row);

  return {
    key,
    uuid,
    name,
    face,
    remark: remarkOn(card, row),
    value: steps.length > 0 && knowsArmour(uuid) ? formatNumber(dealt) : "",
    button: lineSaveButton(card, row),
    blocks,
    open: isOwned(row) && !game.user.isGM && steps.length + riderLines(row).length > 0,
  };
}

/** The controls for every row at once. A GM's lines start shut, so even one row's are repeated here. */
export function wholeCardBlocks(card: Card): Maybe<Block<RowAction>>[] {
  const open = applicableRows(card);
  const applied = liveRows(card).filter((row) => isOwned(row) && standingReceipt(row));
  const fewest = game.user.isGM && card.system.consequences.length > 1 ? 1 : 2;
  const [first] = open;
  return [
    saveAllBlock(card),
    first &&
      open.length >= fewest &&
      buttons(
        { action: "apply", style: "main", label: plural("Card.applyAll", open.length, { name: first.target.name }) },
        ...toggles(open, ""),
      ),
    applied.length >= fewest && buttons(undoAllButton()),
  ];
}

export const undoAllButton = (): Button<RowAction> => ({
  action: "undoAll",
  label: t("Card.undoAll"),
  icon: "rotate-left",
});

export const watchedRows = (card: Card): string[] => card.system.consequences.map(({ target }) => target.uuid);

/** Gives back the rounds, the dose or the Effort that a card has spent. An applied row has its own Undo, which comes first. */
export const takeBackTool = (card: Card): Maybe<Button<"undo">> =>
  mayTakeBack(card) &&
  !card.system.consequences.some(standingReceipt) &&
  iconButton("undo", t("Card.takeBack"), "rotate-left");
