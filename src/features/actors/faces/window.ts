import { exists, type Person } from "../../../data/lookup.js";
import { faceOf, HUES } from "../../../foundry/faces.js";
import { attempt } from "../../../foundry/notify.js";
import { SYSTEM_ID, templatePath } from "../../../foundry/system.js";
import { uuidKey } from "../../../rules/hash.js";
import { mustWrite, oneOf } from "../../../state/guards.js";
import { actionsFrom, type Handlers } from "../../../ui/handlers.js";
import { show } from "../../../ui/open.js";
import { StarthrowWindow } from "../../../ui/window.js";
import { setFace } from "./actions.js";
import { faceChoices, pickedPicture, withHue } from "./choices.js";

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
