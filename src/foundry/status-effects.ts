import { type AnyActor, isDown } from "../data/lookup.js";
import { isBroken, MORALE_REACTIONS, type MoraleReaction, unlessCornered } from "../rules/bands.js";
import { byKey, isOneOf } from "../rules/keys.js";
import { SHIP_SYSTEMS } from "../rules/ship-systems.js";
import { offeredOnlyTo } from "./compat.js";
import { iconPath, SYSTEM_ID } from "./system.js";

/** Each status and its icon. `dead`, `blind` and `invisible` keep the ids that Foundry gives a meaning to. */
export const STATUS_ICONS = {
  dead: "death-skull",
  dying: "bleeding-wound",
  unconscious: "knocked-out-stars",
  frail: "broken-bone",
  wrecked: "flame",
  crippled: "cracked-shield",
  prone: "falling",
  coverTypical: "barricade",
  coverPerfect: "bunker",
  particulates: "smoke-bomb",
  surprised: "surprised",
  blind: "sight-disabled",
  invisible: "invisible",
  moraleSurrender: "flying-flag",
  moraleFlee: "run",
  moraleHold: "halt",
  moralePress: "sword-clash",
  moraleAttack: "screaming",
  driveOut: "rocket-thruster",
  gunsOut: "turret",
  platingOut: "armor-downgrade",
  jumpDriveOut: "vortex",
  bridgeOut: "cracked-glass",
} as const;
type Status = keyof typeof STATUS_ICONS;

export const STATUSES = Object.keys(STATUS_ICONS) as Status[];

export const MORALE_STATUSES: Record<MoraleReaction, Status> = {
  surrender: "moraleSurrender",
  flee: "moraleFlee",
  hold: "moraleHold",
  press: "moralePress",
  attack: "moraleAttack",
};

const PEOPLE = ["character", "npc"];

/** The types of actor that a token offers a status to, where that is not all of them. */
const ONLY_FOR: Partial<Record<Status, string[]>> = {
  ...byKey(["unconscious", "prone", "surprised", "blind"], () => PEOPLE),
  ...byKey(["dying", "frail"], () => ["character"]),
  ...byKey(Object.values(MORALE_STATUSES), () => ["npc", "vehicle", "starship"]),
  ...byKey(SHIP_SYSTEMS, () => ["starship"]),
  wrecked: ["vehicle"],
  crippled: ["starship"],
};

/** A fixed effect id means that two clients who set a status at once cannot both succeed. */
export const statusEffects = () =>
  STATUSES.map((id) => ({
    id,
    _id: `st${id}`.padEnd(16, "0").slice(0, 16),
    name: `STARTHROW.Choice.status.${id}`,
    img: iconPath(STATUS_ICONS[id]),
    ...(ONLY_FOR[id] && offeredOnlyTo(ONLY_FOR[id])),
  }));

export function isOfferedTo(id: string, actorType: string): boolean {
  const status = CONFIG.statusEffects.find((one) => one.id === id);
  const types = isOneOf(STATUSES, id) ? ONLY_FOR[id] : status && foundry.utils.getProperty(status, "hud.actorTypes");
  return status !== undefined && (!Array.isArray(types) || types.includes(actorType));
}

/** Marks a status that the system gave because of hit points. It removes no other. */
export const FOLLOWS_HP = `flags.${SYSTEM_ID}.followsHp`;

/** The band that someone's last morale check has marked them with. */
export function markOf({ statuses }: Pick<Actor.Implementation, "statuses">): MoraleReaction | null {
  const mark = MORALE_REACTIONS.find((reaction) => statuses.has(MORALE_STATUSES[reaction]));
  return mark ? unlessCornered(mark, statuses.has("driveOut")) : null;
}

/** Down, or marked as having fled or surrendered. */
export const isOutOfFight = (actor: AnyActor): boolean => isDown(actor) || isBroken(markOf(actor));
