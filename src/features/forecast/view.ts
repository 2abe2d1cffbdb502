import { faceOf } from "../../foundry/faces.js";
import { nameOf } from "../../foundry/map/names.js";
import { eachOnce } from "../../foundry/map/tokens.js";
import { formatNumber, percent, plural, t } from "../../foundry/text/i18n.js";
import { factsText } from "../../foundry/text/labels.js";
import { ENDINGS } from "../../rules/forecast/fight.js";
import { dangerOf, type Forecast, marginOf, roundedEndings, winsOf } from "../../rules/forecast/tally.js";
import { iconButton } from "../../ui/widgets.js";
import { type Encounter, fallsOf, RUNS } from "./actions.js";
import { membersOf, type Roster } from "./roster.js";

export interface Result {
  encounter: Encounter;
  played: Forecast;
  /** By the key of what was changed. */
  variations: Record<string, Forecast>;
}

const TONES = { foesDown: "good", foesBroke: "info", partyDown: "bad", undecided: "dim" };
const HUES = { easy: "green", fair: "blue", dangerous: "orange", deadly: "red", stalemate: "violet" };

const swapButton = (name: string, key: string) => iconButton("swap", t("Forecast.swap", { name }), "right-left", key);

export const rosterView = (roster: Roster, result: Result | null) => ({
  squads: [...roster.squads].flatMap(([key, squad]) =>
    squad.figures.slice(0, 1).map(({ actor }) => ({
      name: actor.name,
      face: faceOf(actor),
      count: `×${formatNumber(membersOf(squad).length)}`,
      swap: swapButton(actor.name, key),
      fewer: { action: "fewer", key, icon: "minus", text: "", label: t("Forecast.fewer", { name: actor.name }) },
      more: { action: "more", key, icon: "plus", text: "", label: t("Forecast.more", { name: actor.name }) },
    })),
  ),
  party: eachOnce(roster.party).map((figure) => {
    const count = roster.party.filter(({ actor }) => actor === figure.actor).length;
    const name = count > 1 ? `${nameOf(figure)} ×${formatNumber(count)}` : nameOf(figure);
    const share = result ? fallsOf(figure, result.encounter, result.played) : 0;
    const remove = iconButton("remove", t("Forecast.remove", { name }), "xmark", figure.actor.uuid);
    return {
      name,
      face: faceOf(figure.actor),
      share,
      text: result ? percent(share) : "",
      remove,
      swap: swapButton(name, figure.actor.uuid),
    };
  }),
});

export function resultView({ encounter: { party, foes, distance }, played, variations }: Result) {
  const danger = dangerOf(played, party.length);
  const rounded = roundedEndings(played);
  const tallest = Math.max(...played.rounds);
  const sides = {
    party: formatNumber(party.length),
    foes: plural("Forecast.foes", foes.length),
    distance: Math.round(distance),
  };
  return {
    title: t(`Forecast.danger.${danger}`),
    hue: HUES[danger],
    subtitle: t("Forecast.sides", sides),
    sample: factsText(t("Forecast.fights", { count: formatNumber(RUNS) }), `±${percent(marginOf(RUNS))}`),
    endings: ENDINGS.filter((key) => key !== "undecided" || played[key] > 0).map((key) => ({
      label: t(`Forecast.ending.${key}`),
      tone: TONES[key],
      share: played[key],
      text: percent(rounded[key]),
    })),
    rounds: played.rounds.map((share, index, { length }) => ({
      label: `${index + 1}${index === length - 1 ? "+" : ""}`,
      height: share / tallest,
      text: percent(share),
    })),
    wins: t("Forecast.wins", { share: percent(winsOf(rounded)) }),
    lines: Object.entries(variations).map(([key, other]) => ({
      label: t(`Forecast.variation.${key}`, { name: foes.at(-1)?.actor.name ?? "" }),
      value: percent(winsOf(other)),
    })),
  };
}
