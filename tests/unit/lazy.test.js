import { expect, onTestFinished, test, vi } from "vitest";
import { lazy } from "../../src/foundry/lazy.js";

/** A module whose one function notes its call, and which arrives when the test says so. */
function slowModule(calls) {
  const fetch = {};
  const loading = new Promise((resolve, reject) =>
    Object.assign(fetch, { arrive: () => resolve({ call: async (name) => calls.push(name) }), fail: reject }),
  );
  return { call: lazy(() => loading).call, ...fetch };
}

test("calls keep their order when the later module arrives first", async () => {
  const calls = [];
  const [first, second] = [slowModule(calls), slowModule(calls)];
  const both = Promise.all([first.call("first"), second.call("second")]);
  second.arrive();
  setImmediate(() => first.arrive());
  await both;
  expect(calls).toEqual(["first", "second"]);
});

test("a module that cannot be fetched fails its own call, and no other", async () => {
  vi.spyOn(console, "warn").mockImplementation(() => {});
  const calls = [];
  const [first, second] = [slowModule(calls), slowModule(calls)];
  const both = Promise.allSettled([first.call("first"), second.call("second")]);
  first.fail(new Error("offline"));
  second.arrive();
  expect((await both).map(({ reason }) => reason?.reason)).toEqual(["notFetched", undefined]);
  expect(calls).toEqual(["second"]);
});

test("a fetch that never ends holds up one call for a second, and after that calls start at once", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const calls = [];
  const [stuck, other] = [slowModule(calls), slowModule(calls)];
  void stuck.call("stuck");
  void other.call("waits");
  other.arrive();
  await vi.advanceTimersByTimeAsync(999);
  expect(calls).toEqual([]);
  await vi.advanceTimersByTimeAsync(1);
  void other.call("at once");
  expect(calls).toEqual(["waits", "at once"]);
});
