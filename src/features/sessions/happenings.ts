import { accountOf } from "../../data/ledger/account.js";
import type { AccountLine } from "../../data/ledger/schema.js";
import { actorAt, type AnyActor, idOf, type Starship } from "../../data/lookup.js";
import type { Subject } from "../../data/subject.js";
import { subjectOf } from "../../foundry/map/names.js";
import { isOfParty, partysShips } from "../../foundry/map/sides.js";
import { figureOf, playerCharacters } from "../../foundry/map/tokens.js";
import { formatNumber, t } from "../../foundry/text/i18n.js";
import { effectText, factsText, listText, namesIn, priceText } from "../../foundry/text/labels.js";
import { uuidKey } from "../../rules/hash.js";
import { sum } from "../../rules/modifiers.js";
import { answersTo } from "../../state/answers.js";
import { type Card, type CardOf, cardWithId, everyCard, isCardOf, postedAt } from "../../state/card.js";
import { isVoid } from "../../state/rows.js";
import { dateAboard } from "../../state/waiting.js";
import { type Maybe, present } from "../../ui/widgets.js";
import { felledBy } from "./falls.js";

// What has happened since the last session, as far as the whole table knows it.

/** A heading, and its lines of plain text. */
export type Passage = [heading: string, lines: string[]];

/** By an actor's key, the order of its first receipt that no page has told of. */
export type Bookmarks = Record<string, number>;

const observedShips = (): Starship[] =>
  partysShips().filter((ship) => game.users.some((user) => !user.isGM && ship.testUserPermission(user, "OBSERVER")));

const awaitsSecret = ({ system: { receipts } }: Starship): boolean =>
  receipts.all.some((one) => one.secret && receipts.waitingOn(one));

/** The crew's date, which the world's clock may be waiting to catch up with. It would tell how a secret jump went. */
export const today = (): number =>
  Math.max(
    game.time.worldTime,
    ...observedShips()
      .filter((ship) => !awaitsSecret(ship))
      .map(dateAboard),
  );

export const bookmarksNow = (): Bookmarks =>
  Object.fromEntries(
    [...observedShips(), ...playerCharacters()].map(({ uuid, system }) => [uuidKey(uuid), system.receipts.nextOrder]),
  );

const linesSince = (actor: AnyActor, bookmarks: Bookmarks): AccountLine[] =>
  accountOf(actor)
    .lines.filter(({ order, undone, secret }) => !undone && !secret && order >= (bookmarks[uuidKey(actor.uuid)] ?? 0))
    .reverse();

function moneyLine(name: string, lines: readonly Pick<AccountLine, "credits">[]): Maybe<string> {
  const [gained, spent] = [1, -1].map((sign) => sum(lines.map(({ credits }) => Math.max(0, credits * sign))));
  return (
    (gained || spent) && t("Session.moneyOf", { name, gained: priceText(gained ?? 0), spent: priceText(spent ?? 0) })
  );
}

/** What each character has spent is their own business, so the crew's money is one sum, of what had a public card. */
export function fromAccounts(bookmarks: Bookmarks): Passage[] {
  const ships = observedShips().map((ship) => ({
    name: subjectOf(figureOf(ship)).name,
    lines: linesSince(ship, bookmarks),
  }));
  const routes = ships.map(({ name, lines }) => {
    const stops = present(...lines.map(({ arrival }) => arrival));
    return stops.length > 0 && t("Trade.note", { title: name, charges: stops.join(" → ") });
  });
  const crew = playerCharacters()
    .flatMap((character) => linesSince(character, bookmarks))
    .filter(({ cardTime }) => cardTime > 0);
  // The lines of one card are summed, so that a handover within the crew comes to nothing.
  const byCard = [...Map.groupBy(crew, ({ cardTime }) => cardTime).values()].map((lines) => ({
    credits: sum(lines.map(({ credits }) => credits)),
  }));
  return [
    [t("Session.route"), present(...routes)],
    [
      t("Session.money"),
      present(...ships.map(({ name, lines }) => moneyLine(name, lines)), moneyLine(t("Session.crew"), byCard)),
    ],
  ];
}

const isOpen = (card: Card): boolean => card.whisper.length === 0 && !isVoid(card);

const isPartys = ({ uuid }: Pick<Subject, "uuid">): boolean => {
  const actor = actorAt(uuid);
  return actor !== null && isOfParty(actor);
};

/** "Dock guard ×3, Sergeant Pruitt". */
function rollCall(subjects: readonly Subject[]): string {
  const each = [...new Map(subjects.filter(({ hidden }) => !hidden).map((one) => [one.uuid, one.name])).values()];
  const squads = Map.groupBy(each, (name) => name.replace(/ \(?\d+\)?$/, ""));
  return listText(
    [...squads].map(([name, { length, 0: only = "" }]) => (length > 1 ? `${name} ×${formatNumber(length)}` : only)),
  );
}

function sidesOf({ system: { members } }: CardOf<"chase">): string {
  const side = (pursuing: boolean) => namesIn(members.filter((member) => member.pursuing === pursuing));
  return t("Session.chase", { pursuers: side(true), quarry: side(false) });
}

/** Someone who has since been deleted has no side, so they count only if they faced the party. */
function foesOn({ system }: CardOf<"attack"> | CardOf<"volley">): Subject[] {
  const attackers = system.rolledAttacks.map(({ values }) => values.subject);
  const targets = system.consequences.map(({ target }) => target);
  const foesAmong = (own: Subject[], facing: Subject[]) =>
    own.filter((one) => (actorAt(one.uuid) ? !isPartys(one) : facing.some(isPartys)));
  return [...foesAmong(attackers, targets), ...foesAmong(targets, attackers)];
}

function fights(cards: readonly Card[]): string[] {
  const shots = cards.filter((card) => card.type === "attack" || card.type === "volley");
  const fighters = shots.flatMap(foesOn);
  const foes = rollCall(fighters);
  const fallen = rollCall(cards.flatMap(felledBy));
  const chases = cards.map(
    (card) => card.type === "chase" && card.system.outcome && factsText(sidesOf(card), card.system.endText),
  );
  return present(
    foes && t("Session.fought", { names: foes }),
    fallen && t("Session.fell", { names: fallen }),
    ...chases,
  );
}

function meetings(cards: readonly Card[]): string[] {
  const spokenTo = cards.flatMap((card) =>
    card.type === "throw"
      ? present<Subject>(
          card.system.toward.uuid && card.system.toward,
          ...(card.system.occasion === "demand" ? card.system.targets : []),
        )
      : [],
  );
  const patrons = cards.map(
    (card) =>
      card.type === "job" &&
      card.system.offerOf &&
      t("Session.offered", { name: card.system.patron, job: card.system.work.name }),
  );
  return present(rollCall(spokenTo), ...patrons);
}

function notableThrows(cards: readonly Card[]): string[] {
  const counts = ({ system: { test, hideTarget, hasTarget, subject, answers } }: CardOf<"throw">) => {
    const asked = cardWithId(answers.card);
    return (
      test.purpose !== "" &&
      hasTarget &&
      !hideTarget &&
      !subject.hidden &&
      isPartys(subject) &&
      !(isCardOf(asked, "task") && asked.system.takenBack[answers.row])
    );
  };
  const throws = cards
    .filter((card) => isCardOf(card, "throw"))
    .filter(counts)
    .map(({ system }) => system)
    .sort((a, b) => b.effect - a.effect);
  const told = (key: "best" | "worst", thrown: (typeof throws)[number] | undefined) =>
    thrown &&
    t(`Session.${key}`, { name: thrown.subject.name, purpose: thrown.test.purpose, effect: effectText(thrown.effect) });
  return present(
    told(
      "best",
      throws.find(({ effect }) => effect >= 0),
    ),
    told(
      "worst",
      throws.findLast(({ effect }) => effect < 0),
    ),
  );
}

export function fromChat(since: number): Passage[] {
  const isNew = (card: Card) =>
    [card, ...(card.type === "chase" ? answersTo(idOf(card)) : [])].some((one) => postedAt(one) > since) ||
    (card.type === "task" && card.system.standing.turns.some(({ time }) => time > since));
  const cards = everyCard().filter((card) => isNew(card) && isOpen(card));
  const tasks = cards.map(
    (card) => card.type === "task" && t(`Session.task.${card.system.outcome || "running"}`, { name: card.system.name }),
  );
  return [
    [t("Session.tasks"), present(...tasks)],
    [t("Session.fights"), fights(cards)],
    [t("Session.met"), meetings(cards)],
    [t("Session.throws"), notableThrows(cards)],
  ];
}
