import { type Character, idOf, itemsOf, type Person } from "../../data/lookup.js";
import { roll } from "../../foundry/dice/rolling.js";
import { DamageRoll } from "../../foundry/dice/rolls.js";
import { nameOf } from "../../foundry/map/names.js";
import { skillName } from "../../foundry/skills.js";
import { type Characteristic, characteristicDm, CHARACTERISTICS } from "../../rules/characteristics.js";
import { type Modifier, modifier } from "../../rules/modifiers.js";
import { atLevel, perksOf } from "../../rules/perks.js";
import { cheapest, type Commitment, isBurntOut, torchLoss } from "../../rules/psionics.js";
import { Refusal } from "../../rules/refusal.js";
import type { CardOf } from "../../state/card.js";
import { change } from "../../state/change.js";
import type { Draft } from "../../state/draft.js";
import { asPerson, mustOwn, oneOf } from "../../state/guards.js";
import type { ModeOption } from "../../state/modes.js";
import { postChange, postWithCost } from "../../state/post.js";
import { reportOn } from "../../state/report.js";
import type { Click } from "../../ui/click.js";
import { mustBeStanding, payloadOf, spendUse, talentCard, userOf } from "./abilities.js";

export type Technique = Item.OfType<"technique">;

/** How long a technique commits Effort for this psychic. Other techniques can make a core one cheaper. */
export function commitmentOf({ system }: Technique, psychic: Person): Commitment {
  const known = system.level === 0 ? itemsOf(psychic, "technique") : [];
  const offers = known.flatMap(
    ({ system: other }) => (other.discipline === system.discipline && other.coreCommit) || [],
  );
  return cheapest([system.commit, ...offers]);
}

export const isPaidFor = (technique: Technique, { system }: Person): boolean =>
  technique.system.paysForScene && system.effort.paidFor[idOf(technique)] === true;

function levelFor({ system, name }: Technique, psychic: Person): number {
  if (
    psychic.type === "character" &&
    perksOf(psychic.system.perks, "wildTalent").length > 0 &&
    !psychic.system.isPsychic
  )
    return 0;
  const level = psychic.system.skillLevel(system.discipline);
  const details = { name: nameOf(psychic), skill: skillName(system.discipline), technique: name, level: system.level };
  if (level === null) throw new Refusal("untrainedDiscipline", details);
  if (level < system.level) throw new Refusal("techniqueTooHigh", details);
  return level;
}

function commitEffort(draft: Draft<Person>, technique: Technique, until: Commitment): void {
  const item = idOf(technique);
  const { name } = technique;
  const { effort, effortPool } = draft.actor.system;
  if (until === "none" || isPaidFor(technique, draft.actor)) return;
  if (until === "held" && effort.commitments.some((held) => held.item === item))
    throw new Refusal("alreadyHeld", { name });
  if (effortPool.value === 0) throw new Refusal("noEffort", { name: nameOf(draft.actor) });
  if (effortPool.value === 1 || technique.system.paysForScene) draft.exclusive("effort");
  if (technique.system.paysForScene) draft.set(`effort.paidFor.${item}`, true);
  // Two people who start to hold one technique at once write the same key.
  draft.set(`effort.committed.${until === "held" ? item : foundry.utils.randomID()}`, { item, name, until });
}

export function useTechnique(technique: Technique, click: Click): Promise<CardOf<"effect">> {
  const psychic = asPerson(userOf(technique));
  mustBeStanding(psychic);
  const { system } = technique;
  const level = levelFor(technique, psychic);
  const until = commitmentOf(technique, psychic);
  const cost = (draft: Draft<Person>) => {
    spendUse(draft, technique);
    commitEffort(draft, technique, until);
  };
  const payload = {
    ...payloadOf(system, atLevel(system.dice, level)),
    save: level >= system.saveFrom ? system.save : ("" as const),
    saveDm: system.hardSave ? -level : 0,
  };
  const facts = [modifier(`skill.${system.discipline}`, level), modifier(`commit.${until}`, 0)];
  return postWithCost(psychic, cost, () => talentCard(technique, click, { occasion: "technique", facts, payload }));
}

/** Frees the Effort that one use of a technique holds. */
export const release = (psychic: Person, itemId: string): Promise<unknown> =>
  change(psychic, (draft) => {
    const held = psychic.system.effort.commitments.findLast(({ item }) => item === itemId);
    if (!held) return;
    draft.remove(`effort.committed.${held.id}`, { until: "none" });
    if (psychic.system.effort.paidFor[itemId]) draft.set(`effort.paidFor.${itemId}`, false);
  });

/** Lowers a score by 1 for good, and returns the lines that say so. */
function burn(draft: Draft<Character>, lost: Characteristic): Modifier[] {
  const { system } = draft.actor;
  const score = Math.max(0, system._source.characteristics[lost].score - 1);
  draft.set(`characteristics.${lost}.score`, score);
  if (!isBurntOut(score, system.scale)) return [modifier(`lost.${lost}`, score)];
  draft.status("dead", true);
  return [modifier(`lost.${lost}`, score), modifier("burntOut", 0)];
}

/** The bonus that leaves 1 more Effort to use, even if a lower DM cuts the maximum or too much is already committed. */
function torchedEffort({ system }: Character, lost: Characteristic | null): number {
  const dms = lost
    ? { ...system.dms, [lost]: characteristicDm(Math.max(0, system.scores[lost] - 1), system.scale) }
    : system.dms;
  const { torched, commitments } = system.effort;
  return system.effortPool.value + 1 - (system.maxEffortWith(dms) + torched - commitments.length);
}

/** Gains 1 Effort for the scene at a permanent cost. `chosen` is the score to lose on a 5. */
export async function torch(
  psychic: Character,
  chosen: Characteristic,
  { mode }: ModeOption,
): Promise<CardOf<"report">> {
  mustOwn(psychic);
  if (!psychic.system.isPsychic) throw new Refusal("cannotTorch", { name: nameOf(psychic) });
  const choice = oneOf(CHARACTERISTICS, chosen);

  const die = await roll(DamageRoll, { dice: "1d6" }, mode);
  const lost = torchLoss(die.natural, choice);
  return postChange(psychic, (draft) => {
    draft.exclusive("torch");
    draft.add("torched", torchedEffort(psychic, lost));
    const lines = [modifier("torched", 1), ...(lost ? burn(draft, lost) : [modifier("unharmed", 0)])];
    return reportOn(psychic, { occasion: "torch", lines, undoable: true }, { mode, rolls: [die] });
  });
}
