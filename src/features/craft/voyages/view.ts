import { actorAt, isStarship, type Starship } from "../../../data/lookup.js";
import { chartWithId, knownLocation, type Location, worldFacts } from "../../../foundry/charts.js";
import { knowsNumbers } from "../../../foundry/map/knowledge.js";
import { formatNumber, plural, t } from "../../../foundry/text/i18n.js";
import { choiceName, effectText, factsText, listText, priceText, statusName } from "../../../foundry/text/labels.js";
import { Refusal } from "../../../rules/refusal.js";
import { throwOutcome } from "../../../rules/throws.js";
import { nameOn } from "../../../state/card.js";
import { mayCarryOut, planParts } from "../../../state/plan.js";
import { progressOf } from "../../../state/progress.js";
import { systemBrokenBy } from "../../../state/ship-systems.js";
import { type Block, buttons, type CardView, note, outcome, rollBlock } from "../../../ui/cards/blocks.js";
import { undoBlock } from "../../../ui/cards/plan-blocks.js";
import { type CardActions, cardPresenter, type FrameAction } from "../../../ui/cards/registry.js";
import { openSheet } from "../../../ui/open.js";
import { type Line, type Maybe, present } from "../../../ui/widgets.js";
import { chargeLines, settleDue } from "../../trade/index.js";
import { collect, collectButton, dueButtons } from "../ports/arrivals.js";
import { showPort } from "../ports/window.js";
import { revealPlace } from "./actions.js";
import { arrivalAt, type Voyage } from "./card.js";

function throwBlocks({ rolls, system: { modifiers, total, target, days, hexes } }: Voyage): Block[] {
  const aside = plural("Time.days", days);
  if (hexes === 0) return [{ verdict: { text: t("Voyage.scooped"), tone: "info", aside } }];
  const { success, effect } = throwOutcome(total, target);
  return [
    rollBlock(rolls[0], modifiers, total, [
      { label: t("Dialog.target"), term: "needs", value: `${target}+` },
      { label: effectText(effect), term: "effect" },
    ]),
    {
      verdict: {
        ...outcome(success, t(success ? "Voyage.onCourse" : "Voyage.offCourse")),
        aside,
      },
    },
  ];
}

function shipLines({ rolls, system: { fuel, damage, charges, balance, steps } }: Voyage): Line[] {
  const broken = damage > 0 && steps[0] && systemBrokenBy(steps[0].change);
  return present<Line>(
    rolls[1] && {
      label: t("Voyage.hazard", { rolled: rolls[1].total ?? 0 }),
      result: { text: factsText(t("Voyage.damage", { damage }), broken && statusName(broken)), tone: "bad" },
    },
    { label: t("Voyage.fuel"), term: "fuel", value: `${formatNumber(fuel.before)} → ${formatNumber(fuel.after)}` },
    ...chargeLines(charges),
    charges.length > 0 && { label: t("Account.title"), value: priceText(balance), strong: true },
  );
}

/** The crew's rest and the clock, and whether each is done. */
function waitingLines(card: Voyage): Line[] {
  const { days, crew, plan } = card.system;
  const behind = progressOf(card) === "waiting" ? planParts(plan).filter(({ revision }) => revision < 0) : [];
  const result = (waits: boolean): NonNullable<Line["result"]> =>
    waits ? { text: t("Voyage.waiting"), tone: "dim" } : { text: t("Voyage.done"), tone: "good" };
  const resting = (waits: boolean): Maybe<Line> => {
    const names = crew
      .filter(({ uuid }) => behind.some(({ step }) => step?.uuid === uuid) === waits)
      .map((one) => nameOn(card, one));
    return (
      names.length > 0 && { label: plural("Voyage.rest", days, { names: listText(names) }), result: result(waits) }
    );
  };
  const clock = {
    label: t("Voyage.clock", { time: plural("Time.days", days) }),
    result: result(behind.some(({ step }) => !step)),
  };
  return present(resting(false), resting(true), plan.seconds > 0 && clock);
}

/** Null once the ship has moved on, or its chart is gone. */
function whereItLeft(card: Voyage): { ship: Starship; location: Location } | null {
  const {
    arrival,
    ship: { uuid },
  } = card.system;
  const ship = actorAt(uuid);
  const location = isStarship(ship) && knownLocation(ship);
  return location && location.chart.id === arrival.chart && location.hex === arrival.hex ? { ship, location } : null;
}

function arrivalBlocks(card: Voyage): Maybe<Block<Action>>[] {
  if (!card.system.arrival.hex) return [];
  const here = whereItLeft(card);
  // A world that is revealed while the ship is there is told of after all.
  const found = !card.system.arrival.port && here?.location.world;
  const { hex, port, zone, text, ...world } = { ...card.system.arrival, ...(found && arrivalAt(here.location)) };
  const destination = found ? found.name : card.system.destination;
  const isSecret = game.user.isGM && here?.ship.system.place.secret === card.id;
  const hidden = game.user.isGM && here && !here.location.world && here.location.chart.system.worlds[hex];
  return [
    {
      lines: present<Line>(
        {
          label: t("Voyage.arrived", { destination }),
          strong: true,
          ...(zone !== "safe" && { result: { text: choiceName("zone", zone), tone: "bad" } }),
        },
        { label: port ? worldFacts({ port, ...world }) : t("Chart.emptyHex") },
      ),
    },
    note(text),
    note(hidden && t("Chart.hiddenHere", { name: hidden.name })),
    note(isSecret && t("Voyage.secretPlace")),
    buttons<Action>(
      isSecret && { action: "revealPlace", label: t("Chart.reveal") },
      here && collectButton(here.ship),
      ...(here ? dueButtons(here.ship) : []),
      here?.location.world &&
        here.ship.visible &&
        !here.ship.limited && { action: "showPort", label: t("Voyage.port") },
      here?.location.chart.visible && { action: "showChart", label: t("Chart.show") },
    ),
  ];
}

function shipOf({
  system: {
    ship: { uuid, name },
  },
}: Voyage): Starship {
  const ship = actorAt(uuid);
  if (!isStarship(ship)) throw new Refusal("deleted", { name });
  return ship;
}

const ACTIONS = {
  revealPlace: (card) => revealPlace(shipOf(card)),
  collect: (card) => collect(shipOf(card)),
  settle: (card, id) => settleDue(shipOf(card), id),
  showPort: (card) => showPort(shipOf(card)),
  showChart({ system: { arrival } }) {
    return openSheet(chartWithId(arrival.chart), { hex: arrival.hex });
  },
} satisfies CardActions<Voyage>;

type Action = keyof typeof ACTIONS | FrameAction;

export const carryOutLabel = (): string => t(game.user.isGM ? "Voyage.carryOut" : "Sheet.rest");

function voyageView(card: Voyage): CardView<Action> {
  const { title, hexes, ship, plan } = card.system;
  const progress = progressOf(card);
  const stands = ["done", "waiting"].includes(progress);
  return {
    title,
    tag: hexes > 0 ? plural("Voyage.hexes", hexes) : "",
    rules: card.system.arrival.hex ? "charts" : "money",
    watches: [ship.uuid, card.system.arrival.chart],
    blocks: present<Block<Action>>(
      ...throwBlocks(card),
      ...(stands ? arrivalBlocks(card) : []),
      { lines: [...(knowsNumbers(ship.uuid) ? shipLines(card) : []), ...(stands ? waitingLines(card) : [])] },
      buttons(
        progress === "waiting" && mayCarryOut(plan) && { action: "finish", style: "main", label: carryOutLabel() },
      ),
      undoBlock(card, actorAt(ship.uuid)?.isOwner ?? false),
    ),
  };
}

export const voyagePresenter = cardPresenter(voyageView, ACTIONS);
