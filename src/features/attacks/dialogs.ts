import { actorAt, type WeaponItem } from "../../data/lookup.js";
import { knowsNumbers } from "../../foundry/map/knowledge.js";
import { nameOf, namesOf } from "../../foundry/map/names.js";
import { figuresOf, isSeen } from "../../foundry/map/tokens.js";
import { explain, percent, signed, t } from "../../foundry/text/i18n.js";
import { factsText, wallsText } from "../../foundry/text/labels.js";
import { withBonus } from "../../rules/formula.js";
import { acAgainst, hitOdds } from "../../rules/hits.js";
import { total } from "../../rules/modifiers.js";
import { combineSituation, COVERS, isLongRange, SITUATION_MODIFIERS } from "../../rules/situation.js";
import { BURST, isMelee, isThrowable } from "../../rules/weapons.js";
import type { Card } from "../../state/card.js";
import { isSettled } from "../../state/rows.js";
import type { Choices } from "../../ui/fields.js";
import { type Answers, ask, field, type Group, modeField, pick, type Summary } from "../../ui/form-dialog.js";
import { type Line, present } from "../../ui/widgets.js";
import { modifierLines } from "../throws/index.js";
import { attack } from "./actions.js";
import type { SituationOverrides } from "./aim.js";
import { reaimed } from "./corrections.js";
import { execute } from "./executions.js";
import { type AttackOptions, mayExecuteWith, planAttack } from "./plan.js";
import { isKnown, type RolledAttack } from "./rolled.js";
import type { Aim, AttackRow, AttackValues } from "./schema.js";

type Weapon = AttackValues["weapon"];
/** A target's row, or the aim of an attack with no target. */
type Shot = Aim & Partial<AttackRow>;

/** Whoever is only caught in a blast shares the aim at its target. */
const shotsOf = ({ aim, rows }: Pick<AttackValues, "aim" | "rows">): Shot[] =>
  rows.length > 0 ? rows.filter(({ around }) => !around) : [aim];

function shotName({ uuid = "", name }: Shot): string | undefined {
  const actor = actorAt(uuid);
  return actor ? nameOf(actor) : name;
}

/** The tick boxes that could matter to this shot, and how they stand. */
function ticksFor(weapon: Weapon, { situation, defence }: Shot): [key: string, on: boolean, modifier: number][] {
  const shoots = !isMelee(weapon) || isThrowable(weapon);
  const { longRange, targetProne, attackerProne, engaged, particulates, unseen } = SITUATION_MODIFIERS;
  return present<[string, boolean, number]>(
    isThrowable(weapon) && ["thrown", situation.thrown, 0],
    shoots && ["longRange", isLongRange(weapon, situation), longRange],
    defence?.person !== false && ["targetProne", situation.targetProne && situation.adjacent, targetProne],
    isMelee(weapon) && ["attackerProne", situation.attackerProne, attackerProne],
    shoots && ["engaged", situation.engaged, engaged],
    ["unseen", situation.unseen, unseen],
    weapon.traits.has("laser") && ["particulates", situation.particulates, particulates],
    defence?.shield && isMelee(weapon) && ["shieldSpent", situation.shieldSpent, 0],
    (defence?.protection ?? "capital") === "capital" &&
      weapon.weaponClass !== "smallArms" && ["internal", situation.internal, 0],
  );
}

export const coverChoices = (): Choices =>
  COVERS.map((key) => [key, t(`Dialog.covers.${key}`, { value: signed(SITUATION_MODIFIERS.cover[key]) })]);

function shotGroup(weapon: Weapon, shot: Shot, fromMap: boolean): Group {
  const { situation, uuid = "", id = "", defence } = shot;
  const ac = defence && knowsNumbers(uuid) ? acAgainst(defence, weapon.traits.has("blast")) : null;
  const boxes = ticksFor(weapon, shot).map(([key, on, value]) =>
    field(`${key}${id}`, "checkbox", on, {
      label: t(`Situation.${key}`),
      aside: value ? signed(value) : "",
      remark: on && fromMap ? t("Dialog.fromMap") : "",
    }),
  );
  return {
    title: shotName(shot) ?? t("Dialog.situation"),
    aside: factsText(wallsText(situation), ac !== null && t("Sheet.acValue", { ac })),
    fields: [
      field(`distance${id}`, "decimal", situation.distance, { label: t("Dialog.distance"), min: 0, optional: true }),
      ...boxes,
      pick(`cover${id}`, coverChoices(), situation.cover, { type: "segments", label: t("Dialog.cover") }),
    ],
  };
}

/** The ticks that follow from the distance, unless the user says otherwise. */
const DERIVED = ["thrown", "longRange"];

const distanceIn = ({ id = "" }: Shot, answers: Answers): number | null =>
  answers.text(`distance${id}`) === "" ? null : answers.number(`distance${id}`);

/** A shot as the typed distance and the particulates make it. */
function remeasured(weapon: Weapon, shot: Shot, answers: Answers): Shot {
  const { situation, id = "" } = shot;
  const distance = distanceIn(shot, answers);
  const particulates = weapon.traits.has("laser") ? answers.flag(`particulates${id}`) : situation.particulates;
  if (distance === situation.distance) return { ...shot, situation: { ...situation, particulates } };
  return { ...shot, situation: combineSituation(weapon, situation, { distance, particulates, longRange: null }) };
}

const followDistance = (weapon: Weapon, shots: readonly Shot[]) => (name: string, answers: Answers) => {
  const shot = shots.find(({ id = "" }) => name === `distance${id}` || name === `particulates${id}`);
  for (const [key, on] of shot ? ticksFor(weapon, remeasured(weapon, shot, answers)) : [])
    if (DERIVED.includes(key)) answers.set(`${key}${shot?.id ?? ""}`, on);
};

/** Only what the user has changed overrides the map, so that range still follows from particulates, say. */
function overridesIn(weapon: Weapon, shots: readonly Shot[], answers: Answers): Record<string, SituationOverrides> {
  const entries = shots.map((shot) => {
    const { id = "", uuid = "" } = shot;
    const derived = ticksFor(weapon, remeasured(weapon, shot, answers)).filter(([key]) => DERIVED.includes(key));
    const expected = [...ticksFor(weapon, shot).filter(([key]) => !DERIVED.includes(key)), ...derived];
    const changed = expected.flatMap(([key, on]) => (answers.flag(`${key}${id}`) === on ? [] : [[key, !on] as const]));
    const distance = distanceIn(shot, answers);
    const overrides: SituationOverrides = {
      ...(distance !== shot.situation.distance && { distance, longRange: null, thrown: answers.flag(`thrown${id}`) }),
      ...Object.fromEntries(changed),
    };
    const cover = COVERS.find((key) => key === answers.text(`cover${id}`)) ?? "none";
    return [
      uuid,
      { ...overrides, ...(overrides.targetProne && { adjacent: true }), cover, modifier: answers.number("dm") },
    ];
  });
  return Object.fromEntries(entries);
}

function oddsOf(card: AttackValues): NonNullable<Summary["odds"]> {
  return shotsOf(card).map((shot) => {
    const { modifiers, defence, uuid = "" } = shot;
    const bonus = total([...card.modifiers, ...modifiers]);
    const line = { formula: withBonus("d20", bonus), label: shotsOf(card).length > 1 ? (shotName(shot) ?? "") : "" };
    if (!defence || !knowsNumbers(uuid)) return line;
    const value = hitOdds(bonus, acAgainst(defence, card.weapon.traits.has("blast")), card.naturals);
    return { ...line, value, text: t("Sheet.toHit", { odds: percent(value) }) };
  });
}

/** Nobody learns from the dialog who is round a corner. */
function blastLines({ rows }: AttackValues): Line[] {
  const caught = figuresOf(
    rows.filter((row) => row.around && isKnown(row)).flatMap(({ uuid }) => actorAt(uuid) ?? []),
  ).filter(isSeen);
  return caught.length > 0 ? [{ label: t("Dialog.alsoCaught", { names: namesOf(caught) }) }] : [];
}

export function attackDialog(weapon: WeaponItem, given: AttackOptions): Promise<Card | null> {
  const { card } = planAttack(weapon, given);
  const shots = shotsOf(card);
  const optionsIn = (answers: Answers): AttackOptions => ({
    ...given,
    situation: { ...given.situation, burst: answers.flag("burst") },
    situations: overridesIn(card.weapon, shots, answers),
    nonLethal: answers.flag("nonLethal"),
    ...answers.modeFor(given),
  });
  const shared = present(
    card.weapon.traits.has("burst") &&
      field("burst", "checkbox", card.aim.situation.burst, { aside: signed(BURST.attack) }),
    card.weapon.weaponClass === "smallArms" && field("nonLethal", "checkbox", card.nonLethal),
    field("dm", "whole", card.aim.situation.modifier),
    modeField(given.mode),
  );
  let warned = false;
  return ask({
    title: t("Dialog.attackTitle", { name: weapon.name }),
    groups: [
      { lines: modifierLines(card.modifiers) },
      ...shots.map((shot) => shotGroup(card.weapon, shot, !given.situation)),
      { fields: shared },
    ],
    submit: t("Dialog.rollAttack"),
    ...(mayExecuteWith(weapon) &&
      card.rows.length === 1 &&
      card.rows[0]?.defence.person && { alternative: t("Link.execute") }),
    onInput: followDistance(card.weapon, shots),
    summary(answers) {
      const { card: planned, refusal } = planAttack(weapon, optionsIn(answers));
      warned = refusal !== null;
      return {
        odds: oddsOf(planned),
        lines: blastLines(planned),
        ...(refusal && { warning: explain(refusal), submit: t("Dialog.rollAnyway") }),
      };
    },
    run: async (answers): Promise<Card> =>
      answers.alternative
        ? execute(weapon, optionsIn(answers))
        : attack(weapon, { ...optionsIn(answers), force: warned }),
  });
}

/** `save` is given the overrides by uuid. */
export function correctionDialog(
  card: Card,
  rolled: RolledAttack,
  save: (overrides: Record<string, SituationOverrides>) => Promise<void>,
): Promise<unknown> {
  const system = rolled.values;
  const open = new Set(system.rows.flatMap((row) => (isSettled(card, row) ? [] : [row.around || row.uuid])));
  const shots = shotsOf(system).filter(({ uuid }) => uuid === undefined || open.has(uuid));
  const dm = field("dm", "whole", shots[0]?.situation.modifier ?? 0);
  return ask({
    title: t("Card.correct"),
    groups: [
      { text: t(shots.length > 0 ? "Dialog.diceStay" : "Refusal.alreadyApplied") },
      ...shots.map((shot) => shotGroup(system.weapon, shot, false)),
      { fields: [dm] },
    ],
    submit: t("Dialog.saveChanges"),
    onInput: followDistance(system.weapon, shots),
    summary(answers) {
      const changed = shotsOf(reaimed(card, system, overridesIn(system.weapon, shots, answers)));
      return {
        lines: changed.map((shot) => ({
          label: shotName(shot) ?? t("Card.total"),
          value: `${rolled.totalFor(shot)}`,
        })),
      };
    },
    run: async (answers) => shots.length > 0 && save(overridesIn(system.weapon, shots, answers)),
  });
}
