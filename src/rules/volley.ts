/** Someone whom an attack may go to. */
export interface Mark {
  /** The attacks that it has had so far. */
  attacked: number;
  distance: number;
}

/** A squad spreads its fire: to whoever has had the fewest attacks, and to the nearest of those. The first wins a tie. */
export const comesBefore = (a: Mark, b: Mark): boolean =>
  a.attacked < b.attacked || (a.attacked === b.attacked && a.distance < b.distance);

export const nextMark = <Of extends Mark>(marks: readonly Of[]): Of | undefined =>
  marks.reduce<Of | undefined>((first, mark) => (first && !comesBefore(mark, first) ? first : mark), undefined);
