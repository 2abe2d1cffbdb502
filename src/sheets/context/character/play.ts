import { type Character, itemsOf } from "../../../data/lookup.js";
import { skillsOf } from "../../../data/skills.js";
import { hasFired } from "../../../features/attacks/index.js";
import { demandButton } from "../../../features/throws/index.js";
import { t } from "../../../foundry/text/i18n.js";
import { isDiscipline } from "../../../rules/skills.js";
import { present } from "../../../ui/widgets.js";
import { rollerOf } from "../header.js";
import { isUsed, talentRow, techniqueRow } from "../powers.js";
import { consumableRows } from "../rows.js";
import { targetText, weaponRows } from "../weapons.js";
import { characterHeader } from "./header.js";
import { classAbilityRow, mayTorch } from "./talents.js";

export const sortedSkills = (actor: Character) =>
  [...skillsOf([actor])].map(([key, label]) => ({ key, label, level: actor.system.skillLevel(key) }));

export function playContext(actor: Character) {
  const usable = sortedSkills(actor).filter(({ key, level }) => level !== null || !isDiscipline(key));
  const techniques = itemsOf(actor, "technique").filter(isUsed);
  const others = [...itemsOf(actor, "ability"), ...itemsOf(actor, "focus")].filter(isUsed);
  return {
    skills: usable.map(({ key, label, level }) => ({ ...rollerOf(actor, key, label), trained: level !== null })),
    target: targetText(actor),
    weapons: weaponRows(actor),
    demand: !actor.pack && demandButton(actor),
    hasFired: hasFired(actor),
    talents: present(
      ...techniques.map((technique) => techniqueRow(technique, actor)),
      ...others.map(talentRow),
      classAbilityRow(actor),
    ),
    mayTorch: mayTorch(actor),
    supplies: consumableRows(actor),
  };
}

/** What a turn needs. */
export function smallContext(actor: Character) {
  const { vitals, scores, saves, ...top } = characterHeader(actor, false);
  const { skills, talents, supplies, ...play } = playContext(actor);
  return {
    ...top,
    ...play,
    isCharacter: true,
    vitals: vitals.filter(({ term }) => term !== "strain"),
    talents: [...talents.filter(({ buttons }) => buttons?.length), ...supplies],
    skills: skills.filter(({ trained }) => trained),
    otherSkills: skills.filter(({ trained }) => !trained),
    strips: [
      { section: "scores", cells: scores },
      { section: "saves", cells: saves, caption: t("Sheet.saves") },
    ],
  };
}
