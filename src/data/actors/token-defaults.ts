/** What an actor's token starts as, and how it follows the actor's name and portrait. */

import { SYSTEM_ID } from "../../foundry/system.js";
import type { Patch } from "../patch.js";

const FRIENDLY = 1;
const NEUTRAL = 0;
const HOSTILE = -1;
export const DISPOSITIONS = { party: FRIENDLY, neutral: NEUTRAL, foe: HOSTILE };
const OWNER_HOVER = 20;
const OWNER = 40;

const KINDS: Record<string, { actorLink: boolean; disposition: number; size?: number } | undefined> = {
  character: { actorLink: true, disposition: FRIENDLY },
  npc: { actorLink: false, disposition: HOSTILE },
  vehicle: { actorLink: false, disposition: NEUTRAL, size: 2 },
  starship: { actorLink: true, disposition: NEUTRAL, size: 3 },
};

/** By path under `prototypeToken`. The compendiums are built from this too, where Foundry's constants do not exist. */
export function tokenDefaults(type: string, img: string): Record<string, unknown> {
  const { actorLink = false, disposition = NEUTRAL, size = 1 } = KINDS[type] ?? {};
  return {
    actorLink,
    disposition,
    width: size,
    height: size,
    "texture.src": img,
    "sight.enabled": actorLink,
    "bar1.attribute": "hp",
    displayName: OWNER_HOVER,
    displayBars: OWNER,
    lockRotation: true,
    appendNumber: !actorLink,
  };
}

/** What an actor was called and looked like before an update. It travels in the update's options. */
export interface Look {
  name: string;
  img: string | null;
}

export const FORMER_LOOK = `${SYSTEM_ID}FormerLook`;

/** Foundry calls a duplicate "Guard (Copy)", in any language, and leaves its token as "Guard". */
const isCopyName = (name: string, original: string): boolean =>
  name.startsWith(original) && /^(\s*\([^()]*\))+$/.test(name.slice(original.length).normalize("NFKC"));

const TOKEN_NUMBER = / \(\d+\)$/;

/** The changes that keep a token like its actor. One that has a name or art of its own keeps it. */
export function following(
  token: { name?: string | null | undefined; texture: { src?: string | null | undefined } },
  was: Look,
  now: Look,
  isOneOfMany = false,
): Patch {
  const shown = token.name ?? "";
  const number = shown === was.name ? "" : (TOKEN_NUMBER.exec(shown)?.[0] ?? "");
  const name = shown.slice(0, shown.length - number.length);
  const renamed = name === was.name || (isCopyName(was.name, name) && !isCopyName(now.name, name));
  return {
    ...(now.name !== was.name && renamed && { name: now.name + (isOneOfMany ? number : "") }),
    ...(now.img !== was.img && token.texture.src === was.img && { "texture.src": now.img }),
  };
}
