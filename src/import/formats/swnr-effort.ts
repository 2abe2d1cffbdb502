import { guess } from "../shared/guesses.js";
import { MOST_EFFORT } from "../shared/npc.js";
import { type ActorRecord, keep } from "../shared/record.js";
import { countAt, isData, numberAt, peekAt } from "../shared/values.js";

const PSYCHIC_POOL = /^effort:(psychic)?$/i;

/** An NPC's Effort is stated, where a character's is worked out. Call this once it has its techniques. */
export function setNpcEffort(record: ActorRecord, system: unknown): void {
  const pools = peekAt(system, "pools");
  const [, pool] = Object.entries(isData(pools) ? pools : {}).find(([name]) => PSYCHIC_POOL.test(name)) ?? [];
  const stated = countAt(pool, "max");
  if (stated > MOST_EFFORT) keep(record, "effort", `${stated}`);
  if (stated > 0) return void (record.system.statedEffort = Math.min(stated, MOST_EFFORT));

  const levels = record.items.filter(({ type }) => type === "technique").map((one) => numberAt(one.system, "level"));
  if (levels.length === 0) return;
  // The older system has no pools, and stores only a bonus.
  const likely = countAt(system, "effort.bonus") || 1 + Math.max(...levels);
  guess(record, "statedEffort", Math.min(likely, MOST_EFFORT));
}
