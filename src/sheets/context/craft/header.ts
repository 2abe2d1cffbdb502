import { type Craft, isStarship, type Starship } from "../../../data/lookup.js";
import { placeOf } from "../../../features/chases/index.js";
import { limitsPassed } from "../../../features/inventory/index.js";
import { knowsPlace, locate, locationName } from "../../../foundry/charts.js";
import { t } from "../../../foundry/text/i18n.js";
import { choiceName, factsText, partsOf } from "../../../foundry/text/labels.js";
import { total } from "../../../rules/modifiers.js";
import { budget } from "../../../ui/sections.js";
import { type Chip, type Maybe, present, statusChips } from "../../../ui/widgets.js";
import { creditsStat, hpStat, identityOf, spentField } from "../header.js";
import { pendingLines } from "../pending.js";
import { schemaField } from "../schema-fields.js";
import type { SheetButton, SheetStat } from "../types.js";

function kindOf(craft: Craft): string {
  if (craft.type === "vehicle") return choiceName("frame", craft.system.frame);
  return factsText(
    craft.system.hullName,
    t("Sheet.hullClass", { name: choiceName("hullClass", craft.system.hullClass) }),
    Boolean(craft.system.jumpRating) && t("Sheet.gives.jumpRating", { amount: craft.system.jumpRating ?? 0 }),
  );
}

function craftAc(craft: Craft, isChased: boolean): SheetStat {
  const { system } = craft;
  const { ac } = isChased ? system.defenceInChase : system.defence;
  const isFromGround = !isChased && craft.type === "starship" && craft.system.flight !== "space";
  return {
    label: t(isFromGround ? "Sheet.fromGround" : "Sheet.ac"),
    term: "ac",
    value: ac === null ? t("Sheet.sureHit") : `${ac}`,
    parts: partsOf(isChased ? system.acModifiersInChase : system.acModifiers),
  };
}

function fuelStat({ system: { tank, jumpRating } }: Starship): Maybe<SheetStat> {
  const label = t("Voyage.fuel");
  return (
    jumpRating !== 0 && {
      label,
      term: "fuel",
      input: spentField("fuel", label, tank.value),
      after: `/ ${tank.max}`,
      meter: { ...tank, tone: "info" },
    }
  );
}

function placeButton(ship: Starship): Maybe<SheetButton> {
  const location = locate(ship);
  const label = location && knowsPlace(ship) ? locationName(location) : t("Chart.placeUnknown");
  return location?.chart.visible && { action: "showChart", icon: "location-dot", label, live: true };
}

export function craftHeader(craft: Craft) {
  const { defence, speedModifiers, tl } = craft.system;
  const isChased = placeOf(craft) !== undefined;
  const motion = craft.type === "starship" ? "flight" : "moving";
  return {
    ...identityOf(
      craft,
      factsText(kindOf(craft), t("Sheet.tl", { tl }), t("Sheet.gives.speed", { value: total(speedModifiers) })),
    ),
    chips: [...statusChips(craft), ...limitsPassed(craft).map((label): Chip => ({ label, tone: "bad" }))],
    pending: pendingLines(craft),
    place: isStarship(craft) && placeButton(craft),
    // In a chase every craft is under way.
    motion: !isChased && schemaField(craft, motion, { change: "own", key: motion }),
    vitals: present<SheetStat>(
      hpStat(craft),
      { label: t("Sheet.dr"), term: "dr", value: `${defence.dr}`, after: choiceName("protection", defence.protection) },
      craftAc(craft, isChased),
      craft.type === "starship" && budget(t("Sheet.holdTons"), craft.system.hold, "hold"),
      craft.type === "starship" && fuelStat(craft),
      creditsStat(craft),
    ),
  };
}
