/**
 * Making a character is a script that asks questions. Replaying it from a list of answers gives the character so
 * far, so a step back is dropping an answer, and a draft is just the list.
 */

import type { Hero } from "./hero.js";

export interface Option {
  kind: "word" | "score" | "characteristic" | "class" | "skill" | "background" | "focus" | "technique" | "kit";
  key: string;
  /** In skill points. */
  cost?: number;
  /** It is allowed, but comes with a warning, and the dice never pick it. */
  unwise?: boolean;
}

export interface Question {
  topic: string;
  /** What the topic is about, such as the score that is being assigned. */
  about?: string;
  options: Option[];
}

interface DiceRequest {
  /** Dice are kept by this id, so going back never rolls them again. */
  id: string;
  count: number;
  faces: number;
}

export type Script<Result = void> = Generator<Question | DiceRequest, Result, Option | number[]>;

export const optionId = ({ kind, key }: Option): string => `${kind}:${key}`;

export const optionsOf = (kind: Option["kind"], keys: readonly string[]): Option[] =>
  keys.map((key) => ({ kind, key }));

/** A question with one option answers itself, and one with none is skipped. */
export function* choose(topic: string, options: Option[], about = ""): Script<Option | undefined> {
  return options.length > 1 ? ((yield { topic, about, options }) as Option) : options[0];
}

export function* pick<Key extends string>(
  topic: string,
  kind: Option["kind"],
  keys: readonly Key[],
  about = "",
): Script<Key | undefined> {
  const option = yield* choose(topic, optionsOf(kind, keys), about);
  return keys.find((key) => key === option?.key);
}

export function* roll(id: string, count: number, faces: number): Script<number[]> {
  return (yield { id, count, faces }) as number[];
}

export interface BuildChoices {
  answers: string[];
  dice: Record<string, number[]>;
}

export interface BuildProgress {
  hero: Hero;
  /** What the script is waiting for, or null once it has finished. */
  next: Question | DiceRequest | null;
  /** The answers that still apply. */
  answers: string[];
  /** The topic of each of those answers. */
  topics: string[];
  /** The dice that count, in order. */
  thrown: (DiceRequest & { results: number[] })[];
}

/** Runs a script on a copy of `start` for as far as the draft goes. An answer that is no longer on offer stops it. */
export function replay(start: Hero, write: (hero: Hero) => Script, draft: BuildChoices): BuildProgress {
  const hero: Hero = JSON.parse(JSON.stringify(start));
  const progress: BuildProgress = { hero, next: null, answers: [], topics: [], thrown: [] };
  const script = write(hero);
  let step = script.next([]);
  while (!step.done) {
    const next = step.value;
    const results = "id" in next ? draft.dice[next.id] : undefined;
    const option =
      "options" in next
        ? next.options.find((one) => optionId(one) === draft.answers[progress.answers.length])
        : undefined;
    if ("id" in next && results?.length === next.count) progress.thrown.push({ ...next, results });
    else if (option && "topic" in next) {
      progress.answers.push(optionId(option));
      progress.topics.push(next.topic);
    } else return { ...progress, next };
    step = script.next(option ?? results ?? []);
  }
  return progress;
}
