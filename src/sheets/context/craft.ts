import { aboard, gunSeats, personIn, pilotOf } from "../../data/actors/crew.js";
import { type Craft, mountedGuns, type Person, physicalItems } from "../../data/lookup.js";
import { limitsPassed } from "../../features/craft/limits.js";
import { seatName } from "../../features/craft/seat-requests.js";
import { planThrow } from "../../features/throws/actions.js";
import { throwFor } from "../../features/throws/clicks.js";
import { isUnknown, nameOf } from "../../foundry/map/names.js";
import { figureOf } from "../../foundry/map/tokens.js";
import { signed, t } from "../../foundry/text/i18n.js";
import { choiceName, factsText, partsOf } from "../../foundry/text/labels.js";
import { armourRule, WEAPON_CLASSES } from "../../rules/damage.js";
import { total } from "../../rules/modifiers.js";
import { type Chip, iconButton, present, statusChips } from "../../ui/widgets.js";
import { addButtons, creditsStat, gearRow, giveCredits, hpStat, live, maxHpField, rulesButton } from "./common.js";
import { effectsSection, statusSection } from "./effects.js";
import { schemaField, schemaFields } from "./schema-fields.js";
import { buildSections, cargoSection } from "./starship.js";
import type { SheetButton, SheetRow, SheetSection, SheetStat, SheetView } from "./types.js";
import { targetText, weaponRow } from "./weapons.js";

const leave = (seat: string, person: Person): SheetButton => ({
  ...iconButton("unseat", t("Sheet.unseat", { name: nameOf(person) }), "right-from-bracket", `${seat} ${person.uuid}`),
  live: person.isOwner,
});

function seatRow(craft: Craft, seat: string, person: Person | null): SheetRow {
  const sub = seatName(craft, seat);
  if (!person) return { seat, name: t("Sheet.emptySeat"), sub };
  const row = { seat, name: nameOf(person), sub, buttons: [leave(seat, person)] };
  if (isUnknown(figureOf(person))) return row;
  return { ...row, img: person.img, chips: statusChips(person), open: { action: "openActor", key: person.uuid } };
}

function pilotRow(craft: Craft): SheetRow {
  const row = seatRow(craft, "pilot", personIn(craft, "pilot"));
  const bonus = signed(total(planThrow(figureOf(craft), throwFor(craft, "pilot")).modifiers));
  const mayRoll = (pilotOf(craft) ?? craft).isOwner;
  const roll: SheetButton = {
    action: "roll",
    key: "pilot",
    style: "roll",
    live: mayRoll,
    label: `${t("Skill.pilot")} ${bonus}`,
  };
  return {
    ...row,
    buttons: [
      roll,
      { ...iconButton("rollOptions", t("Sheet.throwOptions"), "sliders", "pilot"), live: mayRoll },
      ...(row.buttons ?? []),
    ],
  };
}

function gunRows(craft: Craft): SheetRow[] {
  const seats = mountedGuns(craft).flatMap((gun) => gunSeats(gun).map((seat) => ({ gun, seat })));
  return seats.map(({ gun, seat }) => {
    const [row, gunner] = [weaponRow(gun, craft, seat), personIn(craft, seat)];
    const manned = gunner
      ? t("Sheet.gunner", { name: nameOf(gunner) })
      : t("Sheet.noGunner", { bonus: signed(craft.system.crewBonus) });
    return {
      ...row,
      seat,
      sub: factsText(manned, row.sub),
    };
  });
}

/** Drawn from the same table that deals the damage. */
function hurtSection({ system: { defence } }: Craft): SheetSection {
  const chips = (internal: boolean) =>
    WEAPON_CLASSES.flatMap((weaponClass): Chip[] => {
      const rule = armourRule(weaponClass, defence.protection, internal);
      if (internal && rule === armourRule(weaponClass, defence.protection)) return [];
      const name = choiceName("weaponClass", weaponClass);
      return [
        {
          label: internal ? t("Sheet.fromInside", { name }) : name,
          value: t(`ArmourRule.${rule}`, { dr: defence.dr }),
        },
      ];
    });
  return { title: t("Sheet.whatCanHurt"), tools: [rulesButton("armour")], chips: [...chips(false), ...chips(true)] };
}

function crewSections(craft: Craft): SheetSection[] {
  const { crew, defence } = craft.system;
  const riders = aboard(craft);
  const others = riders.flatMap(({ person, seats }) =>
    (seats.length > 0 ? seats : ["passenger"])
      .filter((seat) => seat !== "pilot")
      .map((seat) => seatRow(craft, seat, person)),
  );
  const [ship, hull] = [craft.type === "starship", defence.protection === "capital"];
  const dangers = present<SheetButton>(
    { action: "repair", label: t("Occasion.repair") },
    hull && live({ action: "inside", label: t("Sheet.hitInside") }),
    ship && live({ action: "hazard", label: t("Occasion.hazard") }),
    hull && live({ action: "sustainedFire", label: t("Occasion.sustainedFire") }),
    ship && game.user.isGM && { action: "battery", label: t("Occasion.battery") },
  );
  return [
    {
      title: t("Sheet.crew"),
      aside: t("Sheet.aboard", { count: riders.length, min: crew.min, max: crew.max }),
      tools: [live({ action: "seatSelected", icon: "user-plus", style: "quiet", label: t("Sheet.seatSelected") })],
      rows: [pilotRow(craft), ...others, { seat: "passenger", name: "", sub: t("Sheet.dropPassenger") }],
    },
    {
      title: t("Sheet.guns"),
      aside: targetText(craft),
      tools: addButtons("weapon"),
      rows: gunRows(craft),
      empty: t("Sheet.dropGuns"),
    },
    hurtSection(craft),
    { title: t("Sheet.damageAndRepair"), buttons: dangers },
  ];
}

function acStat(craft: Craft): SheetStat {
  const { ac, acModifiers } = craft.system;
  const path = craft.type === "starship" ? "flight" : "moving";
  const choice = schemaField(craft, path, { change: "own", key: path });
  return {
    label: t(craft.type === "starship" && craft.system.flight !== "space" ? "Sheet.fromGround" : "Sheet.ac"),
    value: ac === null ? t("Sheet.sureHit") : `${ac}`,
    parts: partsOf(acModifiers),
    choice,
  };
}

export function craftView(craft: Craft, editing: boolean, notes: SheetSection): SheetView {
  const { name, img } = craft;
  const { defence, speed, tl } = craft.system;
  const own = craft.type === "starship" ? [] : ["frame", "mounts"];
  const fields = [
    maxHpField(craft),
    ...schemaFields(
      craft,
      "baseAc",
      "protection",
      "dr",
      "crewBonus",
      "speed",
      "tl",
      "cost",
      "crew.min",
      "crew.max",
      ...own,
    ),
  ];
  const kind =
    craft.type === "starship"
      ? factsText(
          craft.system.hullName,
          t("Sheet.hullClass", { name: choiceName("hullClass", craft.system.hullClass) }),
        )
      : choiceName("frame", craft.system.frame);

  const gear = {
    title: t("Tab.gear"),
    tools: [giveCredits(), ...addButtons("gear")],
    rows: physicalItems(craft).map(gearRow),
    empty: t("Sheet.dropGear"),
  };
  return {
    editing,
    header: {
      name,
      img,
      subtitle: factsText(kind, t("Sheet.tl", { tl }), t("Sheet.gives.speed", { value: speed })),
      chips: [...statusChips(craft), ...limitsPassed(craft).map((label): Chip => ({ label, tone: "bad" }))],
      stats: [
        hpStat(craft, t("Sheet.hull")),
        { label: t("Sheet.dr"), value: `${defence.dr}`, after: choiceName("protection", defence.protection) },
        acStat(craft),
      ],
    },
    panels: {
      crew: [present(editing && { title: t("Sheet.details"), fields }, ...crewSections(craft))],
      ...(craft.type === "starship"
        ? { build: [[...buildSections(craft, editing), hurtSection(craft)]], hold: [[cargoSection(craft), gear]] }
        : { gear: [[{ stats: [creditsStat(craft)] }, gear]] }),
      effects: [[statusSection(craft), effectsSection(craft)]],
      notes: [[notes]],
    },
  };
}
