/** Choosing a face and a hue, in the builder or on a sheet. */

import { type AnyActor, exists, type Person } from "../../data/lookup.js";
import { type Face, faceOf, facePath, FACES, type Hue, HUES, readFace } from "../../foundry/faces.js";
import { attempt } from "../../foundry/notify.js";
import { SYSTEM_ID, templatePath } from "../../foundry/system.js";
import { t } from "../../foundry/text/i18n.js";
import { choiceName } from "../../foundry/text/labels.js";
import { uuidKey } from "../../rules/hash.js";
import { change } from "../../state/change.js";
import { mustWrite, oneOf } from "../../state/guards.js";
import type { Control } from "../../ui/fields.js";
import { actionsFrom, type Handlers } from "../../ui/handlers.js";
import { show } from "../../ui/open.js";
import { StarthrowWindow } from "../../ui/window.js";

export const setFace = (actor: AnyActor, { img, hue }: Face): Promise<unknown> =>
  change(actor, (draft) => {
    draft.portray(img);
    draft.set("hue", oneOf(HUES, hue));
  });

/** One of the faces on offer is drawn again in the hue. Any other picture stays. */
export function withHue({ img }: Face, hue: Hue): Face {
  const icon = readFace(img)?.icon ?? "";
  return { hue, img: FACES.includes(icon) ? facePath(hue, icon) : img };
}

export function faceChoices({ img, hue }: Face) {
  const set = HUES.find((one) => one === hue) ?? "teal";
  const drawn = readFace(img);
  return {
    hues: HUES.map((key) => ({ key, label: choiceName("hue", key), chosen: key === hue })),
    faces: FACES.map((icon, index) => ({
      img: facePath(set, icon),
      label: t("Face.numbered", { number: index + 1 }),
      chosen: drawn?.set === set && drawn.icon === icon,
    })),
    ownPicture: drawn ? "" : img,
  };
}

/** The picture in the picker's own box, if that is what has changed. */
export const pickedPicture = (changed: EventTarget | null): string =>
  (changed as Element).closest<Control>("[name=picture]")?.value.trim() ?? "";

const HANDLERS = {
  face: (actor, img) => setFace(actor, faceOf(actor, img)),
  hue: (actor, hue) => setFace(actor, withHue(faceOf(actor), oneOf(HUES, hue))),
} satisfies Handlers<Person>;

/** Each click is saved at once, so the sheet and the token show it. */
class FaceWindow extends StarthrowWindow {
  static override DEFAULT_OPTIONS = {
    window: { title: "STARTHROW.Face.title" },
    position: { width: 460 },
    actions: actionsFrom((app: FaceWindow) => app.actor, HANDLERS),
  };

  static override PARTS = { page: { template: templatePath("faces") } };

  protected override watched = ["updateActor", "deleteActor", "deleteToken", "deleteScene"];

  constructor(readonly actor: Person) {
    super({ id: `${SYSTEM_ID}-face-${uuidKey(actor.uuid)}` });
  }

  protected override onWatched(changed: unknown): void {
    if (!exists(this.actor)) void this.close();
    else if (changed === this.actor) void this.render();
  }

  protected view(): object {
    return faceChoices(faceOf(this.actor));
  }

  protected override _onChangeForm(_form: unknown, { target }: Event): void {
    const img = pickedPicture(target);
    if (img) attempt(() => HANDLERS.face(this.actor, img));
  }
}

export async function openFaces(actor: Person): Promise<void> {
  mustWrite(actor);
  const app = new FaceWindow(actor);
  await foundry.applications.instances.get(app.id)?.close();
  await show(app);
}
