import { BLANK_LOT, CARGO_UNITS } from "../../../data/actors/starship.js";
import type { Starship } from "../../../data/lookup.js";
import { knownLocation, worldNamed, worldNames } from "../../../foundry/charts.js";
import { plural, t } from "../../../foundry/text/i18n.js";
import { choiceName, commodityName, creditsText, priceText } from "../../../foundry/text/labels.js";
import { hexDistance } from "../../../rules/charts/hexes.js";
import { COMMODITIES } from "../../../rules/trade/goods.js";
import { freightDue, shareOfCost } from "../../../rules/voyage.js";
import { mustWrite, oneOf } from "../../../state/guards.js";
import { choicesOf } from "../../../ui/fields.js";
import { type Answers, ask, field, pick } from "../../../ui/form-dialog.js";
import { present } from "../../../ui/widgets.js";
import { editLot, type Goods, loadCargo, lotAt, sellLot } from "./actions.js";

const goodsIn = (answers: Answers): Goods => ({
  name: answers.text("name"),
  amount: answers.number("amount"),
  unit: oneOf(CARGO_UNITS, answers.text("unit")),
  destination: answers.text("destination"),
  paid: answers.number("paid"),
  freight: answers.number("freight"),
  goods: oneOf(["", ...COMMODITIES], answers.text("goods")),
});

/** With an id it corrects that lot, and saves only what the user has changed. */
export function lotDialog(ship: Starship, id: string): Promise<unknown> {
  mustWrite(ship);
  const lot = id ? lotAt(ship, id) : { ...BLANK_LOT, name: t("Sheet.cargo"), amount: 1 };
  const units = choicesOf(CARGO_UNITS, (key) => choiceName("unit", key));
  const location = knownLocation(ship);
  const hexesTo = (answers: Answers) => {
    const bound = location && worldNamed(location, answers.text("destination"));
    return location && bound ? hexDistance(location.hex, bound.hex) : null;
  };
  return ask({
    title: id ? lot.name : t("Sheet.addCargo"),
    groups: [
      {
        fields: present(
          field("name", "text", lot.name, { wide: true }),
          field("amount", "decimal", lot.amount, { min: 0 }),
          pick("unit", units, lot.unit),
          field("destination", "text", lot.destination, {
            suggestions: location ? worldNames(location.chart) : undefined,
          }),
          field("paid", "whole", lot.paid, { min: 0 }),
          field("freightHexes", "whole", null, { min: 0, optional: true }),
          field("freight", "whole", lot.freight, { min: 0 }),
          (location || lot.goods) &&
            pick("goods", [["", t("Port.otherGoods")], ...choicesOf(COMMODITIES, commodityName)], lot.goods),
          !id && field("payNow", "checkbox", true),
        ),
      },
    ],
    submit: t(id ? "Dialog.saveChanges" : "Dialog.add"),
    summary(answers) {
      const hexes = hexesTo(answers);
      const text = answers.text("destination");
      if (!location || !text) return {};
      return hexes === null
        ? { warning: t("Cargo.notOnChart", { text }) }
        : { lines: [{ label: t("Dialog.distance"), value: plural("Voyage.hexes", hexes) }] };
    },
    onInput(changed, answers) {
      if (changed === "freightHexes" || (changed === "amount" && answers.number("freightHexes") > 0))
        answers.suggest(
          "freight",
          freightDue(answers.number("amount"), answers.number("freightHexes"), ship.system.rates.freight),
        );
    },
    run(answers) {
      if (!id) return loadCargo(ship, goodsIn(answers), { pay: answers.flag("payNow") });
      const changed = Object.entries(goodsIn(answers)).filter(([key, value]) => value !== Reflect.get(lot, key));
      return editLot(ship, id, Object.fromEntries(changed));
    },
  });
}

export function saleDialog(ship: Starship, id: string): Promise<unknown> {
  mustWrite(ship);
  const { name, amount, paid } = lotAt(ship, id);
  const termsIn = (answers: Answers) => ({ tons: answers.number("amount"), price: answers.number("salePrice") });
  return ask({
    title: t("Cargo.sellNamed", { name }),
    groups: [
      {
        fields: [
          field("amount", "decimal", amount, { min: 0, max: amount }),
          field("salePrice", "whole", paid, { min: 0 }),
        ],
      },
    ],
    submit: t("Cargo.sell"),
    onInput: (_changed, answers) => answers.suggest("salePrice", shareOfCost(paid, answers.number("amount"), amount)),
    summary(answers) {
      const { tons, price } = termsIn(answers);
      const cost = shareOfCost(paid, tons, amount);
      return {
        lines: [
          { label: t("Dialog.paid"), value: priceText(cost) },
          { label: t(price < cost ? "Trade.loss" : "Trade.profit"), value: creditsText(price - cost), strong: true },
        ],
      };
    },
    run: (answers) => sellLot(ship, id, termsIn(answers)),
  });
}
