import { actorAt, type AnyActor, type Stack } from "../../../data/lookup.js";
import { knowsNumbers } from "../../../foundry/map/knowledge.js";
import { mustBeInWorld, nameOf } from "../../../foundry/map/names.js";
import { knownFigures } from "../../../foundry/map/tokens.js";
import { inform } from "../../../foundry/notify.js";
import { formatNumber, t } from "../../../foundry/text/i18n.js";
import { Refusal } from "../../../rules/refusal.js";
import { isAsking } from "../../../state/card-plans.js";
import { wholeNumber } from "../../../state/guards.js";
import type { Click } from "../../../ui/click.js";
import { ask, field, pick } from "../../../ui/form-dialog.js";
import { targetedFriends } from "../../../ui/whom.js";
import { present } from "../../../ui/widgets.js";
import { crewSharing, shareOut, transfer } from "./actions.js";
import { amountHeld } from "./steps.js";

/** Whom the user could hand something to: friends that they have targeted, then everyone else that they know of. */
function receivers(from: AnyActor, click: Click): [uuid: string, name: string][] {
  const figures = [...targetedFriends(click, from), ...knownFigures()].filter(
    ({ actor }) => actor !== from && (from.isOwner || actor.isOwner),
  );
  return [...new Map(figures.map((figure) => [figure.actor.uuid, nameOf(figure)]))];
}

const CREW = "crew";

/** Where an item has been dropped, and how to copy it there instead of moving it. */
interface Drop {
  to: AnyActor;
  copy(quantity: number): Promise<unknown>;
}

/** Moves an item, or credits when there is none. */
export function transferDialog(from: AnyActor, item: Stack | null, way: Drop | Click): Promise<unknown> {
  const to = "to" in way && way.to;
  mustBeInWorld(from);
  const mayShare = !item && from.isOwner && crewSharing(from).length > 1;
  const choices =
    "to" in way
      ? [[way.to.uuid, nameOf(way.to)] as const]
      : present<[string, string]>(...receivers(from, way), mayShare && [CREW, t("Dialog.theCrew")]);
  const held = knowsNumbers(from.uuid) ? amountHeld(from, item) : null;
  if (choices.length === 0) throw new Refusal("nobodyToGive");
  return ask({
    title: t("Dialog.moveTitle", { what: item?.name ?? t("Sheet.credits") }),
    groups: [
      {
        text: held === null ? "" : t("Dialog.holds", { name: nameOf(from), count: formatNumber(held) }),
        fields: [
          field("amount", "whole", item ? (held ?? 1) : "", { min: 1, wide: true }),
          pick("to", choices, choices[0]?.[0] ?? "", { wide: true }),
        ],
      },
    ],
    submit: t("Dialog.move"),
    ...(to && to.isOwner && from.isOwner && { alternative: t("Dialog.copy") }),
    async run(answers) {
      if (answers.text("to") === CREW)
        return isAsking(await shareOut(from, answers.number("amount"))) && inform(t("Dialog.askedGm"));
      const receiver = actorAt(answers.text("to"));
      if (!receiver) throw new Refusal("notAnActor");
      if (answers.alternative && "to" in way) return way.copy(wholeNumber(answers.number("amount"), 1));
      return (
        (await transfer({ from, to: receiver, item, amount: answers.number("amount") })) && inform(t("Dialog.askedGm"))
      );
    },
  });
}
