import { type AnyActor, type Character, isDead, type Starship } from "../../data/lookup.js";
import { skillsOf } from "../../data/skills.js";
import { knownLocation, locationName } from "../../foundry/charts.js";
import { faceOf } from "../../foundry/faces.js";
import { knownFace, nameOf } from "../../foundry/map/names.js";
import { partysShips } from "../../foundry/map/sides.js";
import { placedToken, playerCharacters } from "../../foundry/map/tokens.js";
import { formatNumber, t } from "../../foundry/text/i18n.js";
import { creditsText, dayText, factsText, listText, priceText } from "../../foundry/text/labels.js";
import { isDiscipline } from "../../rules/skills.js";
import { mayCarryOut } from "../../state/plan.js";
import { waitingPlans } from "../../state/waiting.js";
import type { ListRow, Section } from "../../ui/sections.js";
import { type Button, present, statusChips } from "../../ui/widgets.js";
import { carryOutLabel } from "../craft/index.js";
import { newestPage, today, unsharedPage } from "../sessions/index.js";
import { billFacts, billsOf, chargeOf } from "../trade/index.js";

// The crew's page. Everyone has it, and each sees the numbers of only what they can observe.

export type PartyAction =
  | "openActor"
  | "showChart"
  | "carryOut"
  | "openPage"
  | "requestThrow"
  | "requestSave"
  | "task"
  | "endScene"
  | "rest"
  | "awardXp"
  | "endSession"
  | "share";

const observes = (actor: AnyActor): boolean => actor.testUserPermission(game.user, "OBSERVER");

const crewsShips = (): Starship[] => partysShips().filter(observes);

function shipRow(ship: Starship): ListRow<PartyAction> {
  const { hp, tank, credits } = ship.system;
  const here = knownLocation(ship);
  const key = ship.uuid;
  return {
    name: nameOf(ship),
    face: faceOf(ship),
    open: { action: "openActor", key },
    chips: statusChips(ship),
    sub: factsText(
      t("Chase.hull", { value: hp.value, max: hp.max }),
      `${t("Voyage.fuel")} ${tank.value} / ${tank.max}`,
      priceText(credits),
    ),
    buttons: present<Button<PartyAction>>(
      waitingPlans(ship).some(mayCarryOut) && { action: "carryOut", key, style: "roll", label: carryOutLabel() },
      here?.chart.visible && { action: "showChart", key, icon: "location-dot", label: locationName(here) },
    ),
  };
}

/** A character that nobody plays yet, and that is on no map, may be a surprise. */
const knownCrew = (): Character[] =>
  playerCharacters().filter(
    (one) => one.visible || placedToken(one)?.hidden === false || game.users.some(({ character }) => character === one),
  );

/** The skills in which nobody else in the party is better. A psychic may be keeping that quiet. */
function bestAt(character: Character, crew: readonly Character[]): string[] {
  const levelOf = ({ system }: Character, key: string) => system.skillLevel(key) ?? -1;
  const own = [...skillsOf([character])].filter(
    ([key]) => levelOf(character, key) >= 0 && (observes(character) || !isDiscipline(key)),
  );
  const best = own.filter(([key]) => crew.every((other) => levelOf(other, key) <= levelOf(character, key)));
  return best
    .sort(([a], [b]) => levelOf(character, b) - levelOf(character, a))
    .map(([key, label]) => `${label} ${levelOf(character, key)}`);
}

const MOST_SKILLS = 5;

function memberRow(character: Character): ListRow<PartyAction> {
  const { hp, ac, strain, maxStrain, effortPool, credits, xp, nextLevelXp, goal, isLevelDue } = character.system;
  const best = bestAt(
    character,
    knownCrew().filter((one) => !isDead(one)),
  ).slice(0, MOST_SKILLS);
  const figures = [
    `${hp.value} / ${hp.max}`,
    `${ac}`,
    `${strain.value} / ${maxStrain}`,
    effortPool.max > 0 ? `${effortPool.value} / ${effortPool.max}` : "–",
    formatNumber(credits),
    `${xp} / ${nextLevelXp}`,
  ];
  return {
    name: nameOf(character),
    face: knownFace(character),
    ...(character.visible && { open: { action: "openActor", key: character.uuid } }),
    chips: present(
      ...statusChips(character),
      observes(character) && isLevelDue && { label: t("Party.levelDue"), tone: "good" },
    ),
    cells: figures.map((figure) => (observes(character) ? figure : "")),
    notes: present(
      best.length > 0 && { label: t("Party.bestAt"), text: listText(best) },
      goal && { label: t("Dialog.goal"), text: goal },
    ),
  };
}

function dueRows(): ListRow<PartyAction>[] {
  const bills = [...crewsShips(), ...playerCharacters().filter(observes)].flatMap((actor) =>
    billsOf(actor).map(([, bill]) => ({ actor, bill })),
  );
  return bills
    .sort((a, b) => a.bill.due - b.bill.due)
    .map(({ actor, bill }) => ({
      name: bill.name,
      sub: factsText(nameOf(actor), billFacts(actor, bill)),
      aside: creditsText(chargeOf(bill).credits),
    }));
}

const freightRows = (ship: Starship): ListRow<PartyAction>[] =>
  ship.system.lots.flatMap(([, { name, destination, freight }]) =>
    freight > 0
      ? {
          name,
          sub: factsText(nameOf(ship), destination && t("Account.at", { place: destination })),
          aside: creditsText(freight),
        }
      : [],
  );

function gmSections(): Section<PartyAction>[] {
  const draft = unsharedPage();
  return [
    {
      buttons: [
        { action: "requestThrow", style: "roll", label: t("Dialog.requestThrow") },
        { action: "requestSave", style: "roll", label: t("Dialog.requestSave") },
        { action: "task", style: "roll", label: t("Occasion.task") },
      ],
    },
    {
      buttons: present<Button<PartyAction>>(
        { action: "endScene", label: t("Occasion.endScene") },
        { action: "rest", label: t("Sheet.rest") },
        { action: "awardXp", label: t("Party.awardXp") },
        { action: "endSession", label: t("Session.end") },
        draft && { action: "share", label: t("Session.shareNamed", { name: draft.name }) },
      ),
    },
  ];
}

export function partySections(): Section<PartyAction>[] {
  const page = newestPage();
  const dues = [...dueRows(), ...crewsShips().flatMap(freightRows)];
  const columns = ["Party.hp", "Sheet.ac", "Card.strain", "Sheet.effort", "Sheet.credits", "Sheet.xp"].map((key) =>
    t(key),
  );
  return present<Section<PartyAction>>(
    {
      key: "today",
      title: dayText(today()),
      tools: present(page && { action: "openPage", style: "quiet", icon: "book-open", label: page.name }),
      rows: crewsShips().map(shipRow),
    },
    { key: "crew", columns, rows: knownCrew().map(memberRow), empty: t("Party.empty") },
    dues.length > 0 && { key: "dues", title: t("Party.dues"), rows: dues },
    ...(game.user.isGM ? gmSections() : []),
  );
}
