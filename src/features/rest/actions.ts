import { actorAt, type Character, idOf, isCharacter } from "../../data/lookup.js";
import { figureOf, subjectOf } from "../../foundry/map/tokens.js";
import { modifier, unlessZero } from "../../rules/modifiers.js";
import type { Commitment } from "../../rules/psionics.js";
import { Refusal } from "../../rules/refusal.js";
import type { CardOf } from "../../state/card.js";
import { inTurn, write } from "../../state/documents.js";
import { mustEdit, mustOwn, wholeNumber } from "../../state/guards.js";
import { applyChange, undoChange } from "../../state/hit-points.js";
import { modeFrom, type ModeOption, postCard } from "../../state/post.js";
import type { ReportEntry } from "../reports/card.js";

type Outcome = Pick<ReportEntry, "lines"> & { changed: Partial<ReportEntry["changed"]> };

const WEEK = 7;
const MAX_NIGHTS = 3650;

/** Does something to each character, and lists it all on one card. */
async function report(
  occasion: string,
  count: number,
  characters: readonly Character[],
  options: ModeOption,
  act: (character: Character, cardId: string) => Promise<Outcome>,
): Promise<CardOf<"report">> {
  const [first, second] = characters;
  if (!first) throw new Refusal("noCharacters");
  for (const character of characters) mustOwn(character);
  const [mode, id] = [modeFrom(options), foundry.utils.randomID()];
  const sections = await Promise.all(
    characters.map(async (one) => ({ ...subjectOf(figureOf(one)), ...(await act(one, id)) })),
  );
  return postCard(
    "report",
    {
      occasion,
      count,
      sections,
      undoable: sections.some(({ lines }) => lines.some(({ key }) => key !== "cannotRest")),
    },
    { mode, id, speaker: second ? undefined : figureOf(first) },
  );
}

function refresh(character: Character, ending: Commitment[]): Promise<Outcome> {
  return inTurn(`effort ${character.uuid}`, async () => {
    const { abilitySpent, effort } = character.system;
    const commitments = effort.commitments.filter(({ until }) => ending.includes(until));
    const kept = effort.commitments.filter(({ until }) => !ending.includes(until));
    await write(character, { system: { abilitySpent: false, effort: { torched: 0, commitments: kept } } });
    const lines = [
      ...commitments.map(({ name }) => modifier("effort", 1, name)),
      ...unlessZero("torchEnded", effort.torched),
      ...(abilitySpent ? [modifier("ability", 0)] : []),
    ];
    return { lines, changed: { commitments, torched: effort.torched, abilitySpent } };
  });
}

export const endScene = (characters: readonly Character[], options: ModeOption = {}): Promise<CardOf<"report">> =>
  report("endScene", 0, characters, options, (character) => refresh(character, ["scene"]));

async function sleep(character: Character, nights: number, cardId: string): Promise<Outcome> {
  const { condition, level, strain, hp } = character.system;
  if (condition === "dead" || condition === "dying") return { lines: [modifier("cannotRest", 0)], changed: {} };
  // The Frail do not heal until they have had a week of care.
  const frail = character.statuses.has("frail");
  const needed = frail ? Math.max(0, WEEK - character.system.careNights) : 0;
  const recovers = frail && nights >= needed;
  const careNights = recovers ? -character.system.careNights : Math.min(nights, needed);
  if (careNights !== 0) await write(character, { system: { careNights: character.system.careNights + careNights } });
  const healed = Math.min(level * Math.max(0, nights - needed), Math.max(0, hp.max - hp.value));
  const eased = Math.min(strain.value, nights);
  const change = { amount: -healed, strain: -eased, statusRemoved: recovers ? "frail" : "" };
  if (healed > 0 || eased > 0 || recovers) await applyChange(character, cardId, () => change);
  const { lines, changed } = await refresh(character, ["scene", "day"]);
  const frailty = frail ? [modifier(recovers ? "recovered" : "stillFrail", Math.max(0, needed - nights))] : [];
  return {
    lines: [...unlessZero("hp", healed), ...unlessZero("strain", eased), ...frailty, ...lines],
    changed: { ...changed, careNights },
  };
}

export function rest(
  characters: readonly Character[],
  { nights = 1, ...options }: ModeOption & { nights?: number } = {},
): Promise<CardOf<"report">> {
  wholeNumber(nights, 1, MAX_NIGHTS);
  return report("rest", nights, characters, options, (character, cardId) => sleep(character, nights, cardId));
}

export function awardXp(
  characters: readonly Character[],
  amount: number,
  options: ModeOption = {},
): Promise<CardOf<"report">> {
  wholeNumber(amount, 1);
  return report("xp", amount, characters, options, (character) =>
    inTurn(`effort ${character.uuid}`, async () => {
      const xp = character.system.xp + amount;
      await write(character, { system: { xp } });
      const due = xp >= character.system.nextLevelXp ? [modifier("levelDue", character.system.level + 1)] : [];
      return { lines: [modifier("xp", xp), ...due], changed: { xp: amount } };
    }),
  );
}

export function undoReport(card: CardOf<"report">): Promise<void> {
  mustEdit(card);
  return inTurn(`undo ${card.id}`, async () => {
    if (card.system.undone || !card.system.undoable) return;
    const sections = card.system.sections.flatMap(({ uuid, changed }) => {
      const character = actorAt(uuid);
      return isCharacter(character) ? [{ character, changed }] : [];
    });
    for (const { character } of sections) mustOwn(character);
    await write(card, { system: { undone: true } });
    for (const { character, changed } of sections) {
      await undoChange(character, idOf(card));
      const { xp, abilitySpent, effort, careNights } = character.system;
      const restored = {
        torched: effort.torched + changed.torched,
        commitments: [...effort.commitments, ...changed.commitments],
      };
      await write(character, {
        system: {
          xp: Math.max(0, xp - changed.xp),
          careNights: Math.max(0, careNights - changed.careNights),
          abilitySpent: abilitySpent || changed.abilitySpent,
          effort: restored,
        },
      });
    }
  });
}
