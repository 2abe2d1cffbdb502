import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import sirv from "sirv";
import { WebSocketServer } from "ws";
import { fromRoot } from "../../tools/paths.js";
import type { Generation, Manifest, World } from "../common/protocol.js";
import { demoWorld } from "./demo.js";
import { Hub } from "./hub.js";
import { packAt, readPacks } from "./packs.js";

export interface SandboxOptions {
  port: number;
  generation: Generation;
  /** The built system. */
  systemFolder?: string;
  world?: World | undefined;
  onChange?: (world: World) => void;
}

export interface Sandbox {
  url: string;
  world(): World;
  /** Starts again, from the demo unless given a world. */
  reset(world?: World): void;
  close(): Promise<void>;
}

const HOST = "127.0.0.1";
const isLocal = (url: string) => [HOST, "localhost"].includes(URL.parse(url)?.hostname ?? "");

export async function startSandbox(options: SandboxOptions): Promise<Sandbox> {
  const { generation, systemFolder = fromRoot("dist"), onChange } = options;
  const manifest: Manifest = JSON.parse(await readFile(join(systemFolder, "system.json"), "utf8"));
  const packs = await readPacks(systemFolder, manifest);
  const hubFor = (world: World) => new Hub(world, { generation, manifest }, onChange);
  let hub = hubFor(options.world ?? demoWorld(packs));

  const systemRoute = `/systems/${manifest.id}`;
  const serveSystem = sirv(systemFolder, { dev: true });
  const servePage = sirv(fromRoot(".sandbox/client"), { dev: true });
  const http = createServer((request, response) => {
    const url = request.url ?? "/";
    const pack = packAt(packs, url);
    if (pack) response.setHeader("content-type", "application/json").end(JSON.stringify(pack));
    else if (url.startsWith(systemRoute))
      serveSystem(Object.assign(request, { url: url.slice(systemRoute.length) }), response);
    else servePage(request, response);
  });

  // A script macro runs in its user's browser, so a page from another site must not be able to write one.
  const verifyClient = ({ origin }: { origin: string }) => !origin || isLocal(origin);
  const sockets = new WebSocketServer({ server: http, verifyClient })
    .on("error", () => http.close())
    .on("connection", (socket, request) => {
      const userName = new URL(request.url ?? "", `http://${HOST}`).searchParams.get("user");
      const connection = hub.join(userName, (text) => socket.send(text));
      socket.on("message", (data: Buffer) => connection.receive(data.toString()));
      socket.on("close", connection.leave);
    });

  await once(http.listen(options.port, HOST), "listening");
  const disconnect = () => sockets.clients.forEach((socket) => socket.terminate());
  return {
    url: `http://${HOST}:${(http.address() as AddressInfo).port}/`,
    world: () => hub.world,
    reset(world = demoWorld(packs)) {
      disconnect();
      hub = hubFor(world);
    },
    async close() {
      disconnect();
      http.close().closeAllConnections();
      await once(http, "close");
    },
  };
}
