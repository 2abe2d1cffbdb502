import type { AnyActor } from "../../../data/lookup.js";
import { type Face, HUES } from "../../../foundry/faces.js";
import { change } from "../../../state/change.js";
import { oneOf } from "../../../state/guards.js";

export const setFace = (actor: AnyActor, { img, hue }: Face): Promise<unknown> =>
  change(actor, (draft) => {
    draft.portray(img);
    draft.set("hue", oneOf(HUES, hue));
  });
