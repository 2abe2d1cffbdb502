import { durationOf, effectsOn, endOf, hasExpired, isOn } from "../../data/durations.js";
import { isGiven, isSuperseded } from "../../data/given-effects.js";
import type { AnyActor } from "../../data/lookup.js";
import { type Holder, targetNames } from "../../features/talents/index.js";
import { effectChanges } from "../../foundry/compat.js";
import { CONFIGURATION } from "../../foundry/config.js";
import { isOfferedTo } from "../../foundry/status-effects.js";
import { signed, t } from "../../foundry/text/i18n.js";
import { choiceName, factsText, statusName, timeText } from "../../foundry/text/labels.js";
import { termFor } from "../../foundry/text/terms.js";
import { iconButton } from "../../ui/widgets.js";
import type { SheetButton, SheetRow } from "./types.js";

function timeLeft(effect: ActiveEffect.Implementation): string {
  const end = endOf(effect);
  const duration = durationOf(effect);
  if (hasExpired(effect)) return t("Effect.expired");
  if (duration === "scene" || duration === "day") return choiceName("duration", duration);
  return end === null || effect.disabled ? "" : t("Effect.left", { time: timeText(end - game.time.worldTime) });
}

function effectRow(effect: ActiveEffect.Implementation, holder: Holder, names: Map<string, string>): SheetRow {
  const { uuid: key, name, img, parent } = effect;
  const changes = effectChanges(effect).map(({ key: path, adds }) =>
    names.has(path) && adds !== null ? `${names.get(path)} ${signed(adds)}` : path,
  );
  const on = isOn(effect);
  return {
    name,
    img,
    effectUuid: key,
    open: { action: "openEffect", key },
    sub: factsText(
      ...[...effect.statuses].map(statusName),
      ...changes,
      timeLeft(effect),
      parent !== holder && parent?.name,
      on && effect.isSuppressed && t("Sheet.whileReadied"),
    ),
    buttons: [
      {
        action: "toggleEffect",
        key,
        text: t(on ? "Sheet.on" : "Sheet.off"),
        label: t("Sheet.effectOn", { name }),
        pressed: on,
      },
      iconButton("deleteEffect", t("Sheet.deleteNamed", { name }), "trash", key),
    ],
  };
}

export function effectRows(holder: Holder): SheetRow[] {
  const effects = (holder instanceof Actor ? effectsOn(holder) : holder.effects.contents).filter((effect) =>
    isGiven(effect) ? !isSuperseded(effect) : effect.statuses.size === 0,
  );
  const names = effects.length > 0 ? targetNames(holder) : new Map<string, string>();
  return effects.map((effect) => effectRow(effect, holder, names));
}

/** The statuses that a table with no map sets by hand. */
const statusSwitches = (actor: AnyActor): SheetButton[] =>
  CONFIGURATION.sheetStatuses
    .filter((id) => isOfferedTo(id, actor.type))
    .map((key) => ({
      action: "status",
      key,
      label: statusName(key),
      term: termFor(key),
      pressed: actor.statuses.has(key),
    }));

export const effectsContext = (actor: AnyActor) => ({ statuses: statusSwitches(actor), effects: effectRows(actor) });
