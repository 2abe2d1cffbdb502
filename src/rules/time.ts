export const ROUND_SECONDS = 6;
export const DAY_SECONDS = 86_400;

export const DURATIONS = ["lasting", "rounds", "scene", "day"] as const;
export type Duration = (typeof DURATIONS)[number];

/** A scene that nobody ends is over after an hour. */
export const LONGEST_SCENE = 3600;

/** How long an effect lasts by the clock, or null if it has no end. */
export const secondsOf = (duration: Duration, rounds = 1): number | null =>
  ({ lasting: null, rounds: rounds * ROUND_SECONDS, scene: LONGEST_SCENE, day: DAY_SECONDS })[duration];

export const fitsDuration = (duration: Duration, seconds: number): boolean =>
  duration === "rounds" ? seconds <= LONGEST_SCENE : seconds === secondsOf(duration);

/** What is over once a scene has ended, and after a night's rest. */
export const ENDED_BY: Record<"scene" | "rest", Duration[]> = {
  scene: ["rounds", "scene"],
  rest: ["rounds", "scene", "day"],
};

export const MOST_USES = 99;

/** What the uses of an ability are counted by. */
export const USE_PERIODS = ["scene", "day"] as const satisfies Duration[];
