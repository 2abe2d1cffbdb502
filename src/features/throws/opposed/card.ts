import { answersField, cardSchema, type Reply, throwSpecSchema } from "../../../data/card-fields.js";
import { count, group, list, modifiers, type Values } from "../../../data/fields.js";
import { actorAt } from "../../../data/lookup.js";
import { type Subject, subjectSchema } from "../../../data/subject.js";
import { isOfParty } from "../../../foundry/map/sides.js";
import { t } from "../../../foundry/text/i18n.js";
import { namesIn, throwName } from "../../../foundry/text/labels.js";
import { opposedOutcome } from "../../../rules/throws.js";
import { mayRead, ownActors, replyTo } from "../../../state/answers.js";
import { type Answering, CardModel, cardWithId, type Question, type Told } from "../../../state/card.js";

const sideSchema = () => ({
  ...subjectSchema(),
  test: group(throwSpecSchema()),
  modifiers: modifiers(),
  extraDice: count(),
});
export type Side = Values<typeof sideSchema>;

const opposedSchema = () => ({ ...cardSchema(), sides: list(group(sideSchema())), answers: answersField() });

export const SECOND_SIDE = "second";

/** Its rolls alternate between the sides. With only one, the second side has been left to its player. */
export class OpposedCard extends CardModel<ReturnType<typeof opposedSchema>> {
  static override defineSchema() {
    return opposedSchema();
  }

  get title(): string {
    const [first = "", second = ""] = this.sides.map(({ test }) => throwName(test));
    return t("Card.opposed", { first, second });
  }

  get purpose(): string {
    return this.sides.find(({ test }) => test.purpose)?.test.purpose ?? "";
  }

  /** The margin as the party's side has it, or else the first. Null until this card holds the whole contest. */
  get ownMargin(): { side: Side; effect: number } | null {
    const { sides, outcome, parent } = this;
    const [first, second] = sides.map(({ uuid }) => actorAt(uuid)).map((actor) => actor !== null && isOfParty(actor));
    const index = second && !first ? 1 : 0;
    const side = sides[index];
    return side && outcome && parent.rolls.length > 1
      ? { side, effect: outcome.winner === index ? outcome.margin : -outcome.margin }
      : null;
  }

  /** An answer speaks for the second side. */
  get subject(): Subject {
    return this.sides[1] ?? { uuid: "", name: "", hidden: false };
  }

  override get question(): Question | null {
    return this.parent.rolls.length > 1
      ? null
      : { type: "opposed", target: null, answerers: ownActors([{ id: SECOND_SIDE, uuid: this.subject.uuid }]) };
  }

  override get answering(): Answering {
    return { ...this.answers, uuid: this.subject.uuid, replaces: "" };
  }

  /** An answer that brings an opening roll of its own is no answer. */
  override replyAgainst(): Told | null {
    const { rolls } = this.parent;
    if (rolls.length < 2 || rolls[0]?.total !== cardWithId(this.answers.card)?.rolls[0]?.total) return null;
    const [against = 0, total = 0] = rolls.slice(-2).map((roll) => roll.total);
    return { total, against, success: total > against, corrected: false, amount: 0 };
  }

  /** What the side that was left to its player has rolled. */
  get reply(): Reply | null {
    const reply = replyTo(this.parent, SECOND_SIDE);
    return reply && mayRead(reply) ? reply : null;
  }

  /** The card that holds the whole contest: this one, or its answer. */
  get settled(): OpposedCard | null {
    if (this.parent.rolls.length > 1) return this;
    const answer = cardWithId(this.reply?.card ?? "");
    return answer?.type === "opposed" ? answer.system : null;
  }

  get outcome(): ReturnType<typeof opposedOutcome> {
    const { reply } = this;
    if (reply) return opposedOutcome(reply.against, reply.total);
    const [first, second] = this.parent.rolls.slice(-2);
    return first && second ? opposedOutcome(first.total ?? 0, second.total ?? 0) : null;
  }

  override get summary(): (string | false)[] {
    const winner = this.sides.find(({ uuid }) => uuid === this.winner);
    return [this.purpose, this.title, winner ? t("Card.wins", { name: winner.name }) : namesIn(this.sides)];
  }

  /** The winner's uuid, or null while a side has yet to roll. */
  get winner(): string | null {
    return (this.outcome && this.sides[this.outcome.winner]?.uuid) ?? null;
  }
}

declare module "../../../state/card.js" {
  interface CardModels {
    opposed: typeof OpposedCard;
  }
}
