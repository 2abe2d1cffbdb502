/** Dice So Nice shows a message's dice for some seconds. Nothing should give their result away before they land. */

interface DiceModule {
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

/** Dice that never animate would be waited for for ever. */
const LONGEST_ANIMATION = 10_000;

const diceModule = (): DiceModule | undefined => Reflect.get(game, "dice3d");

export const isAnimated = ({ rolls }: Pick<ChatMessage.Implementation, "rolls">): boolean =>
  rolls.length > 0 && Boolean(diceModule());

export async function diceLanded(message: Pick<ChatMessage.Implementation, "id" | "rolls">): Promise<void> {
  if (!isAnimated(message)) return;
  // The module's own listener may not have heard of the message yet.
  await Promise.resolve();
  await Promise.race([
    diceModule()?.waitFor3DAnimationByMessageID(message.id ?? ""),
    new Promise((resolve) => setTimeout(resolve, LONGEST_ANIMATION)),
  ]);
}
