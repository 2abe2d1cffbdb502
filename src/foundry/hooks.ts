import { Refusal } from "../rules/refusal.js";
import { SYSTEM_ID } from "./system.js";

interface HookBus {
  on(hook: string, listener: (...args: never[]) => unknown): number;
  off(hook: string, id: number): void;
  call(hook: string, ...args: unknown[]): boolean;
  callAll(hook: string, ...args: unknown[]): boolean;
}

/** Foundry's hooks, for names and signatures that its types do not list. */
export const hooks: HookBus = Hooks;

/** Lets modules change what is about to happen, or stop it by returning false. */
export function announceBefore(hook: "preRoll" | "preApplyDamage", ...args: unknown[]): void {
  if (!hooks.call(`${SYSTEM_ID}.${hook}`, ...args)) throw new Refusal("vetoed");
}

export function announce(hook: "roll" | "applyDamage" | "undoDamage", ...args: unknown[]): void {
  hooks.callAll(`${SYSTEM_ID}.${hook}`, ...args);
}
