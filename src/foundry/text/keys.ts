import type english from "../../../lang/en.json";

/** The dotted path of every text in a tree of texts. */
type KeysOf<Tree> = {
  [Name in keyof Tree & string]: Tree[Name] extends string ? Name : `${Name}.${KeysOf<Tree[Name]>}`;
}[keyof Tree & string];

type Texts = (typeof english)["STARTHROW"];

export type TextKey = KeysOf<Texts>;

type Stem<Key> = Key extends `${infer Start}.other` ? Start : never;

/** The key of a text that has the forms `one` and `other`. */
export type PluralKey = Stem<TextKey>;

/** A key that exists. One that is built from a string, such as `Skill.${string}`, has to fit at least one that does. */
export type Known<Key extends string, All> = Key extends All ? Key : [Extract<All, Key>] extends [never] ? never : Key;

declare module "../../rules/refusal.js" {
  interface Reasons extends Record<KeysOf<Texts["Refusal"]>, true> {}
}
