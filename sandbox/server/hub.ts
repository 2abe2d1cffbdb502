import { upgradedScene } from "../common/scenes.js";
import type { Broadcast, Generation, Manifest, Request, World } from "../common/protocol.js";
import { USER_IDS } from "./demo.js";
import { Store } from "./store.js";

export interface Connection {
  receive(text: string): void;
  leave(): void;
}

type Deliver = (text: string) => void;

/** Carries out each client's writes in the order that they arrive, and tells everyone. It knows no transport. */
export class Hub {
  readonly #store: Store;
  readonly #clients = new Map<Deliver, string>();

  constructor(
    readonly world: World,
    private readonly about: { generation: Generation; manifest: Manifest; now?: () => number },
    private readonly onChange?: (world: World) => void,
  ) {
    if (about.generation === 14 && world.Scene) world.Scene = world.Scene.map(upgradedScene);
    this.#store = new Store(world);
  }

  get #online(): string[] {
    return [...new Set(this.#clients.values())];
  }

  #send(message: Broadcast, clients: Iterable<Deliver> = this.#clients.keys()): void {
    const text = JSON.stringify(message);
    for (const deliver of clients) deliver(text);
  }

  #write(request: Request, userId: string, sender: Deliver): void {
    if (request.action === "create" && request.documentName === "ChatMessage")
      for (const entry of request.entries) entry._stats = { createdTime: (this.about.now ?? Date.now)() };
    try {
      this.#send({ ...request, ...this.#store.write(request, userId), kind: "landed", userId });
      this.onChange?.(this.world);
    } catch (error) {
      const reason = error instanceof Error ? error.message : String(error);
      this.#send({ kind: "refused", requestId: request.requestId, reason }, [sender]);
    }
  }

  join(userName: string | null, deliver: Deliver): Connection {
    const userId = Object.entries(USER_IDS).find(([key]) => key === userName)?.[1] ?? USER_IDS.gm;
    this.#send({ kind: "online", online: [...this.#online, userId] });
    this.#clients.set(deliver, userId);
    this.#send({ kind: "welcome", ...this.about, userId, online: this.#online, world: this.world }, [deliver]);
    return {
      receive: (text) => this.#write(JSON.parse(text), userId, deliver),
      leave: () => {
        this.#clients.delete(deliver);
        this.#send({ kind: "online", online: this.#online });
      },
    };
  }
}
