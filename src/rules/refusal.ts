export type Details = Record<string, string | number>;

/** The system fills this in from `lang/en.json`, which the rules do not import. */
export interface Reasons {}

export type Reason = keyof Reasons extends never ? string : keyof Reasons;

/** Something that cannot be done. It carries a reason key, which the outer layers put into the user's language. */
export class Refusal extends Error {
  constructor(
    readonly reason: Reason,
    readonly details: Details = {},
  ) {
    super(reason);
    this.name = "Refusal";
  }
}
