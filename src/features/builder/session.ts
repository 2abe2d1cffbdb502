import { roll, withFaces } from "../../foundry/dice/rolling.js";
import { DamageRoll } from "../../foundry/dice/rolls.js";
import { advisedAnswer, type RoleKey } from "../../rules/building/advice.js";
import type { Hero } from "../../rules/building/hero.js";
import {
  type BuildChoices,
  type BuildProgress,
  optionId,
  type Question,
  replay,
  type Script,
} from "../../rules/building/script.js";

export interface BuildDraft extends BuildChoices {
  /** All the answers as they were before going back, until one is answered differently. */
  ahead?: string[];
}

/** One pass through a script. It rolls dice as they come up, and writes nothing. */
export class BuildSession {
  progress: BuildProgress;

  constructor(
    readonly start: Hero,
    private readonly script: (hero: Hero) => Script,
    readonly draft: BuildDraft = { answers: [], dice: {} },
  ) {
    this.progress = replay(start, script, draft);
  }

  get question(): Question | null {
    const { next } = this.progress;
    return next && "options" in next ? next : null;
  }

  /** Goes on to the next question, or to the end. */
  async advance(): Promise<void> {
    for (;;) {
      const { next, answers } = (this.progress = replay(this.start, this.script, this.draft));
      this.draft.answers = answers;
      if (!next || "options" in next) return;
      const { dice } = await roll(DamageRoll, { dice: `${next.count}d${next.faces}` });
      this.draft.dice[next.id] = dice[0]?.results.map(({ result }) => result) ?? [];
    }
  }

  answer(id: string): Promise<void> {
    const { draft } = this;
    if (draft.ahead?.[draft.answers.length] !== id) delete draft.ahead;
    draft.answers = [...draft.answers, id];
    return this.advance();
  }

  /** Keeps only so many answers, or all but the last. */
  back(kept = -1): Promise<void> {
    if (!this.mayGoForward) this.draft.ahead = this.draft.answers;
    this.draft.answers = this.draft.answers.slice(0, kept);
    return this.advance();
  }

  get mayGoForward(): boolean {
    const { ahead = [], answers } = this.draft;
    return ahead.length > answers.length;
  }

  /** Restores every answer that going back has dropped. */
  forward(): Promise<void> {
    if (this.mayGoForward) this.draft.answers = this.draft.ahead ?? [];
    delete this.draft.ahead;
    return this.advance();
  }

  /** Lets the dice answer what is left. They never pass over a kit, and never save points that could be spent. */
  async rollTheRest(): Promise<void> {
    await this.advance();
    for (let question = this.question; question; question = this.question) {
      const allowed = question.options.filter(
        ({ kind, key }) => kind !== "word" || !["credits", "save", "array"].includes(key),
      );
      const wise = allowed.filter(({ unwise }) => !unwise);
      const wanted = wise.length > 0 ? wise : allowed;
      const { total = 1 } = await roll(DamageRoll, { dice: `1d${wanted.length}` }, "blind");
      const option = wanted[total - 1] ?? wanted[0];
      if (option) await this.answer(optionId(option));
    }
  }

  async takeAdvice(role?: RoleKey): Promise<void> {
    await this.advance();
    for (let question = this.question; question; question = this.question) {
      const option = advisedAnswer(question, this.progress.hero, role);
      if (!option) return;
      await this.answer(optionId(option));
    }
  }

  /** The dice that made the character, as rolls for its card. */
  rolls(): Promise<object[]> {
    return Promise.all(this.progress.thrown.map(({ results, faces }) => withFaces(results, faces)));
  }
}
