import { SYSTEM_ID } from "../foundry/system.js";
import { update } from "./documents.js";

/** What the system remembers of one user, wherever they join from. */
interface Memory {
  greeted: boolean;
  /** The id of the newest session's journal entry that they have been shown. */
  lastRead: string;
  /** Whether they keep the sheets of each type small. */
  smallCharacter: boolean;
  smallNpc: boolean;
}

const pathOf = (key: keyof Memory): string => `flags.${SYSTEM_ID}.${key}`;

export const remembered = <Key extends keyof Memory>(key: Key): Memory[Key] | undefined =>
  foundry.utils.getProperty(game.user, pathOf(key)) as Memory[Key] | undefined;

export const remember = <Key extends keyof Memory>(key: Key, value: Memory[Key]): Promise<unknown> =>
  update(game.user, { [pathOf(key)]: value });
