/** What hangs over an actor's next roll. */
import { type AnyActor, idOf } from "../../data/lookup.js";
import { heldBy, heldThrow } from "../../features/carry/carried.js";
import { placeOf } from "../../features/chases/places.js";
import { signed, t } from "../../foundry/text/i18n.js";
import { carriedDm } from "../../rules/throws.js";
import { iconButton, type Line, present } from "../../ui/widgets.js";
import { live } from "./rows.js";
import type { SheetAction } from "./types.js";

function carriedLine(id: string): Line<SheetAction> | null {
  const carried = heldThrow(id);
  if (!carried) return null;
  const { name, effect } = carried;
  return {
    label: t("Sheet.nextRoll", { name }),
    value: signed(carriedDm([effect])),
    button: iconButton("dropCarried", t("Sheet.dropCarried", { name }), "xmark", id),
  };
}

export function pendingLines(actor: AnyActor): Line<SheetAction>[] {
  const { chase } = placeOf(actor) ?? {};
  return present<Line<SheetAction>>(
    ...heldBy(actor).map(carriedLine),
    chase && {
      label: chase.system.title,
      button: live({ action: "showChase", key: idOf(chase), label: t("Chase.show") }),
    },
  );
}
