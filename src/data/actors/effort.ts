import { COMMITMENTS } from "../../rules/psionics.js";
import { choice, count, flag, group, list, map, text, type Values } from "../fields.js";
import { isSame, type Patch } from "../patch.js";

const commitmentSchema = () => ({ item: text(), name: text(), until: choice(COMMITMENTS, "scene") });

export const effortSchema = () => ({
  torched: count(),
  /** By the id of a technique, whether its uses in this scene are paid for. */
  paidFor: map(flag()),
  /** Each use of a technique that holds Effort. One whose `until` is `none` has ended. */
  committed: map(group(commitmentSchema())),
  /** The same as a list, for macros. An entry with no id is from format 1, and is not in the map yet. */
  commitments: list(group({ ...commitmentSchema(), id: text() })),
});
type Effort = Values<typeof effortSchema>;
type HeldEffort = Effort["commitments"][number];

const unmapped = ({ commitments }: Effort): HeldEffort[] =>
  commitments.flatMap((entry, index) => (entry.id ? [] : [{ ...entry, id: `listed${index}` }]));

const asMapEntries = (entries: readonly Partial<HeldEffort>[]): Patch =>
  Object.fromEntries(entries.map(({ id, ...entry }) => [`system.effort.committed.${id}`, entry]));

export function commitmentsOf(stored: Effort): HeldEffort[] {
  const mapped = Object.entries(stored.committed).map(([id, entry]) => ({ ...entry, id }));
  return [...unmapped(stored), ...mapped].filter(({ until }) => until !== "none");
}

export function staleCommitments(stored: Effort): Patch {
  const commitments = commitmentsOf(stored);
  const ids = (entries: HeldEffort[]) => entries.map(({ id }) => id).sort();
  if (isSame(ids(commitments), ids(stored.commitments))) return {};
  return { ...asMapEntries(unmapped(stored)), "system.effort.commitments": commitments };
}

/** A macro that writes the list means that these commitments hold, and no others. */
export function commitmentsAsMap(stored: Effort, changes: object): Patch {
  const written = foundry.utils.getProperty(changes, "system.effort.commitments");
  if (!Array.isArray(written)) return {};
  const listed = written.map((entry: Partial<HeldEffort>) => ({
    item: "",
    name: "",
    until: "scene" as const,
    ...entry,
    id: entry.id || foundry.utils.randomID(),
  }));
  const ended = Object.entries(stored.committed).map(([id, entry]) => ({ ...entry, id, until: "none" as const }));
  return { ...asMapEntries([...ended, ...listed]), "system.effort.commitments": listed };
}
