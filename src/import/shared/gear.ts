import type { Data } from "./record.js";
import { classify } from "./values.js";

const ROLES = [
  ["cell", /power ?(cell|pack)|energy cell/i],
  ["missile", /^missiles?\b/i],
  ["bullets", /\b(ammo|ammunition|bullets|rounds)\b/i],
  ["traumaPatch", /(trauma|lazarus) patch/i],
  ["medkit", /med(ical)? ?kit/i],
] as const;

/** What the rules can do with a piece of gear, going by its name. */
export function roleByName(name: string): Data {
  const role = classify(name, ROLES) ?? "none";
  return {
    role,
    ...(role === "bullets" && { rounds: Math.max(1, Number(/(\d{1,4}) rounds/i.exec(name)?.[1] ?? 20)) }),
  };
}

/** The entries of a list such as "Gear: Rifle, Rope (10 m, light), Cr1,500." */
export const entriesOf = (line: string): string[] =>
  line
    .replace(/^(skills|equipment|gear|benefits):? *|\.$/gi, "")
    .split(/(?:;|(?<!\d),|,(?!\d{3}(?!\d)))(?![^(]*\))/)
    .map((part) => part.trim())
    .filter(Boolean);
