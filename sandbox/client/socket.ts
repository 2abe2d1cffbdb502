import { randomID } from "../common/objects.js";
import type { Broadcast, Landed, Welcome, Write } from "../common/protocol.js";

/** Delays or holds one client's traffic, in order, so that a test can make a race repeatable. */
class Traffic {
  #seed = 0;
  #longest = 0;
  #gate = Promise.resolve();
  #open = () => {};
  #lanes = { in: Promise.resolve(), out: Promise.resolve() };

  delay(seed: number, longest: number): void {
    this.#seed = seed;
    this.#longest = longest;
  }

  hold(): void {
    this.#gate = new Promise((resolve) => (this.#open = resolve));
  }

  release(): void {
    this.#open();
  }

  pass(lane: "in" | "out", deliver: () => void): void {
    this.#seed = (Math.imul(this.#seed, 1664525) + 1013904223) >>> 0;
    const wait = (this.#seed / 2 ** 32) * this.#longest;
    const due = wait > 0 && new Promise((resolve) => setTimeout(resolve, wait));
    this.#lanes[lane] = Promise.all([this.#lanes[lane], this.#gate, due]).then(deliver).catch(reportError);
  }
}

export const traffic = new Traffic();

export const userName = new URLSearchParams(location.search).get("user") ?? "gm";
const socket = new WebSocket(`ws://${location.host}/?user=${encodeURIComponent(userName)}`);

const waiting = new Map<string, { resolve: (documents: object[]) => void; reject: (error: Error) => void }>();

interface Listener {
  landed(write: Landed): object[];
  online(userIds: string[]): void;
}
const listening = Promise.withResolvers<Listener>();

/** Broadcasts wait until the world has been built. */
export const listen = listening.resolve;

function receive(message: Exclude<Broadcast, Welcome>, listener: Listener): void {
  if (message.kind === "online") return listener.online(message.online);
  const request = waiting.get(message.requestId);
  waiting.delete(message.requestId);
  if (message.kind === "refused") return request?.reject(new Error(message.reason));
  const documents = listener.landed(message);
  request?.resolve(documents);
}

export const welcome = await new Promise<Welcome>((resolve) => {
  socket.addEventListener("message", ({ data }: MessageEvent<string>) => {
    const message: Broadcast = JSON.parse(data);
    if (message.kind === "welcome") resolve(message);
    else void listening.promise.then((listener) => traffic.pass("in", () => receive(message, listener)));
  });
});

/** Resolves when the server has gone. */
export const disconnected = new Promise((resolve) => socket.addEventListener("close", resolve));

export const isV14 = welcome.generation >= 14;

/** Sends a write, and resolves to the documents that it touched once it has come back. */
export function send(write: Write): Promise<object[]> {
  const requestId = randomID();
  const text = JSON.stringify({ ...write, requestId });
  traffic.pass("out", () => socket.send(text));
  return new Promise((resolve, reject) => waiting.set(requestId, { resolve, reject }));
}

export const writesInFlight = (): number => waiting.size;
