import { getProperty } from "../common/objects.js";
import type { Actor } from "./documents/actor.js";
import { currentUser } from "./documents/document.js";
import { worldOf } from "./documents/registry.js";
import { allTokens } from "./documents/scene.js";
import type { User } from "./documents/user.js";
import { Hooks } from "./hooks.js";
import { registered, settings } from "./settings.js";
import { isV14 } from "./socket.js";

const KEY = "time";

/** `CONFIG.time`. */
export const timeConfig = { roundTime: 0 };

/** The clock is a world setting, so only a GM moves it. */
export const time = {
  get worldTime(): number {
    return Number(settings.get("core", KEY));
  },
  async advance(delta: number): Promise<number> {
    const next = time.worldTime + delta;
    await settings.set("core", KEY, next);
    return next;
  },
};

let last = 0;

/** v14 marks an effect once its seconds have passed, and it stays marked. */
function expireEffects(now: number): void {
  const actors = [...worldOf<Actor>("Actor"), ...allTokens().flatMap(({ actor }) => actor ?? [])];
  for (const effect of [...new Set(actors)].flatMap(({ effects }) => effects.contents)) {
    const { value, units, expiry, expired } = effect.duration;
    const start = getProperty(effect, "start.time");
    const due = units === "seconds" && typeof value === "number" && typeof start === "number" && now >= start + value;
    if (due && !expiry && !expired) void effect.update({ "duration.expired": true });
  }
}

registered.set(`core.${KEY}`, {
  scope: "world",
  default: 0,
  onChange(now) {
    const delta = Number(now) - last;
    last = Number(now);
    Hooks.callAll("updateWorldTime", last, delta, {});
    if (isV14 && currentUser<User>().isActiveGM) expireEffects(last);
  },
});

Hooks.once("setup", () => (last = time.worldTime));
