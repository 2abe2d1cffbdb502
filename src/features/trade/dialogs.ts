import type { AnyActor, AnyItem } from "../../data/lookup.js";
import { nameOf } from "../../foundry/map/names.js";
import { formatNumber, t } from "../../foundry/text/i18n.js";
import { sum } from "../../rules/modifiers.js";
import { ask } from "../../ui/form-dialog.js";
import { type Arrival, priceOf } from "../inventory/index.js";
import { acquire } from "./acquire.js";

export function buyDialog(
  title: string,
  items: readonly AnyItem[],
  buyer: AnyActor,
  arrival: Arrival,
): Promise<unknown> {
  const price = sum(items.map((item) => priceOf(item, buyer)));
  const { credits } = buyer.system;
  const lines = [
    { label: t("Dialog.price"), value: formatNumber(price) },
    { label: t("Dialog.creditsOf", { name: nameOf(buyer) }), value: formatNumber(credits) },
  ];
  return ask({
    title,
    groups: [{ lines }],
    submit: t("Dialog.buy"),
    alternative: t("Dialog.takeFree"),
    run: (answers) => acquire(items, buyer, { ...arrival, buy: !answers.alternative }),
  });
}
