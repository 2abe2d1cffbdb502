/** Whether a d20 reaches its target. With `naturals`, a 1 always fails and a 20 always succeeds. */
export function d20Succeeds(face: number, bonus: number, target: number, naturals = false): boolean {
  if (naturals && (face === 1 || face === 20)) return face === 20;
  return face + bonus >= target;
}

/** Whether a natural 1 or 20 has overturned the total. */
export const isOverturned = (face: number, bonus: number, target: number, naturals: boolean): boolean =>
  d20Succeeds(face, bonus, target, naturals) !== d20Succeeds(face, bonus, target);

const FACES = Array.from({ length: 20 }, (_, index) => index + 1);

export const d20Odds = (bonus: number, target: number, naturals = false): number =>
  FACES.filter((face) => d20Succeeds(face, bonus, target, naturals)).length / FACES.length;
