import { amountOf, type Receipt } from "../../data/ledger/receipts.js";
import {
  actorsIn,
  type AnyActor,
  type Character,
  charactersIn,
  everyActor,
  type Fight,
  fightUnderWay,
  isCharacter,
  isDead,
  isPerson,
} from "../../data/lookup.js";
import { isHidden } from "../../foundry/map/names.js";
import { figureOf } from "../../foundry/map/tokens.js";
import { modifier } from "../../rules/modifiers.js";
import { ROUNDS_TO_DIE } from "../../rules/people.js";
import { ROUND_SECONDS } from "../../rules/time.js";
import { ignoreRepeat } from "../../state/answers.js";
import { change, undoChange } from "../../state/change.js";
import type { ClockMove } from "../../state/clock.js";
import type { Draft } from "../../state/draft.js";
import { postChange } from "../../state/post.js";
import { reportOn } from "../../state/report.js";

/** The rounds of a fight, and the count that the dying have left. */

/** What counts the rounds: the tracker, or a step of the clock. */
interface Counter {
  lastRound?: string;
  move?: ClockMove | null;
}

/** The round that kills is told on a card, whose Undo takes it back. `name` makes the rounds count once. */
async function bleed(character: Character, rounds: number, name: string, { lastRound, move }: Counter): Promise<void> {
  const describe = (draft: Draft<Character>) => {
    draft.add("roundsDown", Math.min(rounds, ROUNDS_TO_DIE - character.system.dying.rounds));
    if (lastRound) draft.set("dying.lastRound", lastRound);
    if (move) draft.change.uses.push(move.name);
  };
  if (character.system.dying.rounds + rounds < ROUNDS_TO_DIE) {
    await change(character, describe, { name });
    return;
  }
  const report = { occasion: "death", lines: [modifier("bledOut", ROUNDS_TO_DIE)], undoable: true };
  await postChange(character, (draft) => {
    describe(draft);
    return reportOn(character, report, {
      mode: isHidden(figureOf(character)) ? "gm" : "public",
      onceKey: `death ${character.uuid} ${name}`,
    });
  }).catch(ignoreRepeat);
}

const isDying = (actor: AnyActor): boolean => actor.system.condition === "dying" && !isDead(actor);

/** Counts a round against a dying character, once, however often the GM steps back and forth. */
async function countRound(character: Character, { id }: Fight, round: number): Promise<void> {
  const [fight, counted] = character.system.dying.lastRound.split(".");
  if (isDying(character) && !(fight === id && Number(counted) >= round))
    await bleed(character, 1, `${id}-round${round}`, { lastRound: `${id}.${round}` });
}

export async function startRound(combat: Fight, round: number): Promise<void> {
  if (round < 2) return;
  await Promise.all(charactersIn(combat).map((character) => countRound(character, combat, round)));
  // The surprised lose only their first turn.
  for (const actor of round === 2 ? actorsIn(combat).filter(isPerson) : [])
    await change(actor, (draft) => draft.status("surprised", false));
}

/** When someone last dropped to 0 HP, in real time. */
function fellAt({ system: { tallies, receipts } }: Character): number {
  const fall = tallies.of("hp").counted.findLast(({ before, after }) => before > 0 && after <= 0);
  return receipts.all.find(({ key }) => key === fall?.key)?.time ?? 0;
}

/** An Undo takes back the rounds that its own step counted. The calendar takes back later ones, but raises nobody from the dead. */
function roundsToTakeBack(character: Character, now: number, move: ClockMove | null): Receipt[] {
  const counted = character.system.receipts.touching("roundsDown").filter((one) => amountOf(one, "roundsDown") > 0);
  if (move) return counted.filter(({ uses }) => uses.includes(move.name));
  return isDead(character) ? [] : counted.filter(({ date, edits }) => date > now && edits.length === 0);
}

/** Outside a fight the clock counts the rounds. Days that were planned before someone fell do not count against them. */
export async function bleedByClock(now: number, passed: number, move: ClockMove | null): Promise<void> {
  const rounds = Math.floor(now / ROUND_SECONDS) - Math.floor((now - passed) / ROUND_SECONDS);
  for (const character of everyActor().filter(isCharacter)) {
    // A combat that nobody has ended counts its own rounds, but not a night's rest.
    const isTracked = fightUnderWay(character) && rounds <= 1;
    if (rounds > 0 && isDying(character) && !isTracked && !(move && move.plannedAt < fellAt(character)))
      await bleed(character, rounds, `clock${now}x${character.system.receipts.nextOrder}`, { move });
    for (const { name } of rounds < 0 ? roundsToTakeBack(character, now, move).toReversed() : [])
      await undoChange(character, name);
  }
}
