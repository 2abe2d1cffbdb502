export const SEED = Number(process.env.SEED ?? 20261225);

/** A repeatable stand-in for `Math.random`, with helpers. */
export function seeded(seed) {
  let state = seed >>> 0;
  const random = () => {
    state = (state + 0x9e3779b9) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
  const below = (limit) => Math.floor(random() * limit);
  return Object.assign(random, { below, pick: (list) => list[below(list.length)] });
}
