import { aboard } from "../../data/actors/crew.js";
import { cardSchema } from "../../data/card-fields.js";
import { count, flag, group, list, modifiers, optionalChoice, text, type Values } from "../../data/fields.js";
import { actorAt, type Craft, isCharacter, isCraft, isDown, isNpc, type Npc } from "../../data/lookup.js";
import { type Subject, subjectSchema } from "../../data/subject.js";
import { isOfParty } from "../../foundry/map/sides.js";
import { isOutOfFight, MORALE_STATUSES } from "../../foundry/status-effects.js";
import { formatNumber, t } from "../../foundry/text/i18n.js";
import { choiceName, namesIn } from "../../foundry/text/labels.js";
import { type MoraleReaction, moraleReaction, strangerAttitude, unlessCornered } from "../../rules/bands.js";
import { heedsDemand } from "../../rules/demands.js";
import { total } from "../../rules/modifiers.js";
import { type Answering, authorOwns, CardModel } from "../../state/card.js";
import type { Draft } from "../../state/draft.js";
import type { Step } from "../../state/plan.js";

/** Those who share a roll and its modifiers, and so an outcome. */
const checkSchema = () => ({
  roll: count(),
  modifiers: modifiers(),
  members: list(group(subjectSchema())),
  /** They cannot flee. */
  cornered: flag(),
});
export type MoraleCheck = Values<typeof checkSchema>;

const moraleSchema = () => ({
  ...cardSchema(),
  checks: list(group(checkSchema())),
  leftOut: list(text()),
  /** Set on a card that only suggests a check, and has no dice. */
  prompt: optionalChoice(["first", "half", "system", "hull"]),
  /** The id of the demand that it answers. */
  demand: text(),
});

/** Gives one morale status in place of any other. */
export function markWith(draft: Pick<Draft, "status">, status: string | null): void {
  for (const mark of Object.values(MORALE_STATUSES)) draft.status(mark, mark === status);
}

export class MoraleCard extends CardModel<ReturnType<typeof moraleSchema>> {
  static override defineSchema() {
    return moraleSchema();
  }

  /** Those of its members who could check now. */
  get standing(): Subject[] {
    return this.checks.flatMap(({ members }) => members).filter(({ uuid }) => isStillFighting(actorAt(uuid)));
  }

  /** The checks whose members get a mark. */
  get heeded(): MoraleCheck[] {
    return this.checks.filter((check) => !this.demand || heedsDemand(this.reactionOf(check)));
  }

  override get answering(): Answering | null {
    return this.demand ? { card: this.demand, row: "", uuid: "", replaces: "" } : null;
  }

  totalOf(check: MoraleCheck): number {
    return this.natural(check.roll) + total(check.modifiers);
  }

  reactionOf(check: MoraleCheck): MoraleReaction {
    return unlessCornered(moraleReaction(this.totalOf(check)), check.cornered);
  }

  override get summary(): (string | false)[] {
    return [
      ...super.summary,
      ...this.checks.map((check) => `${namesIn(check.members)}: ${t(`Band.${this.reactionOf(check)}`)}`),
    ];
  }

  /** Marks each member's token with its outcome. */
  protected override get plannedSteps(): Step[] {
    return (this.startedAt > 0 ? this.heeded : []).flatMap((check) => {
      const describe = (draft: Draft) => markWith(draft, MORALE_STATUSES[this.reactionOf(check)]);
      const members = check.members.filter(({ uuid }) => authorOwns(this.parent, uuid));
      return members.map((member) => ({ ...member, receipt: `${this.parent.id}-mark`, describe }));
    });
  }

  override get startsLater(): boolean {
    return true;
  }
}

const reactionSchema = () => ({ ...cardSchema(), modifiers: modifiers(), subject: group(subjectSchema()) });

export class ReactionCard extends CardModel<ReturnType<typeof reactionSchema>> {
  static override defineSchema() {
    return reactionSchema();
  }

  get total(): number {
    return this.natural() + total(this.modifiers);
  }

  override get summary(): string[] {
    return [
      t("Card.reaction"),
      this.subject.name,
      formatNumber(this.total),
      choiceName("attitude", strangerAttitude(this.total)),
    ];
  }
}

declare module "../../state/card.js" {
  interface CardModels {
    morale: typeof MoraleCard;
    reaction: typeof ReactionCard;
  }
}

const isNpcCraft = (actor: unknown): actor is Craft =>
  isCraft(actor) && !isOfParty(actor) && !aboard(actor).some(({ person }) => isCharacter(person));

export const checksMorale = (actor: unknown): actor is Npc | Craft =>
  (isNpc(actor) || isNpcCraft(actor)) && !isDown(actor);

/** Neither down, nor fled or surrendered. */
export const isStillFighting = (actor: unknown): actor is Npc | Craft => checksMorale(actor) && !isOutOfFight(actor);
