import type { Actor } from "./documents/actor.js";
import { currentUser } from "./documents/document.js";
import { worldOf } from "./documents/registry.js";
import { type Scene, TokenDocument } from "./documents/scene.js";
import type { User } from "./documents/user.js";
import { Hooks } from "./hooks.js";
import { strict } from "./strict.js";
import { isVisible } from "./vision.js";

const placed = new WeakMap<TokenDocument, Token>();
const controlled = new Set<Token>();

/** A token on the grid, as opposed to its document. */
export class Token {
  #hover = false;

  private constructor(readonly document: TokenDocument) {}

  static of(document: TokenDocument): Token {
    if (!placed.has(document)) placed.set(document, new Token(document));
    return placed.get(document) as Token;
  }

  get id(): string | null {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get controlled(): boolean {
    return controlled.has(this);
  }

  get isVisible(): boolean {
    return isVisible(
      this.document,
      tokens.controlled.map(({ document }) => document),
    );
  }

  get isTargeted(): boolean {
    return currentUser<User>().targets.has(this);
  }

  get hover(): boolean {
    return this.#hover;
  }

  _onHoverIn(_event: Event): void {
    this.#setHover(true);
  }

  _onHoverOut(_event: Event): void {
    this.#setHover(false);
  }

  #setHover(hover: boolean): void {
    this.#hover = hover;
    Hooks.callAll("refreshToken", this);
  }

  control({ releaseOthers = true } = {}): void {
    if (!this.document.isOwner) return;
    if (releaseOthers) tokens.releaseAll();
    controlled.add(this);
    Hooks.callAll("controlToken", this, true);
  }

  release(): void {
    if (controlled.delete(this)) Hooks.callAll("controlToken", this, false);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const user = currentUser<User>();
    for (const other of tokens.placeables)
      if (releaseOthers && other !== this && other.isTargeted) other.setTarget(false, { releaseOthers: false });
    if (targeted) user.targets.add(this);
    else user.targets.delete(this);
    Hooks.callAll("targetToken", user, this, targeted);
  }
}

/** `?canvas=off` stands for a user who has switched the canvas off. */
const enabled = new URLSearchParams(location.search).get("canvas") !== "off";

export function viewedScene(): Scene | null {
  const scenes = worldOf<Scene>("Scene").contents;
  return (enabled && (scenes.find(({ active }) => active) ?? scenes[0])) || null;
}

TokenDocument.placeable = (document) => (document.parent === viewedScene() ? Token.of(document) : null);

export const tokens = {
  get placeables(): Token[] {
    return viewedScene()?.tokens.map((document) => Token.of(document)) ?? [];
  },
  get controlled(): Token[] {
    return [...controlled];
  },
  get: (id: string): Token | undefined => tokens.placeables.find((token) => token.id === id),
  releaseAll: (): void => tokens.controlled.forEach((token) => token.release()),
};

export const canvas = strict("canvas", {
  get ready(): boolean {
    return viewedScene() !== null;
  },
  get scene(): Scene | null {
    return viewedScene();
  },
  get grid(): object | null {
    return viewedScene()?.grid ?? null;
  },
  get tokens(): typeof tokens | undefined {
    return viewedScene() ? tokens : undefined;
  },
  animatePan: async (position: object) => Hooks.callAll("canvasPan", null, position),
});

Hooks.on("deleteToken", (document: TokenDocument) => {
  Token.of(document).release();
  Token.of(document).setTarget(false, { releaseOthers: false });
});

Hooks.on("updateScene", (_scene: Scene, { active }: { active?: boolean }) => {
  if (!active) return;
  tokens.releaseAll();
  currentUser<User>().targets.clear();
  Hooks.callAll("canvasReady", canvas);
});
