import { flag, text, type Values } from "./fields.js";

/** Someone on a card, under the name of their token, which may hide the actor's. */
export const subjectSchema = () => ({
  uuid: text(),
  name: text(),
  /** Its token was hidden, so the name says nothing. */
  hidden: flag(),
});

export type Subject = Values<typeof subjectSchema>;
