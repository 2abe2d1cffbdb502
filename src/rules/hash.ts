/** A short FNV-1a hash, in letters and digits. */
export function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (const character of text) hash = Math.imul(hash ^ character.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** Stands for a uuid where a dot is not allowed, as in the key of a map. */
export const uuidKey = (uuid: string): string => `r${hashOf(uuid)}`;

/** A document id that every client works out alike, so that what two of them create at once exists once. */
export const fixedId = (...parts: (string | number | null)[]): string =>
  [0, 1, 2, 3]
    .map((salt) =>
      hashOf(`${salt} ${parts.join(" ")}`)
        .padStart(4, "0")
        .slice(-4),
    )
    .join("");

/** The id of the actor that holds the goods of a loot card or a shop. */
export const pileIdFor = (cardId: string): string => fixedId(cardId, "pile");
