import type { StarthrowHooks } from "../../types/starthrow.js";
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

/** A hook is held to the declarations that modules are given. */
type Published<Hook extends string> = Parameters<StarthrowHooks[`starthrow.${Hook}` & keyof StarthrowHooks]>;

/** Lets modules change what is about to happen, or stop it by returning false. */
export function announceBefore<Hook extends "preRoll" | "preApplyDamage">(hook: Hook, ...args: Published<Hook>): void {
  if (!hooks.call(`${SYSTEM_ID}.${hook}`, ...args)) throw new Refusal("vetoed");
}

export function announce<Hook extends "roll" | "applyDamage" | "undoDamage">(
  hook: Hook,
  ...args: Published<Hook>
): void {
  hooks.callAll(`${SYSTEM_ID}.${hook}`, ...args);
}

/** The hooks that tell of any change to some kinds of document. */
export const changesTo = (...documentNames: string[]): string[] =>
  documentNames.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]);
