import { aboard, activeIn, gunSeats, headcount, personIn, pilotOf, skillAt } from "../../../data/actors/crew.js";
import { type Craft, isStarship, mountedGuns, type Person, type Starship } from "../../../data/lookup.js";
import { ownSkills } from "../../../data/skills.js";
import { chaseThrowOf, mayBeBoarded, placeOf, planStation } from "../../../features/chases/index.js";
import { destinationText, passengerName, passengerNotes, seatName } from "../../../features/craft/index.js";
import { checksMorale } from "../../../features/morale/index.js";
import { planThrow, throwFor } from "../../../features/throws/index.js";
import { knownLocation, locate } from "../../../foundry/charts.js";
import { isUnknown, knownFace, nameOf } from "../../../foundry/map/names.js";
import { isOfParty } from "../../../foundry/map/sides.js";
import { figureOf } from "../../../foundry/map/tokens.js";
import { skillName } from "../../../foundry/skills.js";
import { signed, t } from "../../../foundry/text/i18n.js";
import { choiceName, factsText, priceText } from "../../../foundry/text/labels.js";
import { type Station, STATION_SKILLS, STATIONS } from "../../../rules/chase.js";
import { armourRule, WEAPON_CLASSES } from "../../../rules/damage.js";
import { total } from "../../../rules/modifiers.js";
import type { ShipSystem } from "../../../rules/ship-systems.js";
import { type Chip, iconButton, present, statusChips } from "../../../ui/widgets.js";
import { maxHpField } from "../header.js";
import { abilityRows } from "../powers.js";
import { live } from "../rows.js";
import { fieldsOf } from "../schema-fields.js";
import type { SheetButton, SheetRow } from "../types.js";
import { targetText, weaponRow } from "../weapons.js";

const STATION_ICONS = { captain: "star", engineer: "wrench", sensors: "satellite-dish" };

const leave = (seat: string, person: Person): SheetButton => ({
  ...iconButton("unseat", t("Sheet.unseat", { name: nameOf(person) }), "right-from-bracket", `${seat} ${person.uuid}`),
  live: person.isOwner,
});

/** Who is in a seat, or the button that takes it. */
function seated(
  seat: string,
  title: string,
  person: Person | null,
): Pick<SheetRow, "seat" | "face" | "chips" | "vacant"> & { button: SheetButton } {
  if (!person)
    return {
      seat,
      vacant: true,
      button: live(iconButton("takeSeat", t("Sheet.takeSeat", { name: title }), "user-plus", seat)),
    };
  return {
    seat,
    face: knownFace(person),
    chips: isUnknown(figureOf(person)) ? [] : statusChips(person),
    button: leave(seat, person),
  };
}

const opening = (person: Person | null): Pick<SheetRow, "open"> =>
  person && !isUnknown(figureOf(person)) ? { open: { action: "openActor", key: person.uuid } } : {};

const crewedBy = (craft: Craft, person: Person | null): string =>
  person ? nameOf(person) : t("Sheet.nobodySeated", { bonus: signed(craft.system.crewBonus) });

function pilotStation(craft: Craft): SheetRow {
  const name = seatName(craft, "pilot");
  const pilot = personIn(craft, "pilot");
  const { button, ...seat } = seated("pilot", name, pilot);
  const inChase = chaseThrowOf(craft);
  const bonus = signed(total((inChase ?? planThrow(figureOf(craft), throwFor(craft, "pilot"))).modifiers));
  const mayRoll = (pilotOf(craft) ?? craft).isOwner;
  return {
    ...seat,
    ...opening(pilot),
    name,
    icon: "gauge-high",
    sub: crewedBy(craft, pilot),
    buttons: present<SheetButton>(
      {
        action: inChase ? "flyInChase" : "roll",
        key: "pilot",
        style: "roll",
        live: mayRoll,
        label: `${inChase ? t("Occasion.chase") : skillName("pilot")} ${bonus}`,
      },
      !inChase && { ...iconButton("rollOptions", t("Sheet.throwOptions"), "sliders", "pilot"), live: mayRoll },
      button,
    ),
  };
}

/** In a chase, a station throws on the chase's card. */
function station(craft: Craft, place: Station): SheetRow {
  const name = seatName(craft, place);
  const person = personIn(craft, place);
  const active = activeIn(craft, place);
  const { button, ...seat } = seated(place, name, person);
  const skill = person ? skillAt(person, place) : STATION_SKILLS[place];
  const label = active?.isOwner
    ? `${skillName(skill, ownSkills([active])[skill])} ${signed(total(planStation(craft, active, place).modifiers))}`
    : "";
  return {
    ...seat,
    ...opening(person),
    name,
    icon: STATION_ICONS[place],
    sub: person ? nameOf(person) : t(`Station.${place}Use`, { skill: skillName(skill) }),
    buttons: present<SheetButton>(label && { action: "station", key: place, style: "roll", live: true, label }, button),
  };
}

const gunStations = (craft: Craft): SheetRow[] =>
  mountedGuns(craft).flatMap((gun) =>
    gunSeats(gun).map((place) => {
      const row = weaponRow(gun, craft, place);
      const name = seatName(craft, place);
      const gunner = personIn(craft, place);
      const { button, chips = [], ...seat } = seated(place, name, gunner);
      const { open } = opening(gunner);
      return {
        ...row,
        ...seat,
        // The name opens the gun.
        ...(gunner && open && { openFace: { ...open, label: t("Sheet.openNamed", { name: nameOf(gunner) }) } }),
        name,
        sub: factsText(crewedBy(craft, gunner), row.sub),
        chips: [...(row.chips ?? []), ...chips],
        buttons: [...(row.buttons ?? []), button],
      };
    }),
  );

const passengerRows = (craft: Craft): SheetRow[] =>
  aboard(craft)
    .filter(({ seats }) => seats.length === 0)
    .map(({ person }) => {
      const { button, ...seat } = seated("passenger", "", person);
      return { ...seat, ...opening(person), name: nameOf(person), buttons: [button] };
    });

async function fareRows(ship: Starship): Promise<SheetRow[]> {
  const fares = Object.entries(ship.system.fares);
  const twists = fares.length > 0 ? await passengerNotes() : [];
  return fares.map(([key, fare]) => {
    const name = passengerName(fare.who);
    return {
      name,
      icon: "suitcase",
      sub: factsText(t("Cargo.boundFor", { destination: destinationText(ship, fare) }), priceText(fare.credits)),
      notes: present(twists[fare.who]),
      buttons: present<SheetButton>(
        !locate(ship) && { action: "collect", key, text: t("Cargo.deliver"), label: t("Cargo.deliverNamed", { name }) },
        iconButton("putAshore", t("Port.putAshore", { name }), "right-from-bracket", key),
      ),
    };
  });
}

/** Drawn from the same table that deals the damage. */
function threatsTo({ system: { defence } }: Craft): Chip[] {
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
  return [...chips(false), ...chips(true)];
}

/** What is out, and what works only on a patch. */
function systemRows(ship: Starship): SheetRow[] {
  const mayPatch = aboard(ship).some(({ person }) => person.isOwner);
  const row = (system: ShipSystem, isOut: boolean): SheetRow => ({
    name: t(`System.${system}`),
    icon: isOut ? "triangle-exclamation" : "wrench",
    sub: t(isOut ? `System.costs.${system}` : "System.patched"),
    chips: isOut ? [{ label: t("System.out"), tone: "bad" }] : [],
    buttons: present<SheetButton>(
      isOut &&
        mayPatch &&
        live({
          action: "patch",
          key: system,
          style: "roll",
          text: t("Occasion.patch"),
          label: t("System.patchNamed", { system: t(`System.${system}`) }),
        }),
    ),
  });
  return [
    ...ship.system.broken.map((system) => row(system, true)),
    ...ship.system.patched.map((system) => row(system, false)),
  ];
}

/** For a ship with no place. One in a chase is in no port. */
function portButtons(ship: Starship): SheetButton[] {
  const { jumpRating, outfit, broken, patched } = ship.system;
  if (placeOf(ship) || locate(ship)) return [];
  return present<SheetButton>(
    jumpRating !== 0 && { action: "refuel", label: t("Voyage.refuel") },
    outfit.scoops && { action: "scoop", label: t("Voyage.scoop") },
    { action: "paidRepairs", label: t("Trade.repairs") },
    ...[...broken, ...patched].map((key): SheetButton => ({
      action: "paidSystem",
      key,
      label: t("System.mendNamed", { system: t(`System.${key}`), price: priceText(ship.system.rates.system) }),
    })),
  );
}

export async function bridgeContext(craft: Craft, editing: boolean) {
  const { crew, defence } = craft.system;
  return {
    ...(editing && { field: fieldsOf(craft), maxHp: maxHpField(craft) }),

    stations: [
      pilotStation(craft),
      ...(craft.type === "starship" ? STATIONS : []).map((place) => station(craft, place)),
    ],
    passengers: [...passengerRows(craft), ...(isStarship(craft) ? await fareRows(craft) : [])],
    headcount: t("Sheet.aboard", { count: headcount(craft), min: crew.min, max: crew.max }),
    target: targetText(craft),
    guns: gunStations(craft),
    abilities: await abilityRows(craft, editing),
    threats: threatsTo(craft),
    isCapital: defence.protection === "capital",
    isGm: game.user.isGM,
    jumps: craft.type === "starship" && craft.system.jumpRating !== 0,
    port: isStarship(craft) ? portButtons(craft) : [],
    isInPort: isStarship(craft) && !placeOf(craft) && Boolean(knownLocation(craft)?.world),
    systems: isStarship(craft) ? systemRows(craft) : [],
    mayBoard: game.user.isGM && !craft.pack && mayBeBoarded(craft),
    isPrize: !isOfParty(craft),
    isChased: placeOf(craft) !== undefined,
    checksMorale: game.user.isGM && checksMorale(craft),
  };
}
