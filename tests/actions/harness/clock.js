/** Simulated time. It runs one event after another as fast as it can, so a seed gives the same race every time. */
export class Clock {
  now = Date.UTC(2027, 0, 1);
  #events = [];
  #running = null;

  /** Returns a function that cancels the event. */
  at(time, run) {
    const event = { time: Math.max(time, this.now), run };
    this.#events.splice(this.#events.findLastIndex((other) => other.time <= event.time) + 1, 0, event);
    this.#running ??= this.#run();
    return () => (this.#events = this.#events.filter((other) => other !== event));
  }

  wait(milliseconds) {
    return new Promise((resolve) => this.at(this.now + milliseconds, resolve));
  }

  /** Resolves once nothing is left to happen. */
  async idle() {
    do await (this.#running ?? drained());
    while (this.#running);
  }

  async #run() {
    await drained();
    while (this.#events.length > 0) {
      const { time, run } = this.#events.shift();
      this.now = time;
      run();
      await drained();
    }
    this.#running = null;
  }
}

/** Resolves once every promise that can settle has. */
const drained = () => new Promise((resolve) => setImmediate(resolve));
