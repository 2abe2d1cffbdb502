/** `starthrow/rules`. Whatever is named here has to keep working in every later release. */
export {
  AMMO_KINDS,
  AMMO_MODES,
  type AmmoKind,
  type AmmoMode,
  ammoTarget,
  ammoTracking,
  BURST_CHECK_DM,
  drawRounds,
  type Supply,
} from "./ammo.js";
export {
  type Attitude,
  ATTITUDES,
  bandOf,
  BANDS,
  MORALE_REACTIONS,
  moraleDmFromScore,
  moraleReaction,
  type MoraleReaction,
  moraleTrigger,
  strangerAttitude,
} from "./bands.js";
export {
  armourModifiers,
  compareInitiative,
  type Condition,
  conditionOf,
  CONDITIONS,
  type Contender,
  FIRST_AID,
  FULL_SPEED,
  INITIATIVE_DIE,
  type Load,
  loadOf,
  type MedicalAid,
  NPC_HIT_DIE,
  npcNumbers,
  ROUNDS_TO_DIE,
  slotsFor,
  STABILISE_TARGETS,
  stabiliseTarget,
  SURGERY_TARGET,
  UNARMOURED_AC,
  type Vitals,
} from "./people.js";
export {
  capacityScore,
  type Characteristic,
  characteristicDm,
  characteristicModifier,
  CHARACTERISTICS,
  MAX_SCORE,
  type Scale,
  SCALE_LIMITS,
  SCALES,
  type Scores,
} from "./characteristics.js";
export {
  attackTrack,
  type AttackTrack,
  type CharacterClass,
  classAttackBonus,
  CLASSES,
  type ClassPart,
  FOCUS_LEVELS,
  hasPart,
  hitPointsFrom,
  PURCHASES,
  skillPointsPerLevel,
  xpForLevel,
} from "./classes.js";
export {
  BATTERY,
  cargoTons,
  defaultProtection,
  exact,
  fitsHull,
  type Fitting,
  fittingTotals,
  FLIGHT_STATES,
  flightAc,
  type FlightState,
  HULL_CLASSES,
  HULL_MULTIPLIERS,
  type HullClass,
  LOADING_TONS,
  sustainedFireDice,
  VEHICLE_FRAMES,
  vehicleAcModifiers,
  type VehicleFrame,
} from "./craft.js";
export { chaseAttackDm } from "./chase.js";
export { coverFromWalls } from "./cover.js";
export { d20Odds, d20Succeeds } from "./d20.js";
export {
  armourRule,
  type ArmourRule,
  type Damage,
  type DamageStep,
  type Protection,
  PROTECTIONS,
  type Resolution,
  resolveDamage,
  WEAPON_CLASSES,
  type WeaponClass,
  weaponClassOf,
} from "./damage.js";
export {
  acAgainst,
  attackHits,
  type Blow,
  type Choice,
  type DamageKind,
  type Defence,
  hitOdds,
  type Share,
  SHARES,
  strike,
  suffer,
  takeShare,
} from "./hits.js";
export { cheapest, type Commitment, COMMITMENTS, isBurntOut, maxEffort, torchLoss } from "./psionics.js";
export { DEFAULT_SAVE_TARGET, type Save, SAVE_KINDS, type SaveKind, saveModifiers, SAVES } from "./saves.js";
export {
  combineSituation,
  type Cover,
  COVERS,
  isLongRange,
  isShot,
  type Obstacle,
  obstacleTo,
  PLAIN_SITUATION,
  REACH,
  type Situation,
  SITUATION_MODIFIERS,
  situationModifiers,
} from "./situation.js";
export {
  ALL_SKILLS,
  COMBAT_SKILLS,
  type CombatSkill,
  type Discipline,
  DISCIPLINES,
  isDiscipline,
  MAX_SKILL_LEVEL,
  offeredSkills,
  SKILL_OFFERS,
  skillKey,
  type SkillLevel,
  skillModifier,
  SKILLS,
  usualCharacteristic,
} from "./skills.js";
export {
  carriedDm,
  DEFAULT_TARGET,
  DIFFICULTIES,
  difficultyOf,
  MAX_EXTRA_DICE,
  opposedOutcome,
  throwOdds,
  throwOutcome,
} from "./throws.js";
export {
  type AttackNumbers,
  BURST,
  characterNumbers,
  type Fighter,
  isMelee,
  isThrowable,
  statedNumbers,
  TRAITS,
  UNARMED_DAMAGE,
  UNTRAINED_ATTACK,
  type Weapon,
  weaponModifiers,
} from "./weapons.js";
export type { Modifier } from "./modifiers.js";

// Earlier names.
export type { DamageStep as Step } from "./damage.js";
export type { DamageKind as Harm } from "./hits.js";
export type { Vitals as Body } from "./people.js";
export { jumpDays } from "./voyage.js";
