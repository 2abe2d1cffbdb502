import { durationOf, effectsOn, endOf, hasExpired } from "../../data/durations.js";
import type { AnyActor } from "../../data/lookup.js";
import { type Holder, isOn } from "../../features/effects/actions.js";
import { bonusTargets } from "../../features/effects/targets.js";
import { effectChanges } from "../../foundry/compat.js";
import { CONFIGURATION } from "../../foundry/config.js";
import { isOfferedTo } from "../../foundry/status-effects.js";
import { signed, t } from "../../foundry/text/i18n.js";
import { choiceName, factsText, statusName, timeText } from "../../foundry/text/labels.js";
import { iconButton } from "../../ui/widgets.js";
import type { SheetRow, SheetSection } from "./types.js";

function timeLeft(effect: ActiveEffect.Implementation): string {
  const [end, duration] = [endOf(effect), durationOf(effect)];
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

export function effectsSection(holder: Holder): SheetSection {
  const effects = (holder instanceof Actor ? effectsOn(holder) : holder.effects.contents).filter(
    ({ statuses }) => statuses.size === 0,
  );
  const names = new Map(effects.length > 0 ? bonusTargets(holder) : []);
  return {
    title: t("Tab.effects"),
    tools: [{ action: "addEffect", icon: "plus", style: "quiet", label: t("Sheet.addEffect") }],
    rows: effects.map((effect) => effectRow(effect, holder, names)),
    empty: t("Sheet.noEffects"),
  };
}

/** The statuses that a table with no map sets by hand. */
export const statusSection = (actor: AnyActor): SheetSection => ({
  title: t("Sheet.statuses"),
  buttons: CONFIGURATION.sheetStatuses
    .filter((id) => isOfferedTo(id, actor.type))
    .map((key) => ({ action: "status", key, label: statusName(key), pressed: actor.statuses.has(key) })),
});
