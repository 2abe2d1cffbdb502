import { everyActor } from "../../data/lookup.js";
import { editSetting, saveSetting, setting, type Settings, type SkillEntry } from "../../foundry/settings.js";
import { skillEntry, stockSkillName } from "../../foundry/skills.js";
import { t } from "../../foundry/text/i18n.js";
import { namedWords } from "../../foundry/text/vocabulary.js";
import { limitedText } from "../../rules/formula.js";
import { byKey, isOneOf } from "../../rules/keys.js";
import { mustBeNewName } from "../../rules/phrases.js";
import { CEPHEUS_SKILLS, CEPHEUS_UNTRAINED } from "../../rules/skill-names.js";
import { skillKey, SKILLS } from "../../rules/skills.js";
import { mustBeGm } from "../../state/guards.js";
import { Queue } from "../../state/queue.js";

type List = Settings["skills"];

const edits = new Queue();

/** The list is saved whole, so each edit waits to read what the last one wrote. */
function inOrder(edit: () => Promise<unknown>): Promise<unknown> {
  mustBeGm();
  return edits.add(edit);
}

const isHad = (key: string): boolean =>
  everyActor().some((actor) =>
    actor.type === "character"
      ? actor.system.skillLevel(key) !== null
      : actor.type === "npc" && actor.system.goodAt.includes(key),
  );

/** An added skill that someone has is only hidden, so that it keeps its name. */
const saveList = (edit: (list: List) => List): Promise<void> =>
  editSetting("skills", (before) => {
    const list = edit(before);
    const kept = Object.keys(before).filter((key) => !(key in list) && !stockSkillName(key) && isHad(key));
    return { ...list, ...byKey(kept, (key) => ({ ...skillEntry(key, before), hidden: true })) };
  });

const only = (list: List, keeps: (key: string) => boolean): List =>
  Object.fromEntries(Object.entries(list).filter(([key]) => keeps(key)));

const saveEntry = (key: string, changes: Partial<SkillEntry>) =>
  saveList((list) => ({ ...list, [key]: { ...skillEntry(key, list), ...changes } }));

const wordsBesides = (key: string) => namedWords().filter((word) => word.kind !== "skill" || word.key !== key);

export const addSkill = (name: string): Promise<unknown> =>
  inOrder(() => {
    mustBeNewName(name, namedWords());
    return saveEntry(skillKey(name), { label: limitedText(name) });
  });

/** One of ours that is left blank has its own name again. */
export const renameSkill = (key: string, name: string): Promise<unknown> =>
  inOrder(() => {
    const label = limitedText(name);
    if (label !== "" || !stockSkillName(key)) mustBeNewName(label, wordsBesides(key));
    return saveEntry(key, { label: label === stockSkillName(key) ? "" : label });
  });

export const setAliases = (key: string, text: string): Promise<unknown> =>
  inOrder(() => {
    const aliases = [
      ...new Set(
        limitedText(text)
          .split(/ ?[,;] ?/)
          .filter(Boolean),
      ),
    ];
    for (const alias of aliases) mustBeNewName(alias, wordsBesides(key));
    return saveEntry(key, { aliases });
  });

export const hideSkill = (key: string, hidden: boolean): Promise<unknown> => inOrder(() => saveEntry(key, { hidden }));

export const removeSkill = (key: string): Promise<unknown> =>
  inOrder(() => saveList((list) => only(list, (other) => other !== key)));

export const hasPreset = (): boolean => setting("beforePreset").skills !== undefined;

/** The entries that the preset replaces. It leaves any other alone, and so does taking it back. */
const isInPreset = (key: string): boolean => isOneOf([...SKILLS, ...CEPHEUS_SKILLS], key);

function cepheusEntry(key: string): SkillEntry {
  const [label = "", ...aliases] = t(`Cepheus.${key}`).split(", ");
  return { label, aliases, hidden: false };
}

/** What it replaces is saved first and forgotten last, so one that is cut short can be taken back. */
export const usePreset = (): Promise<unknown> =>
  inOrder(async () => {
    const before = {
      skills: setting("skills"),
      cepheusNames: setting("cepheusNames"),
      untrainedDm: setting("untrainedDm"),
    };
    if (!hasPreset()) await saveSetting("beforePreset", before);
    await saveSetting("cepheusNames", true);
    await saveSetting("untrainedDm", CEPHEUS_UNTRAINED);
    await saveList((list) => ({
      ...list,
      ...byKey(SKILLS, () => ({ label: "", aliases: [], hidden: true })),
      ...byKey(CEPHEUS_SKILLS, cepheusEntry),
    }));
  });

export const takePresetBack = (): Promise<unknown> =>
  inOrder(async () => {
    const { skills, cepheusNames = false, untrainedDm = 0 } = setting("beforePreset");
    if (!skills) return;
    await saveList((list) => ({ ...only(list, (key) => !isInPreset(key)), ...only(skills, isInPreset) }));
    await saveSetting("cepheusNames", cepheusNames);
    await saveSetting("untrainedDm", untrainedDm);
    await saveSetting("beforePreset", {});
  });
