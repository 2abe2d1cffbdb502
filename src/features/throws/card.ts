import { answersField, cardSchema, payloadSchema, targetSchema, throwSpecSchema } from "../../data/card-fields.js";
import { choice, flag, group, list, modifiers, optionalChoice, text, type Values } from "../../data/fields.js";
import { idOf } from "../../data/lookup.js";
import { subjectSchema } from "../../data/subject.js";
import { formatNumber } from "../../foundry/text/i18n.js";
import { effectText, successText, throwName, throwTitle } from "../../foundry/text/labels.js";
import { ATTITUDES } from "../../rules/bands.js";
import { d20Succeeds } from "../../rules/d20.js";
import { isOneOf } from "../../rules/keys.js";
import { total } from "../../rules/modifiers.js";
import { mendsForGood } from "../../rules/ship-systems.js";
import { throwOutcome } from "../../rules/throws.js";
import { answersTo } from "../../state/answers.js";
import { type Answering, CardModel, type CardOf, cardWithId, type Question, type Told } from "../../state/card.js";
import { type Consequence, consequence, isSettled, savesOf } from "../../state/rows.js";

export const OCCASIONS = [
  "plain",
  "stabilise",
  "treat",
  "battery",
  "execution",
  "chase",
  "station",
  "leaving",
  "task",
  "demand",
  "patch",
  "haggle",
] as const;

const sharedSchema = () => ({
  ...cardSchema(),
  subject: group(subjectSchema()),
  test: group(throwSpecSchema()),
  modifiers: modifiers(),
  answers: answersField(),
  hideTarget: flag(),
  corrected: flag(),
});

const towardSchema = () => ({ ...subjectSchema(), attitude: optionalChoice(ATTITUDES) });
export type Toward = Values<typeof towardSchema>;

const throwSchema = () => ({
  ...sharedSchema(),
  extraDiceFrom: text(),
  /** The id of the throw that this one rerolls. */
  replaces: text(),
  occasion: choice(OCCASIONS, "plain"),
  targets: list(group(targetSchema())),
  payload: group(payloadSchema()),
  /** The NPC whose attitude counted. */
  toward: group(towardSchema()),
  /** Names the fight of a demand, or the day of a patch, each of which has a limit. */
  period: text(),
});

const throwSummary = (card: ThrowCard | SaveCard): string[] => [
  card.test.purpose,
  throwTitle(card.test, !card.hideTarget),
  formatNumber(card.total),
  successText(card.success),
];

export class ThrowCard extends CardModel<ReturnType<typeof throwSchema>> {
  static override defineSchema() {
    return throwSchema();
  }

  get total(): number {
    return this.natural() + total(this.modifiers);
  }

  get success(): boolean {
    return !this.hasTarget || throwOutcome(this.total, this.test.target).success;
  }

  /** It is one of the throws of a chase or a task. */
  get isPartOfScene(): boolean {
    const isAtStation = this.answers.card !== "" && isOneOf(["patch", "demand"], this.occasion);
    return isAtStation || isOneOf(["chase", "station", "leaving", "task"], this.occasion);
  }

  /** A pilot's throw in a chase has only a total. */
  get hasTarget(): boolean {
    return this.occasion !== "chase";
  }

  get effect(): number {
    return throwOutcome(this.total, this.test.target).effect;
  }

  get isRerollable(): boolean {
    const asked = cardWithId(this.answers.card);
    return !this.success && !this.replaces && (asked?.system.mayReroll(this.answers.row) ?? true);
  }

  override get answering(): Answering {
    return { ...this.answers, uuid: this.subject.uuid, replaces: this.replaces };
  }

  override replyAgainst(target: number | null): Told {
    const { total, corrected, payload, test } = this;
    const against = target ?? this.test.target;
    return {
      total,
      against,
      success: throwOutcome(total, against).success,
      corrected,
      amount: payload.amount,
      purpose: test.purpose,
      testName: throwName(test),
    };
  }

  override get summary(): (string | false)[] {
    if (!this.hasTarget) return [throwTitle(this.test, false), formatNumber(this.total)];
    return [...throwSummary(this), !this.hideTarget && effectText(this.effect)];
  }

  override get question(): Question | null {
    return this.payload.save ? savesOf(this.parent, this.targets) : null;
  }

  /** A battery's damage follows a failure. Everything else follows a success. */
  override get consequences(): Consequence[] {
    if (this.occasion === "demand") return [];
    const follows = this.occasion === "battery" ? !this.success : this.success;
    const payload = { ...this.payload, patches: this.occasion === "patch" && !mendsForGood(this.effect) };
    return follows ? this.targets.map((target) => consequence(this.parent, target, payload)) : [];
  }
}

const saveSchema = () => ({ ...sharedSchema(), naturals: flag() });

export class SaveCard extends CardModel<ReturnType<typeof saveSchema>> {
  static override defineSchema() {
    return saveSchema();
  }

  get total(): number {
    return this.natural() + total(this.modifiers);
  }

  get success(): boolean {
    return this.replyAgainst(null).success;
  }

  override get answering(): Answering {
    return { ...this.answers, uuid: this.subject.uuid, replaces: "" };
  }

  override get summary(): string[] {
    return throwSummary(this);
  }

  override replyAgainst(target: number | null): Told {
    const against = target ?? this.test.target;
    const success = d20Succeeds(this.natural(), total(this.modifiers), against, this.naturals);
    return { total: this.total, against, success, corrected: this.corrected, amount: 0 };
  }
}

declare module "../../state/card.js" {
  interface CardModels {
    throw: typeof ThrowCard;
    save: typeof SaveCard;
  }
}

export type ThrowOrSaveCard = CardOf<"throw"> | CardOf<"save">;

/** A battery's damage or a demand's morale check was rolled, or not, by the first verdict, so that verdict has to stand. */
export const isCorrectable = (card: ThrowOrSaveCard): boolean =>
  card.type === "save" ||
  (card.system.occasion !== "battery" &&
    !answersTo(idOf(card)).some(({ type }) => type === "morale") &&
    !card.system.targets.some((row) => isSettled(card, row)));
