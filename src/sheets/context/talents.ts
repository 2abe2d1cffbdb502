/** A character's foci and techniques. */

import { type Character, idOf, itemsOf } from "../../data/lookup.js";
import { commitmentOf, isPaidFor } from "../../features/psionics/actions.js";
import { t } from "../../foundry/text/i18n.js";
import { choiceName } from "../../foundry/text/labels.js";
import { factsOf, focusNotes } from "../../ui/item-facts.js";
import { iconButton, present } from "../../ui/widgets.js";
import { addButtons, itemRow, itemTools, rulesButton } from "./common.js";
import type { Panel, SheetButton, SheetRow, SheetSection } from "./types.js";

export function fociPanel(actor: Character): Panel {
  const { class: characterClass, abilitySpent, skillPoints } = actor.system;
  const able = characterClass === "warrior" || characterClass === "expert";
  const classRow: SheetRow = {
    name: choiceName("class", characterClass),
    notes: [{ label: "", text: t(`Builder.classes.${characterClass}`) }],
    chips: present(
      able && {
        label: t(abilitySpent ? "Sheet.abilitySpent" : "Sheet.abilityReady"),
        tone: abilitySpent ? "dim" : "good",
      },
      skillPoints > 0 && { label: t("Builder.points"), value: `${skillPoints}` },
    ),
  };
  const foci = itemsOf(actor, "focus").map((focus) => ({
    ...itemRow(focus),
    notes: focusNotes(focus, focus.system.level),
    buttons: itemTools(focus),
  }));
  const background = itemsOf(actor, "background").map((item) => ({ ...itemRow(item), buttons: itemTools(item) }));
  return [
    [
      { title: t("Sheet.classAndBackground"), tools: [rulesButton("classes")], rows: [classRow, ...background] },
      { title: t("Tab.foci"), tools: addButtons("focus"), rows: foci, empty: t("Sheet.dropFoci") },
    ],
  ];
}

export function techniqueRows(actor: Character, withTools: boolean): SheetRow[] {
  const techniques = itemsOf(actor, "technique").filter(({ system }) => withTools || system.action !== "passive");
  return techniques.map((technique) => {
    const [key, { name }, until] = [idOf(technique), technique, commitmentOf(technique, actor)];
    const held = actor.system.effort.commitments.filter(({ item }) => item === key).length;
    const use: SheetButton = {
      action: "useItem",
      key,
      style: "roll",
      text: t("Sheet.use"),
      label: t("Sheet.useNamed", { name }),
    };
    const letGo: SheetButton = {
      action: "release",
      key,
      text: t("Sheet.release"),
      label: t("Sheet.releaseNamed", { name }),
    };
    return {
      ...itemRow(technique),
      ...(!withTools && { img: null }),
      sub: factsOf(technique).replace(choiceName("commit", technique.system.commit), choiceName("commit", until)),
      chips: present(
        held && {
          label: t(isPaidFor(technique, actor) ? "Sheet.paidFor" : "Sheet.committed"),
          value: held > 1 ? `×${held}` : "",
          tone: "info",
        },
      ),
      buttons: present(
        until === "held" && held > 0 ? letGo : technique.system.action !== "passive" && use,
        ...(withTools ? itemTools(technique) : []),
      ),
    };
  });
}

/** Effort for a scene or a day comes back by itself. Edit mode can take back a use that was a mistake. */
export function psionicsPanel(actor: Character, editing: boolean): Panel {
  const { effortPool, effort, isPsychic } = actor.system;
  const holding = effort.commitments.map(({ item: key, name, until }): SheetRow => ({
    name,
    sub: choiceName("commit", until),
    buttons: present<SheetButton>(
      until === "held"
        ? { action: "release", key, text: t("Sheet.release"), label: t("Sheet.releaseNamed", { name }) }
        : editing && iconButton("release", t("Sheet.takeBackNamed", { name }), "rotate-left", key),
    ),
  }));
  return [
    present<SheetSection>(
      effortPool.max > 0 && {
        title: t("Sheet.holdingEffort"),
        aside: t("Sheet.effortFree", effortPool),
        rows: holding,
        empty: t("Sheet.nothingHeld"),
        text: effortPool.value === 0 ? t("Sheet.noEffort") : "",
        buttons: present(
          isPsychic && effortPool.value === 0 && { action: "torch", icon: "fire", label: t("Dialog.torch") },
        ),
      },
      {
        title: t("Sheet.techniques"),
        tools: [...addButtons("technique"), rulesButton("psionics")],
        rows: techniqueRows(actor, true),
        empty: t("Sheet.noTechniques"),
      },
    ),
  ];
}
