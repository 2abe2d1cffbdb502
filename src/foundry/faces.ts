/** An actor's picture and hue, and the medallions that the system ships. The build draws those from these lists. */

import { hashOf } from "../rules/hash.js";
import { isOneOf } from "../rules/keys.js";
import { ICONS, SYSTEM_ID } from "./system.js";

/** Each hue as its angle on the colour wheel. */
export const HUE_ANGLES = { teal: 172, green: 115, gold: 45, orange: 22, red: 2, pink: 322, violet: 268, blue: 214 };
export type Hue = keyof typeof HUE_ANGLES;
export const HUES = Object.keys(HUE_ANGLES) as Hue[];

/** The medallions that are not a character's. Each kind has a rim of its own, so that colour is not the only sign. */
export const KIND_HUES = { foe: "red", civilian: "gold", craft: "blue" } as const satisfies Record<string, Hue>;
export type Kind = keyof typeof KIND_HUES;

export const FACES =
  `astronaut-helmet samus-helmet full-motorcycle-helmet space-suit mining-helmet gas-mask captain-hat-profile spy
  cyborg-face vr-headset eyepatch bandana doctor-face nurse-female monk-face beard
  cleopatra egyptian-profile woman-elf-face female-vampire cowled ninja-head bandit pirate-captain
  third-eye frontal-lobe alien-stare alien-skull android-mask robot-helmet mecha-head mecha-mask`.split(/\s+/);

const FOLDER = `systems/${SYSTEM_ID}/assets/faces/`;

export const facePath = (set: Hue | Kind, icon: string): string => `${FOLDER}${set}/${icon}.svg`;

/** A host may put its own address, and more folders, before the end of a path. */
const FACE_PATH = new RegExp(String.raw`${SYSTEM_ID}/(?:.*/)?assets/faces/(\w+)/([\w-]+)\.svg$`);

/** Which of our medallions a picture is, if it is one. */
export function readFace(img: string | null | undefined): { set: string; hue: Hue; icon: string } | null {
  const [, set = "", icon = ""] = FACE_PATH.exec(img ?? "") ?? [];
  const hue = Reflect.get(KIND_HUES, set) ?? set;
  return isOneOf(HUES, hue) ? { set, hue, icon } : null;
}

/** A character may choose the foes' hue, but is never given it. */
const OWN_HUES = HUES.filter((hue) => hue !== KIND_HUES.foe);

/** A character's face for a whole number. */
const nthFace = (n: number): string =>
  facePath(
    OWN_HUES[n % OWN_HUES.length] ?? "teal",
    FACES[Math.floor(n / OWN_HUES.length) % FACES.length] ?? ICONS.character,
  );

export function randomFace(): Face {
  const img = nthFace(Math.floor(CONFIG.Dice.randomUniform() * OWN_HUES.length * FACES.length));
  return { img, hue: readFace(img)?.hue ?? "" };
}

const KINDS = { npc: "foe", vehicle: "craft", starship: "craft" } as const;

export const DEFAULT_FACES = Object.entries(KINDS).map(([type, kind]) => ({
  type,
  kind,
  icon: ICONS[type as keyof typeof KINDS],
}));

/** What a new actor starts with. A character's follows from its name, because Foundry asks more than once. */
export function defaultFace(type: unknown, name: unknown): string | undefined {
  const face = DEFAULT_FACES.find((one) => one.type === type);
  return face
    ? facePath(face.kind, face.icon)
    : type === "character"
      ? nthFace(parseInt(hashOf(String(name)), 36))
      : undefined;
}

/** What a medallion shows. */
export interface Face {
  img: string;
  hue: string;
}

interface Faced {
  type: string;
  name: string;
  img: string | null;
  system: { hue: string };
}

/** A character's medallion brings its hue. Any other picture takes the actor's, if it has one. */
export function faceOf({ type, name, img: portrait, system }: Faced, img = portrait): Face {
  const drawn = readFace(img);
  const isCharacters = drawn && drawn.set === drawn.hue;
  const fallback = (drawn ?? readFace(defaultFace(type, name)))?.hue ?? "";
  return { img: img ?? "", hue: isCharacters ? drawn.hue : system.hue || fallback };
}
