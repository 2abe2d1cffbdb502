/** A tab's connection to the hub, on simulated time. Messages keep their order in each direction. */
export class Link {
  alive = true;
  writesLeft = Infinity;
  #connection;
  #due = { in: 0, out: 0 };
  #lose;
  lost = new Promise((resolve) => (this.#lose = resolve));

  constructor(table, tab) {
    Object.assign(this, { table, tab });
    const socket = {
      addEventListener: (type, listener) => {
        if (type !== "message") return;
        this.#connection = table.hub.join(tab.user, (data) => this.#pass("in", () => listener({ data })));
      },
      send: (text) => this.#pass("out", () => this.#land(text)),
    };
    this.WebSocket = function () {
      return socket;
    };
  }

  #pass(lane, deliver) {
    const { clock, random } = this.table;
    this.#due[lane] = Math.max(this.#due[lane], clock.now + 1 + random.below(this.tab.latency));
    clock.at(this.#due[lane], () => this.alive && deliver());
  }

  #land(text) {
    this.#connection.receive(text);
    if (--this.writesLeft <= 0) this.cut();
  }

  cut() {
    if (!this.alive) return;
    this.alive = false;
    this.#connection?.leave();
    this.#lose();
  }
}
