import { isOneOf } from "../../rules/keys.js";
import { SHIP_SYSTEMS } from "../../rules/ship-systems.js";
import { ALL_SKILLS, isDiscipline } from "../../rules/skills.js";
import { TRAITS } from "../../rules/weapons.js";
import { setting } from "../settings.js";
import { signed, t } from "./i18n.js";

// The words of the game that explain themselves: each has one sentence under `Term`, and a page of the rules.

// prettier-ignore
const BY_PAGE = {
  characteristics: ["str", "dex", "con", "int", "wis", "cha", "dm"],
  throws: ["skills", "untrained", "effect", "needs", "carried", "skillDm", "crewBonus"],
  tasks: ["progress", "trouble"],
  attacks: ["attack", "ac", "class", "attackBonus", "cover", "range", "shock", "prone", "engaged", "unseen", "particulates", "stationary"],
  saves: ["saves", "physical", "evasion", "mental"],
  armour: ["dr", "ap", "hull", "wrecked", "crippled"],
  "ships-under-fire": ["battery", "inside", "sustainedFire"],
  "ship-building": ["power", "mass", "hardpoints", "hold"],
  ammunition: ["ammoCheck", "resupply"],
  morale: ["morale", "attitude", "reaction", "demand"],
  bodies: ["hp", "hitDice", "strain", "readied", "stowed", "move", "dead", "dying", "unconscious", "frail", "surprised", "conditions", "firstAid", "stabilise", "treat", "rest"],
  classes: ["xp", "foci", "talents", "endScene"],
  psionics: ["effort", "techniques", "torch"],
  chases: ["speed", "advantage", "stations"],
  "ship-fights": ["systems"],
  money: ["credits", "fuel", "bills", "jump", "scoop"],
  trade: ["haggle"],
  charts: ["zone", "worldTrait"],
} as const;

type OwnTerm = (typeof BY_PAGE)[keyof typeof BY_PAGE][number];

/** Skills and a weapon's traits have sentences of their own. */
export type Term = OwnTerm | `skill.${string}` | `trait.${string}`;

const PAGES = new Map<string, string>(
  Object.entries(BY_PAGE).flatMap(([page, terms]) => terms.map((term) => [term, page] as const)),
);

const isOwnTerm = (key: string): key is OwnTerm => PAGES.has(key);

export function pageOfTerm(term: string): string {
  const [kind, which = ""] = term.split(".");
  return PAGES.get(term) ?? (kind === "trait" ? "attacks" : isDiscipline(which) ? "psionics" : "throws");
}

/** Blank for a word that is not ours, such as a user's own skill. */
export function meaningOf(term = ""): string {
  const [kind, which = ""] = term.split(".");
  if (kind === "skill") return isOneOf(ALL_SKILLS, which) ? t(`SkillUse.${which}`) : "";
  if (kind === "trait") return isOneOf(TRAITS, which) ? t(`TraitHelp.${which}`) : "";
  return isOwnTerm(term) ? t(`Term.${term}`, { untrained: signed(setting("untrainedDm")) }) : "";
}

/** The keys of modifiers and statuses that share a term, by how they start. */
const ALIASES: [start: string, term: Term][] = [
  ["untrained", "untrained"],
  ["cover", "cover"],
  ["chase", "advantage"],
  ["morale", "morale"],
  ["fresh", "morale"],
  ["longRange", "range"],
  ["attackerProne", "prone"],
  ["targetProne", "prone"],
  ["blind", "unseen"],
  ["invisible", "unseen"],
  ["saveBonus", "saves"],
  ["level", "saves"],
  ["burst", "trait.burst"],
  ["energy", "trait.energy"],
  ["effects", "conditions"],
  ["aimed", "systems"],
  ...SHIP_SYSTEMS.map((system): [string, Term] => [system, "systems"]),
];

/** The term for a modifier's key, or a status. */
export function termFor(given: string): Term | undefined {
  const key = given.replace(/^(characteristic|status)\./, "");
  if (key.startsWith("skill.")) return `skill.${key.slice("skill.".length)}`;
  return isOwnTerm(key) ? key : ALIASES.find(([start]) => key.startsWith(start))?.[1];
}
