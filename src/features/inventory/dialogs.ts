import type { AnyActor, AnyItem } from "../../data/lookup.js";
import { nameOf } from "../../foundry/map/names.js";
import { formatNumber, t } from "../../foundry/text/i18n.js";
import { ask } from "../../ui/form-dialog.js";
import { acquire, priceOf } from "./actions.js";

export function buyDialog(item: AnyItem, buyer: AnyActor): Promise<unknown> {
  const [price, { credits }] = [priceOf(item), buyer.system];
  const lines = [
    { label: t("Dialog.price"), value: formatNumber(price) },
    { label: t("Dialog.creditsOf", { name: nameOf(buyer) }), value: formatNumber(credits) },
  ];
  return ask({
    title: item.name,
    groups: [{ lines }],
    submit: t("Dialog.buy"),
    alternative: t("Dialog.takeFree"),
    run: (answers) => acquire(item, buyer, { buy: !answers.alternative }),
  });
}
