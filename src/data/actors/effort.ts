import { COMMITMENTS } from "../../rules/psionics.js";
import { choice, count, flag, group, map, text, type Values } from "../fields.js";

const commitmentSchema = () => ({ item: text(), name: text(), until: choice(COMMITMENTS, "scene") });

export const effortSchema = () => ({
  torched: count(),
  /** By the id of a technique, whether its uses in this scene are paid for. */
  paidFor: map(flag()),
  /** Each use of a technique that holds Effort. One whose `until` is `none` has ended. */
  committed: map(group(commitmentSchema())),
});

export type HeldEffort = Values<typeof commitmentSchema> & { id: string };
