import { type AnyActor, creditsOf, isStarship, type Starship } from "../../../data/lookup.js";
import {
  hexNamed,
  locateOpenly,
  type Location,
  locationAt,
  locationName,
  mustBeCharted,
} from "../../../foundry/charts.js";
import { throwDice } from "../../../foundry/dice/rolling.js";
import { nameOf } from "../../../foundry/map/names.js";
import { isOfParty } from "../../../foundry/map/sides.js";
import { type Figure, knownFigures } from "../../../foundry/map/tokens.js";
import { formatNumber, percent, plural, t } from "../../../foundry/text/i18n.js";
import { choiceName, factsText, partsOf, priceText } from "../../../foundry/text/labels.js";
import { hexDistance, hexesAround } from "../../../rules/charts/hexes.js";
import { withBonus } from "../../../rules/formula.js";
import { total } from "../../../rules/modifiers.js";
import { parseOptions } from "../../../rules/phrases.js";
import { Refusal } from "../../../rules/refusal.js";
import { JUMP_TARGET, jumpOutcome, MISJUMP } from "../../../rules/voyage.js";
import { asStarship, mustOwn } from "../../../state/guards.js";
import type { Click } from "../../../ui/click.js";
import type { Choices } from "../../../ui/fields.js";
import { type Answers, ask, field, modeField, pick, type Summary } from "../../../ui/form-dialog.js";
import { whom } from "../../../ui/whom.js";
import { present } from "../../../ui/widgets.js";
import { placeOf } from "../../chases/index.js";
import { billsFarBehind, billsPaidUnasked, chargeLines, totalOf } from "../../trade/index.js";
import { jump } from "./actions.js";
import type { Voyage } from "./card.js";
import { deadlineWarnings } from "./deadlines.js";
import { arrivalTime, type JumpOptions, lifeSupport, mouthsAboard, mustBeAbleToJump, planJump } from "./plan.js";
import { buyService, quoteFor, type Service } from "./services.js";

/** The costs are those of a jump that goes well. */
function forecastOf(ship: Starship, options: JumpOptions): Summary {
  const { pilot, days, arrival: end } = planJump(ship, options);
  const { value } = ship.system.tank;
  const arrival = arrivalTime(ship, options.passTime ? days : 0);
  const charges = [...lifeSupport(ship, days, options), ...billsPaidUnasked(ship, arrival).map(([, charge]) => charge)];
  return {
    warning: present(
      placeOf(ship) && t("Voyage.inChase"),
      ...deadlineWarnings(ship, end, options.passTime ? days : 0),
      ...billsFarBehind(ship).map(([, { name }]) => t("Voyage.leavesBill", { bill: name })),
    ).join(" "),
    odds: [
      {
        formula: withBonus(throwDice(pilot.extraDice.count), total(pilot.modifiers)),
        text: t("Dialog.toSucceed", { odds: percent(pilot.odds) }),
        value: pilot.odds,
      },
    ],
    lines: [
      { label: factsText(...partsOf(pilot.modifiers)) },
      { label: t("Voyage.onCourse"), value: plural("Time.days", days) },
      { label: t("Voyage.offCourse"), value: plural("Time.days", jumpOutcome(days, -1).days) },
      {
        label: t("Voyage.misjump", { effect: formatNumber(MISJUMP.effect) }),
        value: t("Voyage.damage", { damage: MISJUMP.damage }),
      },
      { label: t("Voyage.fuel"), value: `${formatNumber(value)} → ${formatNumber(value - 1)}` },
      ...chargeLines(charges),
      { label: t("Account.title"), value: priceText(creditsOf(ship) + totalOf(charges)), strong: true },
    ],
  };
}

/** Worlds before empty hexes, nearest first. */
function destinationsOf(ship: Starship, { chart, hex }: Location): Choices {
  const reachable = hexesAround(hex, ship.system.jumpRating ?? 0, chart.system).map((to) => ({
    ...locationAt(chart, to),
    hexes: hexDistance(hex, to),
  }));
  return reachable
    .sort((a, b) => Number(!a.world) - Number(!b.world) || a.hexes - b.hexes)
    .map((to) => [
      to.hex,
      factsText(
        locationName(to),
        plural("Voyage.hexes", to.hexes),
        to.world && to.world.zone !== "safe" && choiceName("zone", to.world.zone),
      ),
    ]);
}

export function jumpDialog(ship: Starship, options: JumpOptions): Promise<Voyage | null> {
  mustBeAbleToJump(ship, 1);
  const { hexes = 1, target = JUMP_TARGET, dm = 0, destination = "", charted = true, passTime = true } = options;
  const location = locateOpenly(ship);
  const destinations = location ? destinationsOf(ship, location) : [];
  const to = options.to === undefined ? undefined : planJump(ship, options).arrival?.hex;
  const likely = to ?? destinations.find(([hex]) => location && hexDistance(location.hex, hex) === hexes)?.[0] ?? "";
  const optionsIn = (answers: Answers): JumpOptions => ({
    to: answers.text("to") || undefined,
    destination: answers.text("destination"),
    hexes: answers.number("hexes"),
    target: answers.number("target"),
    dm: answers.number("dm"),
    people: answers.number("people"),
    charted: answers.flag("charted"),
    passTime: answers.flag("passTime"),
    ...answers.modeFor(options),
  });
  return ask({
    title: t("Voyage.jumpOf", { name: nameOf(ship) }),
    groups: [
      {
        fields: present(
          location &&
            pick("to", [...destinations, ["", t("Chart.offChart")]], likely, {
              wide: true,
              label: t("Dialog.destination"),
            }),
          field("destination", "text", destination, { wide: true, ...(location && { label: t("Dialog.name") }) }),
          field("hexes", "whole", hexes, { min: 1, label: t("Dialog.hexes", { rating: ship.system.jumpRating ?? 1 }) }),
          field("people", "whole", options.people ?? mouthsAboard(ship), { min: 0 }),
          field("target", "whole", target),
          field("dm", "whole", dm),
          modeField(options.mode),
          ship.system.outfit.navigation.length > 0 && field("charted", "checkbox", charted),
          field("passTime", "checkbox", passTime),
        ),
      },
    ],
    submit: t("Voyage.jump"),
    hidden: (answers) => (answers.text("to") ? ["destination", "hexes"] : []),
    summary: (answers) => forecastOf(ship, optionsIn(answers)),
    run: (answers) => jump(ship, optionsIn(answers)),
  });
}

/** One click buys it all. If the ship can afford only some, the dialog says so, and offers that. */
export function clickService(ship: Starship, service: Service, dialog: boolean): Promise<unknown> {
  mustOwn(ship);
  const { units, price } = quoteFor(ship, service);
  const credits = creditsOf(ship);
  const isShort = units * price > Math.max(0, credits);
  if (!dialog && (!isShort || credits < price)) return buyService(ship, service);

  const termsIn = (answers: Answers) => ({ units: answers.number("units"), price: answers.number("priceEach") });
  const fields = [
    field("units", "whole", isShort ? Math.max(1, Math.floor(credits / price)) : units, {
      min: 1,
      max: units,
      label: t(`Voyage.units.${service}`),
    }),
    field("priceEach", "whole", price, { min: 0 }),
  ];
  return ask({
    title: t(`Trade.${service}`),
    groups: [
      {
        fields,
        text: isShort
          ? t("Refusal.cannotAfford", {
              name: nameOf(ship),
              credits: formatNumber(credits),
              price: formatNumber(units * price),
            })
          : "",
      },
    ],
    submit: t("Dialog.buy"),
    summary: (answers) => ({
      submit: t("Shop.pay", { price: priceText(termsIn(answers).units * termsIn(answers).price) }),
    }),
    run: (answers) => buyService(ship, service, termsIn(answers)),
  });
}

/** The selected ship, or else the only one that the user has, or the party's only one. */
export async function shipMeant(selected: Figure[], level: "OWNER" | "OBSERVER" = "OWNER"): Promise<Starship> {
  const suits = (actor: AnyActor) => isStarship(actor) && actor.testUserPermission(game.user, level);
  const known = knownFigures().filter(({ actor }) => suits(actor));
  if (known.length === 0) throw new Refusal("ownsNoShip");
  const only = [known, known.filter(isOfParty)].find(({ length }) => length === 1) ?? [];
  const [{ actor }] = await whom({ role: "actors", one: true, suits }, selected, only);
  return asStarship(actor);
}

export async function jumpTyped(text: string, { selected, mode }: Click): Promise<unknown> {
  // Anything but a count of hexes names a place.
  const place = /\p{L}|\d{3}/u.test(text.replace(/\bhex(es)?\b/i, "")) ? text : "";
  const hexes = place ? 1 : (parseOptions(text, []).number ?? 1);
  const ship = await shipMeant(selected);
  const to = place && hexNamed(mustBeCharted(ship), place);
  if (to === undefined) throw new Refusal("noSuchWorld", { text });
  return jumpDialog(ship, { hexes, mode, to: to || undefined });
}
