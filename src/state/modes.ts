/** Who sees a card. */
import type { RollMode } from "../foundry/compat.js";

export interface ModeOption {
  mode: RollMode;
  /** A macro or a dialog has named the mode, so it holds even where another is usual. */
  isModeNamed?: boolean | undefined;
}

/** Least secret first. A blind roll is kept even from its roller. */
const BY_SECRECY: readonly RollMode[] = ["public", "gm", "self", "blind"];

export const stricter = (a: RollMode, b: RollMode): RollMode => (BY_SECRECY.indexOf(a) > BY_SECRECY.indexOf(b) ? a : b);

/** For the GM's own business, which is private unless the mode is named. */
export const gmMode = ({ mode, isModeNamed }: ModeOption): RollMode => (isModeNamed ? mode : stricter(mode, "gm"));

/** For a card that the players have to act on, which is public unless the mode is named. */
export const tableMode = ({ mode, isModeNamed }: ModeOption): RollMode => (isModeNamed ? mode : "public");

/** The mode that a message was posted in. */
export function modeOf({ whisper, blind, isAuthor }: ChatMessage.Implementation): RollMode {
  if (whisper.length === 0) return "public";
  if (blind) return "blind";
  return isAuthor && whisper.every((id) => id === game.user.id) ? "self" : "gm";
}

/** For a roll that follows from a message: as secret as that message, and as the user has asked. */
export const modeAfter = (message: ChatMessage.Implementation, { mode }: ModeOption): RollMode =>
  stricter(modeOf(message), mode);

/** An answer goes to the GM, so it is never rolled to oneself. */
export const seenByGm = (mode: RollMode): RollMode => (mode === "self" ? "gm" : mode);

/** Like `modeAfter`, for a roll that answers someone. */
export const answerAfter = (message: ChatMessage.Implementation, { mode }: ModeOption): RollMode =>
  stricter(modeOf(message), seenByGm(mode));
