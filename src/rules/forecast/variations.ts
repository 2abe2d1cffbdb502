/** The same fight with one thing changed. */

import type { Setup, Side } from "./setup.js";

const surprised = (side: Side): Side => ({
  ...side,
  members: side.members.map((member) => ({ ...member, surprised: true })),
});
const isSurprised = ({ members }: Side): boolean => members.every((member) => member.surprised);

/** The attacks of this side meet at least typical cover. Null if they all did already. */
function againstCover(side: Side): Side | null {
  if (side.footings.flat().every(({ cover }) => cover !== "none")) return null;
  return {
    ...side,
    footings: side.footings.map((row) => row.map((one) => (one.cover === "none" ? { ...one, cover: "typical" } : one))),
  };
}

/** Changes how many there are of the last foe. */
function withFoes({ party, foes, ...rest }: Setup, by: 1 | -1): Setup {
  const resized = <Value>(values: Value[]) => (by > 0 ? [...values, ...values.slice(-1)] : values.slice(0, -1));
  return {
    ...rest,
    party: { ...party, footings: party.footings.map(resized) },
    foes: { members: resized(foes.members), footings: resized(foes.footings) },
  };
}

/** What would help a party that is in trouble, or else what would test one that is not. Those that cannot be are null. */
export function variationsOf(setup: Setup, inTrouble: boolean): Record<string, Setup | null> {
  const { party, foes } = setup;
  const covered = againstCover(inTrouble ? foes : party);
  return inTrouble
    ? {
        oneFewer: foes.members.length > 1 ? withFoes(setup, -1) : null,
        partyCover: covered && { ...setup, foes: covered },
        partySurprise: isSurprised(foes) ? null : { ...setup, foes: surprised(foes) },
      }
    : {
        oneMore: withFoes(setup, 1),
        foesCover: covered && { ...setup, party: covered },
        foesSurprise: isSurprised(party) ? null : { ...setup, party: surprised(party) },
      };
}
