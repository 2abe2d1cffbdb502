import { cardSchema, faceField } from "../../data/card-fields.js";
import {
  count,
  flag,
  group,
  integer,
  list,
  map,
  optionalChoice,
  optionalDecimal,
  text,
  type Values,
} from "../../data/fields.js";
import { subjectSchema } from "../../data/subject.js";
import { t } from "../../foundry/text/i18n.js";
import { namesIn } from "../../foundry/text/labels.js";
import { CHASE_OUTCOMES, CHASE_TURNS, type ChaseOutcome, type Fate } from "../../rules/chase.js";
import { LONGEST_SCENE } from "../../rules/time.js";
import { CardModel, type Question } from "../../state/card.js";
import { questionOf } from "./seats.js";
import { markOn, Standings } from "./standings.js";

const memberSchema = () => ({ ...subjectSchema(), face: faceField(), id: text(), pursuing: flag() });
export type Member = Values<typeof memberSchema>;

const turnSchema = () => ({
  /** Starts the name of each of its rows. */
  key: text(),
  rungs: list(group({ id: text(), pursuing: flag(), total: integer() })),
  /** The ids of those who broke off from a dogfight. */
  left: list(text()),
});

const chaseSchema = () => ({
  ...cardSchema(),
  members: list(group(memberSchema())),
  dogfight: flag(),
  /** The turns that are over. The throws of this one are answers to the card. */
  past: list(group(turnSchema())),
  turnKey: text("t1"),
  /** Each Undo that clears a turn's throws gives the turn a new key. */
  retakes: count(),
  /** When its turn began, by the world's clock. */
  date: optionalDecimal(),
  /** The GM's client stores the outcome, so that repairing a wreck does not start the chase again. */
  ended: optionalChoice(CHASE_OUTCOMES),
  /** The shots whose cards a player has deleted, by the card's id. Their guns have still fired. */
  deletedShots: map(group({ origin: text(), chaseTurn: text(), seat: text() })),
  /** The ids of those whose surrender ended it. Their marks do not last. */
  surrendered: list(text()),
  /** The ids of the pursuers who were stopped or had fled when it ended. */
  downed: list(text()),
  fled: list(text()),
});

export class ChaseCard extends CardModel<ReturnType<typeof chaseSchema>> {
  static override defineSchema() {
    return chaseSchema();
  }

  get turn(): number {
    return this.past.length + 1;
  }

  get standings(): Standings {
    return new Standings(this);
  }

  /** Those who have thrown in this turn, best first. */
  get ladder(): { uuid: string; total: number }[] {
    return this.standings.ladder.map(({ uuid, total }) => ({ uuid, total }));
  }

  get outcome(): ChaseOutcome {
    return this.outcomeBy(this.standings);
  }

  outcomeBy(standings: Standings): ChaseOutcome {
    // A chase that nobody has ended is over with its scene.
    const hasLapsed = this.date !== null && game.time.worldTime - this.date >= LONGEST_SCENE;
    return this.ended || standings.outcome || (hasLapsed ? "ended" : "");
  }

  /** What ended it, in a form that is stored once it is over, because its members may be mended or deleted. */
  get lastState(): Record<"surrendered" | "downed" | "fled", string[]> {
    const { members, standings, ended, surrendered, downed, fled } = this;
    if (ended) return { surrendered, downed, fled };
    const pursuers = (fate: Fate) =>
      members.flatMap((one) => (one.pursuing && standings.fateOf(one) === fate ? one.id : []));
    return {
      surrendered: members.flatMap((one) => (markOn(one) === "surrender" ? one.id : [])),
      downed: pursuers("down"),
      fled: pursuers("away"),
    };
  }

  get endText(): string {
    const {
      members,
      outcome,
      lastState: { surrendered, downed, fled },
    } = this;
    const names = (ids: string[]) => namesIn(members.filter(({ id }) => ids.includes(id)));
    const isUnpursued = members.every(({ id, pursuing }) => !pursuing || [...downed, ...fled].includes(id));
    if (outcome !== "ended" && surrendered.length > 0) return t("Chase.surrenders", { names: names(surrendered) });
    if (outcome !== "escaped" || !isUnpursued) return t(`Chase.outcome.${outcome || "ended"}`);
    return downed.length > 0 ? t("Chase.stopped", { names: names(downed) }) : t("Chase.givenUp");
  }

  get title(): string {
    return t(this.dogfight ? "Chase.dogfightTitle" : "Chase.title", { turn: this.turn, turns: CHASE_TURNS });
  }

  override get summary(): (string | false)[] {
    return [this.title, namesIn(this.members), this.ended !== "" && this.endText];
  }

  override get question(): Question {
    return questionOf(this.turnKey, this.members);
  }
}

declare module "../../state/card.js" {
  interface CardModels {
    chase: typeof ChaseCard;
  }
}
