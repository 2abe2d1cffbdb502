import { ownSkills, skillsOf } from "../../data/skills.js";
import { actorsOf, type Figure } from "../../foundry/map/tokens.js";
import { keywords, throwWords } from "../../foundry/text/vocabulary.js";
import { limitedText } from "../../rules/formula.js";
import { parseTaskTerms, splitPurpose } from "../../rules/phrases.js";
import { Refusal } from "../../rules/refusal.js";
import { TASK_LENGTHS } from "../../rules/tasks.js";
import type { TaskTerms } from "./actions.js";

const termsIn = (text: string, figures: readonly Figure[]) =>
  parseTaskTerms(text, [
    ...throwWords(ownSkills(actorsOf(figures))).filter(({ kind }) => kind === "skill" || kind === "difficulty"),
    ...keywords("length", ...Object.keys(TASK_LENGTHS)),
  ]);

/** Skills by name, as a text or a list. */
export function readSkills(given: unknown, figures: readonly Figure[]): string[] {
  const names: unknown[] = [given ?? []].flat();
  if (!names.every((name) => typeof name === "string")) throw new Refusal("notAText", { option: "skills" });
  const known = skillsOf(actorsOf(figures));
  return [...new Set(names.flatMap((name) => (known.has(name) ? name : termsIn(name, figures).skills)))];
}

/** Reads "Rob the shed", or with terms, "Sneak, Program 8+ short # Rob the shed". A link's label may give the name. */
export function readTask(text: string, label: string, figures: readonly Figure[]): TaskTerms & { name: string } {
  const [terms, name] = splitPurpose(text);
  const [, named = terms, target] = /^(.+?),? (\d{1,3}) ?\+$/.exec(terms) ?? [];
  if (!name && !label) return { name: named, ...(target && { target: Number(target) }) };
  if (/^\d+$/.test(name)) return { name: limitedText(text) };
  try {
    return { ...termsIn(terms, figures), name: name || label };
  } catch (error) {
    // A link may have a name and a label too.
    if (error instanceof Refusal && !name && !target) return { name: terms };
    throw error;
  }
}
