import { type Character, isCharacter, itemsOf } from "../../data/lookup.js";
import { roll } from "../../foundry/dice/rolling.js";
import { DamageRoll } from "../../foundry/dice/rolls.js";
import { figureOf, subjectOf, targetedFigures, targetedFriends } from "../../foundry/map/tokens.js";
import { skillName } from "../../foundry/text/vocabulary.js";
import { type Characteristic, CHARACTERISTICS } from "../../rules/characteristics.js";
import { modifier } from "../../rules/modifiers.js";
import { atLevel, perksOf } from "../../rules/perks.js";
import { cheapest, type Commitment, isBurntOut, torchLoss } from "../../rules/psionics.js";
import { Refusal } from "../../rules/refusal.js";
import type { CardOf } from "../../state/card.js";
import { inTurn, write } from "../../state/documents.js";
import { mustOwn, oneOf } from "../../state/guards.js";
import { modeFrom, type ModeOption, postCard } from "../../state/post.js";
import { postPayload } from "../damage/actions.js";
import { publicDescription } from "../inventory/actions.js";

export type Technique = Item.OfType<"technique">;

/** How long a technique commits Effort for this psychic. Other techniques can make a core one cheaper. */
export function commitmentOf({ system }: Technique, psychic: Character): Commitment {
  const known = system.level === 0 ? itemsOf(psychic, "technique") : [];
  const offers = known.flatMap(
    ({ system: other }) => (other.discipline === system.discipline && other.coreCommit) || [],
  );
  return cheapest([system.commit, ...offers]);
}

function levelFor({ system, name }: Technique, psychic: Character): number {
  if (perksOf(psychic.system.perks, "wildTalent").length > 0 && !psychic.system.isPsychic) return system.level;
  const level = psychic.system.skillLevel(system.discipline);
  const details = { name: psychic.name, skill: skillName(system.discipline), technique: name, level: system.level };
  if (level === null) throw new Refusal("untrainedDiscipline", details);
  if (level < system.level) throw new Refusal("techniqueTooHigh", details);
  return level;
}

export function useTechnique(technique: Technique, { mode }: ModeOption = {}): Promise<CardOf<"effect">> {
  const psychic: unknown = technique.actor;
  if (!isCharacter(psychic)) throw new Refusal("notHeld", { name: technique.name });
  mustOwn(psychic);
  const targeted = technique.system.deals === "healing" ? targetedFriends(psychic) : targetedFigures();
  return inTurn(`effort ${psychic.uuid}`, async () => {
    const { id, name, system } = technique;
    const { commitments } = psychic.system.effort;
    const [level, until] = [levelFor(technique, psychic), commitmentOf(technique, psychic)];
    if (until === "held" && commitments.some(({ item }) => item === id)) throw new Refusal("alreadyHeld", { name });
    if (until !== "none" && psychic.system.effortPool.value === 0)
      throw new Refusal("noEffort", { name: psychic.name });

    const { weaponClass, nonLethal, stabilises, strain, status, saveEffect } = system;
    const formula = system.deals === "nothing" ? "" : atLevel(system.dice, level);
    const save = level >= system.saveFrom ? system.save : "";
    const saveDm = system.hardSave ? -level : 0;
    const speaker = figureOf(psychic);
    const acts = Boolean(formula || stabilises || strain || status || save);
    const helpsSelf = system.affects === "self" || (targeted.length === 0 && system.deals === "healing");
    const card = await postPayload({
      occasion: "technique",
      name,
      facts: [modifier(`skill.${system.discipline}`, level), modifier(`commit.${until}`, 0)],
      description: await publicDescription(technique),
      speaker,
      mode,
      targets: !acts ? [] : helpsSelf ? [speaker] : targeted,
      payload: {
        deals: formula ? system.deals : "nothing",
        formula,
        weaponClass,
        nonLethal,
        stabilises,
        strain,
        status,
        save,
        saveEffect,
        saveDm,
      },
    });
    if (until !== "none")
      await write(psychic, { system: { effort: { commitments: [...commitments, { item: id, name, until }] } } });
    return card;
  });
}

/** Frees the Effort that one use of a technique holds. */
export function release(psychic: Character, itemId: string): Promise<unknown> {
  mustOwn(psychic);
  return inTurn(`effort ${psychic.uuid}`, async () => {
    const { commitments } = psychic.system.effort;
    const index = commitments.findLastIndex(({ item }) => item === itemId);
    return index >= 0 && write(psychic, { system: { effort: { commitments: commitments.toSpliced(index, 1) } } });
  });
}

/** Gains 1 Effort for the scene at a permanent cost. `chosen` is the score to lose on a 5. */
export function torch(psychic: Character, chosen: Characteristic, options: ModeOption = {}): Promise<CardOf<"report">> {
  mustOwn(psychic);
  if (!psychic.system.isPsychic) throw new Refusal("cannotTorch", { name: psychic.name });
  const [mode, choice] = [modeFrom(options), oneOf(CHARACTERISTICS, chosen)];
  return inTurn(`effort ${psychic.uuid}`, async () => {
    const die = await roll(DamageRoll, { dice: "1d6" }, mode);
    const [lost, before] = [torchLoss(die.natural, choice), psychic.system.effortPool.max];
    const { characteristics, effort, scale } = psychic.system.toObject();
    const score = lost ? Math.max(0, characteristics[lost].score - 1) : 0;
    await write(psychic, {
      system: { effort: { torched: effort.torched + 1 }, ...(lost && { characteristics: { [lost]: { score } } }) },
    });
    // A lower DM may have cut the maximum, and the Effort that was paid for must still be there to use.
    const shortfall = before - psychic.system.effortPool.max;
    if (shortfall > 0) await write(psychic, { system: { effort: { torched: effort.torched + 1 + shortfall } } });
    const lines = [modifier("torched", 1), lost ? modifier(`lost.${lost}`, score) : modifier("unharmed", 0)];
    if (lost && isBurntOut(score, scale)) lines.push(modifier("burntOut", 0));
    const speaker = figureOf(psychic);
    return postCard(
      "report",
      { occasion: "torch", sections: [{ ...subjectOf(speaker), lines }] },
      { mode, speaker, rolls: [die] },
    );
  });
}
