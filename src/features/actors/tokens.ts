import { following, FORMER_LOOK, type Look } from "../../data/actors/token-defaults.js";
import { type AnyActor, isOurActor } from "../../data/lookup.js";
import { coverOf } from "../../foundry/map/situation.js";
import type { MapToken } from "../../foundry/map/tokens.js";
import { attempt } from "../../foundry/notify.js";
import { change } from "../../state/change.js";
import { updateUnlessEmpty } from "../../state/documents.js";
import type { Draft } from "../../state/draft.js";
import { Queue } from "../../state/queue.js";
import { isMine } from "../../state/watchers.js";

// A second change must find the tokens as the first one left them.
const passes = new Queue();

/** Gives an actor's new name and portrait to each of its tokens that showed the old ones. */
async function passLookToTokens(actor: AnyActor, was: Look): Promise<void> {
  const isOwn = ({ actorId }: MapToken) => actorId === actor.id;
  const tokens = actor.token ? [actor.token] : game.scenes.contents.flatMap((scene) => scene.tokens.filter(isOwn));
  await passes.add(async () => {
    // An unlinked token's actor may have a name or a portrait of its own.
    for (const token of tokens)
      await updateUnlessEmpty(token, following(token, was, token.actor ?? actor, !actor.isToken));
  });
}

const NEXT_COVER = { none: "typical", typical: "perfect", perfect: "none" } as const;

/** Steps the first one's cover up, and gives the others the same. */
export async function cycleCover([first, ...others]: readonly [AnyActor, ...AnyActor[]]): Promise<void> {
  const cover = NEXT_COVER[coverOf(first)];
  const describe = (draft: Draft) => {
    draft.status("coverTypical", cover === "typical");
    draft.status("coverPerfect", cover === "perfect");
  };
  await Promise.all([first, ...others].map((actor) => change(actor, describe)));
}

export function onLookChanged(actor: unknown, _changes: object, options: object, userId: string): void {
  const was: Look | undefined = Reflect.get(options, FORMER_LOOK);
  if (was && isOurActor(actor) && !actor.pack && isMine(userId)) attempt(() => passLookToTokens(actor, was));
}
