import type { Starship } from "../../data/lookup.js";
import type { Location } from "../../foundry/charts.js";
import { priceText } from "../../foundry/text/labels.js";
import type { Line } from "../../ui/widgets.js";
import { goodsName, lotsBoundFor } from "../craft/index.js";

/** What a ship has to gain at a world. */
export const waitingAt = (ship: Starship, location: Location): Line[] =>
  lotsBoundFor(ship, location).map(([, lot]) => ({
    label: goodsName(lot.name, lot.amount),
    value: lot.freight > 0 ? priceText(lot.freight) : "",
  }));
