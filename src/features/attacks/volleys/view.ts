import { knowsArmour } from "../../../foundry/map/knowledge.js";
import { formatNumber, t } from "../../../foundry/text/i18n.js";
import { factsText, partsOf, reasonsText } from "../../../foundry/text/labels.js";
import { sum } from "../../../rules/modifiers.js";
import { type CardOf, mayEdit, nameOn } from "../../../state/card.js";
import { type Consequence, isSettled, standingReceipt, stateOf } from "../../../state/rows.js";
import { type Block, buttons, type CardView, type Entry, note, toneFor, undoButton } from "../../../ui/cards/blocks.js";
import { type CardActions, cardPresenter, type FrameAction } from "../../../ui/cards/registry.js";
import { type Button, chipsOf, type Maybe, present } from "../../../ui/widgets.js";
import {
  applicableRows,
  applyChosen,
  isOwned,
  lineSaveButton,
  resolutionOf,
  saveAllBlock,
  takeBackTool,
  undoAllButton,
  undoDamage,
  watchedRows,
} from "../../rows/index.js";
import { ROW_ACTIONS } from "../../throws/index.js";
import { correctionDialog } from "../dialogs.js";
import type { RolledAttack } from "../rolled.js";
import { acText, knownStrikes, strikeBlocks } from "../row-view.js";
import type { AttackRow } from "../schema.js";
import { correctVolley } from "./actions.js";

type Volley = CardOf<"volley">;

interface Shot {
  index: number;
  attack: RolledAttack;
  row: AttackRow;
  consequence: Consequence;
}

const shotsOn = (card: Volley): Shot[] =>
  card.system.rolledAttacks.flatMap((attack, index) =>
    knownStrikes(card, attack).map((strike) => ({ ...strike, index, attack })),
  );

const rowsAgainst = (rows: readonly Consequence[], uuid: string): Consequence[] =>
  rows.filter(({ target }) => target.uuid === uuid);

const ACTIONS = {
  ...ROW_ACTIONS,
  applyTarget: (card, uuid) => applyChosen(card, rowsAgainst(applicableRows(card), uuid)),
  undoTarget: (card, uuid) =>
    undoDamage(card, { rows: rowsAgainst(card.system.consequences, uuid).map(({ target }) => target.id) }),
  async correct(card, key) {
    const shot = shotsOn(card).find(({ row }) => row.id === key);
    return shot && correctionDialog(card, shot.attack, (overrides) => correctVolley(card, shot.index, overrides));
  },
} satisfies CardActions<Volley>;

type Action = keyof typeof ACTIONS | FrameAction;

/** `shared` are the facts that the heading above it gives. */
function shotEntry(card: Volley, { attack, row, consequence }: Shot, shared: readonly string[]): Entry<Action> {
  const { subject, weapon, mount, modifiers, corrected } = attack.values;
  const hit = consequence.attack === "hit";
  const { dealt } = resolutionOf(consequence);
  const blocks = present<Block<Action>>(
    note(factsText(weapon.name, mount && t("Card.mountedOn", { name: mount }), corrected && t("Card.corrected"))),
    {
      chips: [
        ...chipsOf([...modifiers, ...row.modifiers]),
        ...present(acText(attack, row)).flatMap((label) => (shared.includes(label) ? [] : { label })),
      ],
    },
    ...strikeBlocks(card, attack, row, consequence),
    buttons(
      mayEdit(card) &&
        !isSettled(card, row) && { action: "correct", key: row.id, icon: "pen", label: t("Card.correctShot") },
    ),
  );
  const amount =
    knowsArmour(row.uuid) && (hit ? consequence.payload.deals === "damage" : dealt > 0) && formatNumber(dealt);
  return {
    key: row.id,
    uuid: subject.uuid,
    name: nameOn(card, subject),
    die: attack.natural,
    remark: t("Card.totalOf", { total: formatNumber(attack.totalFor(row)) }),
    result: {
      text: factsText(t(hit ? "Card.wasHit" : "Card.wasMissed"), amount),
      tone: hit || dealt > 0 ? toneFor(row.uuid, false) : "dim",
    },
    button: lineSaveButton(card, consequence),
    blocks,
  };
}

/** What is the same for every attack on a target: its AC, and its cover. */
function sharedFacts([first, ...others]: readonly Shot[]): string[] {
  const factsOf = ({ attack, row }: Shot) => [
    acText(attack, row),
    ...partsOf(row.modifiers.filter(({ key }) => key.startsWith("cover."))),
  ];
  return first ? factsOf(first).filter((fact) => others.every((shot) => factsOf(shot).includes(fact))) : [];
}

const dealtBy = (rows: readonly Consequence[]): number => sum(rows.map((row) => resolutionOf(row).dealt));

function targetButton(open: readonly Consequence[], applied: readonly Consequence[]): Button<Action> | undefined {
  const [first] = [...open, ...applied].filter(isOwned);
  if (!first) return undefined;
  const { uuid: key, name } = first.target;
  const amount = dealtBy(open);
  if (open.length === 0)
    return { ...undoButton(key), action: "undoTarget", text: t("Card.undo"), label: t("Card.undoFor", { name }) };
  return {
    action: "applyTarget",
    key,
    text: amount > 0 ? t("Card.applyAmount", { amount }) : t("Card.apply.nothing"),
    label: t("Card.applyTo", { amount, name }),
  };
}

function targetEntry(card: Volley, shots: readonly Shot[], applicable: readonly Consequence[]): Maybe<Entry<Action>> {
  const rows = shots.map(({ consequence }) => consequence);
  const [first] = rows;
  if (!first) return null;
  const { uuid, name, face } = first.target;
  const applied = rows.filter(standingReceipt);
  const state = stateOf(card, first);
  const outcome =
    applied.length > 0 &&
    (knowsArmour(uuid) ? t("Card.applied.damage", { amount: dealtBy(applied) }) : t("Card.applied.done"));
  const remark =
    state === "deleted" || state === "expired"
      ? t(`Card.rowState.${state}`)
      : outcome || factsText(...sharedFacts(shots));
  return {
    key: uuid,
    uuid,
    name,
    face,
    remark,
    button: targetButton(rowsAgainst(applicable, uuid), applied),
    blocks: [],
    heading: true,
  };
}

function volleyView(card: Volley): CardView<Action> {
  const { title, attacks, leftOut, consequences } = card.system;
  const [weapon, ...otherWeapons] = new Set(attacks.map((attack) => attack.weapon.name));
  const applicable = applicableRows(card);
  const groups = [...Map.groupBy(shotsOn(card), ({ row }) => row.uuid).values()];
  const mayUndo = consequences.some((row) => isOwned(row) && standingReceipt(row));
  return {
    title,
    tag: otherWeapons.length === 0 ? (weapon ?? "") : "",
    rules: "more-fights",
    tools: present(takeBackTool(card)),
    watches: watchedRows(card),
    blocks: present<Block<Action>>(
      ...groups.map((shots) => ({
        entries: present(
          targetEntry(card, shots, applicable),
          ...shots.map((shot) => shotEntry(card, shot, sharedFacts(shots))),
        ),
      })),
      // Whoever sees no enemy may not have been seen either.
      mayEdit(card) && note(reasonsText(leftOut)),
      saveAllBlock(card),
      buttons(
        applicable.length > 0 && { action: "apply", style: "main", label: t("Card.applyEvery") },
        mayUndo && undoAllButton(),
      ),
    ),
  };
}

export const volleyPresenter = cardPresenter(volleyView, ACTIONS);
