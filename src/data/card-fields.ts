import { CHARACTERISTICS } from "../rules/characteristics.js";
import { PROTECTIONS, type Resolution, WEAPON_CLASSES } from "../rules/damage.js";
import { type Choice, suffer, takeShare } from "../rules/hits.js";
import { SAVE_KINDS, SAVES } from "../rules/saves.js";
import { answerTo } from "../state/answers.js";
import { choice, count, flag, group, integer, optionalChoice, optionalInteger, text, type Values } from "./fields.js";

/** Someone on a card, under the name of their token, which may hide the actor's. */
export const subjectSchema = () => ({ uuid: text(), name: text() });
export type Subject = Values<typeof subjectSchema>;

export const targetSchema = () => ({
  ...subjectSchema(),
  /** Names the row. */
  id: text(),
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

export const testSchema = () => ({
  skill: text(),
  skillLabel: text(),
  characteristic: optionalChoice(CHARACTERISTICS),
  save: optionalChoice(SAVE_KINDS),
  target: integer(),
  dm: integer(),
});
export type StoredTest = Values<typeof testSchema>;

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
  save: optionalChoice(SAVES),
  saveEffect: choice(["negates", "halves"], "negates"),
  saveDm: integer(),
});
export type Payload = Values<typeof payloadSchema>;

/** One row of a card that an owner can apply. The preview and the write both come from `resolve`. */
export interface Consequence {
  target: Target;
  payload: Payload;
  /** Whether the row's save was made, or null while it is unrolled. */
  saved: boolean | null;
  resolve(choice: Choice, saved?: boolean): Resolution;
}

export function consequence(
  card: ChatMessage.Implementation,
  target: Target,
  payload: Payload,
  incoming?: Resolution,
): Consequence {
  const canSave = payload.save !== "" && target.defence.person;
  const answer = canSave ? answerTo(card, target.id, target.uuid) : null;
  const outcome = answer?.type === "save" && answer.isContentVisible ? answer.system.success : null;
  const { amount, deals } = payload;
  const rolled = incoming ?? {
    dealt: amount,
    steps: deals === "nothing" ? [] : [{ key: "rolled", value: amount, left: amount }],
  };
  return {
    target,
    payload: canSave ? payload : { ...payload, save: "" },
    saved: outcome,
    resolve(decided, saved = outcome === true) {
      if (deals !== "damage") return takeShare(rolled, decided.share);
      const harm = {
        weaponClass: payload.weaponClass || null,
        ap: payload.ap,
        saved: saved ? payload.saveEffect : null,
      };
      return suffer(rolled, harm, target.defence, decided);
    },
  };
}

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
  save: "",
  saveEffect: "negates",
  saveDm: 0,
};
