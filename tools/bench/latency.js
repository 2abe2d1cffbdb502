import { once } from "node:events";
import { connect, createServer } from "node:net";

/** Stands between a browser and the sandbox, and holds everything back for half of a round trip each way. */
export async function withLatency(url, roundTrip) {
  const { hostname, port } = new URL(url);
  const pass = (from, to) => {
    from.on("data", (data) => setTimeout(() => to.write(data), roundTrip / 2));
    from.on("close", () => setTimeout(() => to.destroy(), roundTrip));
    from.on("error", () => to.destroy());
  };
  const proxy = createServer({ noDelay: true }, (browser) => {
    const sandbox = connect({ host: hostname, port: Number(port), noDelay: true });
    pass(browser, sandbox);
    pass(sandbox, browser);
  });
  await once(proxy.listen(0, hostname).unref(), "listening");
  return `http://${hostname}:${proxy.address().port}/`;
}
