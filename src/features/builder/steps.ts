/** The builder's step bar. */

import { t } from "../../foundry/text/i18n.js";
import type { BuildProgress } from "../../rules/building/script.js";

/** The topics that begin a step. Any other belongs to the step before it. */
const STEPS = ["scores", "background", "class", "focus", "freeSkill", "kit", "finish"];

export function stepsOf({ topics, next }: BuildProgress) {
  const asked = [...topics, next && "topic" in next ? next.topic : "finish"];
  const current = STEPS.findLastIndex((topic) => asked.includes(topic));
  return STEPS.map((topic, index) => ({
    label: t(`Builder.steps.${topic}`),
    current: index === current,
    /** A step that is done can be gone back to, by keeping this many answers. */
    backTo: index < current && asked.includes(topic) ? `${asked.indexOf(topic)}` : "",
  }));
}
