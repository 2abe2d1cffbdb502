import { type Character, idOf } from "../../data/lookup.js";
import { subjectOf } from "../../foundry/map/names.js";
import { figuresOf, playerCharacters } from "../../foundry/map/tokens.js";
import { inform } from "../../foundry/notify.js";
import { saveSetting, setting, type Settings } from "../../foundry/settings.js";
import { SYSTEM_ID } from "../../foundry/system.js";
import { t } from "../../foundry/text/i18n.js";
import { dayText, factsText, inertHtml, namesIn } from "../../foundry/text/labels.js";
import { Refusal } from "../../rules/refusal.js";
import { byArrival, everyCard, isCard, postedAt } from "../../state/card.js";
import { create, unlessBeaten, update } from "../../state/documents.js";
import { mustBeGm, wholeNumber } from "../../state/guards.js";
import type { ModeOption } from "../../state/modes.js";
import { once } from "../../state/queue.js";
import { remember, remembered } from "../../state/user.js";
import { openSheet } from "../../ui/open.js";
import { present } from "../../ui/widgets.js";
import { awardXp } from "../time/index.js";
import { type Bookmarks, bookmarksNow, fromAccounts, fromChat, type Passage, today } from "./happenings.js";

// Each session has a journal entry of its own, so that the GM shares it as any other.

const SESSION_FLAG = `flags.${SYSTEM_ID}.session`;

type SessionEntry = JournalEntry.Implementation;

/** `until` is when the last card that it has told of was posted. */
const sessionOf = (entry: SessionEntry): { number?: number; bookmarks?: Bookmarks; until?: number } =>
  Object(foundry.utils.getProperty(entry, SESSION_FLAG));

/** Oldest first. */
const sessions = (): SessionEntry[] =>
  game.journal
    .filter((entry) => sessionOf(entry).number !== undefined)
    .sort((a, b) => Number(sessionOf(a).number) - Number(sessionOf(b).number));

/** What the next page is to follow. */
function lastEnding(): Required<ReturnType<typeof sessionOf>> {
  const last = sessions().at(-1);
  return { number: 0, bookmarks: {}, until: 0, ...(last ? sessionOf(last) : setting("sessionsBegin")) };
}

const endingNow = (): { bookmarks: Bookmarks; until: number } => ({
  bookmarks: bookmarksNow(),
  until: Math.max(lastEnding().until, setting("clearedUntil"), ...everyCard().slice(-1).map(postedAt)),
});

/** Leaves all that has happened so far out of the first page. */
export const beginSessions = (): Promise<unknown> => saveSetting("sessionsBegin", endingNow());

/** An award of XP follows its own page, so clearing that loses nothing. */
export async function noteClearing(deleted: readonly unknown[]): Promise<void> {
  const lost = deleted.filter(isCard).filter((card) => !(idOf(card) in setting("sessionAwards")));
  const newest = byArrival(lost).at(-1);
  if (newest) await saveSetting("clearedUntil", postedAt(newest));
}

/** The XP that has been given for the next page already, because a draft of it has been deleted. */
export function awardsMade(): Settings["sessionAwards"] {
  const stands = (card: string) => playerCharacters().some(({ system }) => system.receipts.standing(card));
  const awards = Object.entries(setting("sessionAwards"));
  return Object.fromEntries(
    awards.filter(([card, { session }]) => session === lastEnding().number + 1 && stands(card)),
  );
}

const isShared = ({ ownership }: SessionEntry): boolean =>
  (ownership.default ?? 0) >= CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;

export const newestPage = (): SessionEntry | undefined =>
  sessions().findLast(({ visible, limited }) => visible && !limited);

export function unsharedPage(): SessionEntry | undefined {
  const newest = game.user.isGM ? sessions().at(-1) : undefined;
  return newest && !isShared(newest) ? newest : undefined;
}

function htmlOf(opening: readonly string[], passages: readonly Passage[]): string {
  const list = (lines: string[]) => lines.map((line) => `<li>${inertHtml(line)}</li>`).join("");
  const parts = passages.flatMap(([heading, lines]) =>
    lines.length > 0 ? `<h2>${inertHtml(heading)}</h2><ul>${list(lines)}</ul>` : [],
  );
  return [...opening.map((line) => `<p>${inertHtml(line)}</p>`), ...parts].join("");
}

export interface Ending extends ModeOption {
  attended?: readonly Character[];
  xp?: number;
  reason?: string;
}

/** Drafts the page, which only the GM can read until it is shared, and then awards the XP. */
export function endSession({ attended = [], xp = 0, reason = "", mode }: Ending): Promise<SessionEntry> {
  mustBeGm();
  return once("end session", async () => {
    const { number: before, bookmarks, until } = lastEnding();
    const name = t("Session.name", { number: before + 1 });
    const isAwarded = wholeNumber(xp, 0) > 0 && attended.length > 0;
    const earlier = awardsMade();
    const opening = present(
      factsText(dayText(today()), namesIn(figuresOf(attended).map(subjectOf))),
      ...present<{ xp: number; reason: string }>(...Object.values(earlier), isAwarded && { xp, reason }).map((award) =>
        t(award.reason ? "Session.xpFor" : "Session.xp", award),
      ),
      setting("clearedUntil") > until && t("Session.cleared"),
    );
    const content = htmlOf(opening, [...fromAccounts(bookmarks), ...fromChat(until)]);
    const data = {
      // Two GMs who end a session at once name the same entry.
      _id: `stSession${`${before + 1}`.padStart(7, "0")}`,
      name,
      pages: [{ name, type: "text", text: { content } }],
      flags: {
        [SYSTEM_ID]: {
          session: { number: before + 1, ...endingNow() },
        },
      },
    };
    const made = create<SessionEntry>(JournalEntry.implementation, [data], { keepId: true });
    const [entry] = (await unlessBeaten(made, () => game.journal.has(data._id))) ?? [];
    if (!entry) throw new Refusal(game.journal.has(data._id) ? "doneMeanwhile" : "notSaved", { name });
    if (isAwarded) {
      const card = await awardXp(attended, xp, { mode, reason });
      await saveSetting("sessionAwards", { ...earlier, [idOf(card)]: { session: before + 1, xp, reason } });
    }
    return entry;
  });
}

export async function sharePage(entry: SessionEntry): Promise<void> {
  mustBeGm();
  if (!game.journal.has(entry.id ?? "")) throw new Refusal("deleted", { name: entry.name });
  await update(entry, { "ownership.default": CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER });
  inform(t("Session.shared", { name: entry.name }));
}

/** Opens the newest page for a player who has not been shown it. */
export async function showNewestPage(): Promise<void> {
  const entry = game.user.isGM ? undefined : newestPage();
  if (!entry || remembered("lastRead") === entry.id) return;
  await openSheet(entry);
  await remember("lastRead", idOf(entry));
}
