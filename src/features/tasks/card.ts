import { cardSchema, faceField, type Reply } from "../../data/card-fields.js";
import { count, flag, group, integer, list, map, optionalInteger, text, type Values } from "../../data/fields.js";
import { actorAt, isDown } from "../../data/lookup.js";
import { subjectSchema } from "../../data/subject.js";
import { namesIn } from "../../foundry/text/labels.js";
import {
  afterThrow,
  LONGEST_TASK,
  TASK_LENGTHS,
  TASK_TARGET,
  taskOutcome,
  type Tracks,
  yetToThrow,
} from "../../rules/tasks.js";
import { throwOutcome } from "../../rules/throws.js";
import { answersTo, replyTo } from "../../state/answers.js";
import { CardModel, type CardOf, type Question } from "../../state/card.js";
import { present } from "../../ui/widgets.js";

const memberSchema = () => ({ ...subjectSchema(), face: faceField(), id: text(), dropped: flag() });
export type TaskMember = Values<typeof memberSchema>;

const taskSchema = () => ({
  ...cardSchema(),
  name: text(),
  target: integer(TASK_TARGET),
  length: integer(TASK_LENGTHS.usual, { min: 1, max: LONGEST_TASK }),
  /** The keys of the skills that fit. */
  skills: list(text()),
  /** By id. One who is dropped stays, for the throws that they have made. */
  members: map(group(memberSchema())),
  /** The target of one throw: the first that stands and is not in one of these rows. */
  next: group({ target: optionalInteger(), after: list(text()) }),
  /** By row, when it was passed. */
  passes: map(count()),
  takenBack: map(flag()),
  calledOff: flag(),
  hasComplication: flag(),
});

/** A member's turn. One with no reply was passed. */
export interface TaskTurn {
  row: string;
  member: TaskMember;
  time: number;
  reply: Reply | null;
}

export const effectOf = ({ total, against }: Reply): number => throwOutcome(total, against).effect;

/** Its throws are answers to it, so players never write it. A row is a member's id and a number. */
export class TaskCard extends CardModel<ReturnType<typeof taskSchema>> {
  static override defineSchema() {
    return taskSchema();
  }

  /** Every row that has been answered or passed. */
  get #rows(): string[] {
    const answered = answersTo(this.parent.id ?? "").map(({ system }) => system.answering?.row ?? "");
    return [...new Set([...Object.keys(this.replies), ...Object.keys(this.passes), ...answered])];
  }

  #memberIn(row: string): TaskMember | undefined {
    return this.members[row.split("-")[0] ?? ""];
  }

  /** The first row of a member that nothing has used. */
  nextRow({ id }: TaskMember): string {
    const isUsed = (row: string) => row in this.passes || replyTo(this.parent, row) !== null;
    let index = 0;
    while (isUsed(`${id}-${index}`)) index++;
    return `${id}-${index}`;
  }

  get #rowAtNextTarget(): string | undefined {
    return this.#rows.find((row) => !this.next.after.includes(row) && !this.takenBack[row] && !(row in this.passes));
  }

  get nextTarget(): number {
    return (this.#rowAtNextTarget ? null : this.next.target) ?? this.target;
  }

  /** Once it has ended, only the throw that ended it can be rerolled. */
  override mayReroll(row: string): boolean {
    const { turns } = this.standing;
    return (this.outcome ? turns.slice(-1) : turns).some((turn) => turn.row === row) && !this.calledOff;
  }

  override get question(): Question {
    return {
      type: "throw",
      target: this.target,
      folds: "always",
      targetOf: (row) => (row === this.#rowAtNextTarget ? (this.next.target ?? undefined) : undefined),
      answerers: (row) => present(this.#memberIn(row)?.uuid),
    };
  }

  /** The turns that count, in order, and where they leave the tracks. A throw that lands after the end does not count. */
  get standing(): Tracks & { turns: TaskTurn[] } {
    const taken = this.#rows.flatMap((row) => {
      const member = this.#memberIn(row);
      const reply = replyTo(this.parent, row);
      const time = reply?.time ?? this.passes[row];
      return member && time !== undefined && !this.takenBack[row] ? { row, member, time, reply } : [];
    });
    let tracks = { progress: 0, trouble: 0 };
    const turns: TaskTurn[] = [];
    for (const turn of taken.sort((a, b) => a.time - b.time || (a.row < b.row ? -1 : 1))) {
      if (taskOutcome(tracks, this.length)) break;
      turns.push(turn);
      if (turn.reply) tracks = afterThrow(tracks, effectOf(turn.reply));
    }
    return { ...tracks, turns };
  }

  get progress(): number {
    return Math.min(this.standing.progress, this.length);
  }

  get trouble(): number {
    return Math.min(this.standing.trouble, this.length);
  }

  get outcome(): "" | "done" | "failed" | "ended" {
    return taskOutcome(this.standing, this.length) || (this.calledOff ? "ended" : "");
  }

  /** Whoever has fallen or been deleted is not waited for. */
  get active(): TaskMember[] {
    return Object.values(this.members).filter(({ uuid, dropped }) => {
      const actor = actorAt(uuid);
      return !dropped && actor !== null && !isDown(actor);
    });
  }

  /** Those who may throw now. */
  get waiting(): TaskMember[] {
    return this.outcome
      ? []
      : yetToThrow(
          this.active,
          this.standing.turns.map(({ member }) => member),
        );
  }

  override get summary(): (string | false)[] {
    return [...super.summary, this.name, namesIn(Object.values(this.members).filter(({ dropped }) => !dropped))];
  }
}

declare module "../../state/card.js" {
  interface CardModels {
    task: typeof TaskCard;
  }
}

export type TaskMessage = CardOf<"task">;
