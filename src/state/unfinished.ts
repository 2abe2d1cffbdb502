/** Remembers, across a reload, the actors whose statuses this browser was in the middle of setting. */
import { SYSTEM_ID } from "../foundry/system.js";

const prefix = (): string => `${SYSTEM_ID}.unfinished.${game.user.id}.`;

const running = new Map<string, number>();

export async function untilFinished<Result>(uuid: string, task: () => Promise<Result>): Promise<Result> {
  const count = (by: number) => running.set(uuid, (running.get(uuid) ?? 0) + by).get(uuid);
  if (count(1) === 1) localStorage.setItem(prefix() + uuid, "");
  try {
    return await task();
  } finally {
    if (count(-1) === 0) localStorage.removeItem(prefix() + uuid);
  }
}

export const isUnfinished = (uuid: string): boolean => localStorage.getItem(prefix() + uuid) !== null;
