/** The faces and hues on offer, for the builder and for a sheet. */

import { type Face, facePath, FACES, type Hue, HUES, readFace } from "../../../foundry/faces.js";
import { t } from "../../../foundry/text/i18n.js";
import { choiceName } from "../../../foundry/text/labels.js";
import type { Control } from "../../../ui/fields.js";

/** One of the faces on offer is drawn again in the hue. Any other picture stays. */
export function withHue({ img }: Face, hue: Hue): Face {
  const icon = readFace(img)?.icon ?? "";
  return { hue, img: FACES.includes(icon) ? facePath(hue, icon) : img };
}

export function faceChoices({ img, hue }: Face) {
  const set = HUES.find((one) => one === hue) ?? "teal";
  return {
    hues: HUES.map((key) => ({ key, label: choiceName("hue", key), chosen: key === hue })),
    faces: FACES.map((icon, index) => ({
      img: facePath(set, icon),
      label: t("Face.numbered", { number: index + 1 }),
      chosen: facePath(set, icon) === img,
    })),
    ownPicture: readFace(img) ? "" : img,
  };
}

/** The picture in the picker's own box, if that is what has changed. */
export const pickedPicture = (changed: EventTarget | null): string =>
  (changed as Element).closest<Control>("[name=picture]")?.value.trim() ?? "";
