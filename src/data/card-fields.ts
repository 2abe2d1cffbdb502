import { CHARACTERISTICS } from "../rules/characteristics.js";
import { PROTECTIONS, WEAPON_CLASSES } from "../rules/damage.js";
import { SAVE_KINDS, SAVES } from "../rules/saves.js";
import { SHIP_SYSTEMS } from "../rules/ship-systems.js";
import { DURATIONS } from "../rules/time.js";
import { BONUS_KEYS } from "./effects.js";
import {
  choice,
  count,
  flag,
  group,
  integer,
  list,
  map,
  optionalChoice,
  optionalInteger,
  text,
  type Values,
} from "./fields.js";
import { stepSchema } from "./ledger/schema.js";
import { subjectSchema } from "./subject.js";

/** The medallion of someone's token. Its picture is blank for someone hidden, and may be on an old card. */
export const faceField = () => group({ img: text(), hue: text() });

export const targetSchema = () => ({
  ...subjectSchema(),
  face: faceField(),
  /** Names the row. */
  id: text(),
  /** For someone who was dying, the order of their next receipt. Otherwise 0. */
  dyingAt: count(),
  defence: group({
    person: flag(),
    ac: optionalInteger(),
    protection: choice(PROTECTIONS, "none"),
    dr: count(),
    apReduction: count(),
    shield: flag(),
    shockImmune: flag(),
  }),
});
export type Target = Values<typeof targetSchema>;

export const throwSpecSchema = () => ({
  skill: text(),
  skillLabel: text(),
  characteristic: optionalChoice(CHARACTERISTICS),
  save: optionalChoice(SAVE_KINDS),
  target: integer(),
  dm: integer(),
  purpose: text(),
});
export type StoredThrow = Values<typeof throwSpecSchema>;

/** The row of another card that this one answers. */
export const answersField = () => group({ card: text(), row: text() });

/** What a card carries for its targets' owners to apply. */
export const payloadSchema = () => ({
  deals: choice(["nothing", "damage", "healing"], "nothing"),
  amount: count(),
  formula: text(),
  weaponClass: optionalChoice(WEAPON_CLASSES),
  ap: count(),
  internal: flag(),
  nonLethal: flag(),
  stabilises: flag(),
  strain: integer(),
  status: text(),
  cures: text(),
  /** The cure of a ship's system holds only until the scene ends. */
  patches: flag(),
  aimedAt: optionalChoice(SHIP_SYSTEMS),
  bonus: optionalChoice(BONUS_KEYS),
  bonusValue: integer(),
  /** How long the status and the bonus last. */
  lasts: choice(DURATIONS, "lasting"),
  rounds: count(),
  /** The name of the item that it comes from. */
  source: text(),
  /** It takes its target to 0 hit points. Only one who makes the save takes the amount instead. */
  fells: flag(),
  save: optionalChoice(SAVES),
  saveEffect: choice(["negates", "halves"], "negates"),
  saveDm: integer(),
});
export type Payload = Values<typeof payloadSchema>;

/** What a row of a card was told by the card that answers it. */
const replySchema = () => ({
  card: text(),
  total: integer(),
  /** The number that the total had to reach, or to beat. */
  against: integer(),
  success: flag(),
  corrected: flag(),
  /** The damage that came with it. */
  amount: count(),
  /** When the first answer arrived, what it was for, and what it was thrown with. */
  time: count(),
  purpose: text(),
  testName: text(),
  /** The users who may read it. Empty is everyone. */
  readers: list(text()),
});
export type Reply = Values<typeof replySchema>;

/** What every card can store. */
export const cardSchema = () => ({
  /** The speaker's. */
  face: faceField(),
  steps: list(group(stepSchema())),
  /** How far its plan moves the world's clock. */
  seconds: count(),
  /** When a plan that does not start with its card was set going. */
  startedAt: count(),
  /** How the plan ended, for when no receipt can say. */
  ending: optionalChoice(["declined", "undone", "expired"]),
  /** Names something that gets only one card, however many clients post it. */
  onceKey: text(),
  /** The ids of the earlier throws that its roll has used up. */
  carried: list(text()),
  /** By row. The GM's client copies each answer here, so that deleting one changes nothing. */
  replies: map(group(replySchema())),
  /** The ids of the rows that felled someone who has since been deleted, along with their receipts. */
  felled: map(flag()),
});

export const NO_PAYLOAD: Readonly<Payload> = {
  deals: "nothing",
  amount: 0,
  formula: "",
  weaponClass: "",
  ap: 0,
  internal: false,
  nonLethal: false,
  stabilises: false,
  strain: 0,
  status: "",
  cures: "",
  patches: false,
  aimedAt: "",
  bonus: "",
  bonusValue: 0,
  lasts: "lasting",
  rounds: 0,
  source: "",
  fells: false,
  save: "",
  saveEffect: "negates",
  saveDm: 0,
};

export const carriesAnything = ({
  deals = "nothing",
  strain,
  status,
  bonus,
  stabilises,
  save,
}: Partial<Payload>): boolean => deals !== "nothing" || Boolean(strain || status || bonus || stabilises || save);
