import { knowsNumbers } from "../../../foundry/map/knowledge.js";
import { formatNumber, plural, t } from "../../../foundry/text/i18n.js";
import { effectText, listText, priceText } from "../../../foundry/text/labels.js";
import { throwOutcome } from "../../../rules/throws.js";
import { nameOn } from "../../../state/card.js";
import { progressOf } from "../../../state/progress.js";
import { type Block, buttons, type CardView, note, outcome, rollBlock, undoButton } from "../../../ui/cards/blocks.js";
import { cardPresenter } from "../../../ui/cards/registry.js";
import { type Line, type Maybe, present } from "../../../ui/widgets.js";
import { chargeLines } from "../../trade/index.js";
import { carryOut, crewIn, hasMovedClock, isClockMine, mayUndo, type Voyage } from "./rows.js";

type Action = "carryOut" | "undo";

function throwBlocks({ rolls, system: { modifiers, total, target, days, hexes } }: Voyage): Block[] {
  const aside = plural("Time.days", days);
  if (hexes === 0) return [{ verdict: { text: t("Voyage.scooped"), tone: "info", aside } }];
  const { success, effect } = throwOutcome(total, target);
  return [
    rollBlock(rolls[0], modifiers, total, [
      { label: t("Dialog.target"), value: `${target}+` },
      { label: effectText(effect) },
    ]),
    {
      verdict: {
        ...outcome(success, t(success ? "Voyage.onCourse" : "Voyage.offCourse")),
        aside,
      },
    },
  ];
}

function shipLines({ rolls, system: { fuel, damage, charges, balance } }: Voyage): Line[] {
  return present<Line>(
    rolls[1] && {
      label: t("Voyage.hazard", { rolled: rolls[1].total ?? 0 }),
      result: { text: t("Voyage.damage", { damage }), tone: "bad" },
    },
    { label: t("Voyage.fuel"), value: `${formatNumber(fuel.before)} → ${formatNumber(fuel.after)}` },
    ...chargeLines(charges),
    charges.length > 0 && { label: t("Account.title"), value: priceText(balance), strong: true },
  );
}

function rowLines(card: Voyage, stands: boolean): Line[] {
  const { days, time } = card.system;
  const state = (done: boolean): NonNullable<Line["result"]> =>
    done ? { text: t("Voyage.done"), tone: "good" } : { text: t("Voyage.waiting"), tone: "dim" };
  const resting = (done: boolean): Maybe<Line> => {
    const names = crewIn(card, done ? "applied" : "open").map(({ row }) => nameOn(card, row));
    return names.length > 0 && { label: plural("Voyage.rest", days, { names: listText(names) }), result: state(done) };
  };
  return present(
    resting(true),
    stands && resting(false),
    time.passes &&
      (stands || time.passed) && {
        label: t("Voyage.clock", { time: plural("Time.days", days) }),
        result: state(time.passed),
      },
  );
}

function voyageView(card: Voyage): CardView<Action> {
  const { title, hexes, ship, crew } = card.system;
  const progress = progressOf(card);
  const stands = progress === "done";
  const isMine = stands && (isClockMine(card) || crewIn(card, "open").some(({ actor }) => actor.isOwner));
  const hasChanged = stands || hasMovedClock(card) || crewIn(card, "applied").length > 0;
  return {
    title,
    tag: hexes > 0 ? plural("Voyage.hexes", hexes) : "",
    rules: "money",
    watches: crew.map(({ uuid }) => uuid),
    blocks: present<Block<Action>>(
      ...throwBlocks(card),
      { lines: [...(knowsNumbers(ship.uuid) ? shipLines(card) : []), ...rowLines(card, stands)] },
      note(progress === "undone" && !hasChanged && t("Card.undone")),
      buttons<Action>(
        isMine && { action: "carryOut", style: "main", label: t(game.user.isGM ? "Voyage.carryOut" : "Sheet.rest") },
        hasChanged && progress !== "expired" && mayUndo(card) && undoButton(),
      ),
    ),
  };
}

export const voyagePresenter = cardPresenter(voyageView, { carryOut });
