// What only the browser's own instruments can count.

export async function leaks(gm) {
  const session = await gm.page.context().newCDPSession(gm.page);
  const counts = async (cycles) => {
    const hooks = await gm.run(async (times) => {
      for (let cycle = 0; cycle < times; cycle++) await (await who("Ilse Varga").sheet.render({ force: true })).close();
      await new Promise((resolve) => setTimeout(resolve, 500));
      return sandbox.hookCount();
    }, cycles);
    for (let pass = 0; pass < 3; pass++) await session.send("HeapProfiler.collectGarbage");
    const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
    return [nodes, jsEventListeners, hooks];
  };
  const [before, after] = [await counts(5), await counts(200)];
  return after.map((count, index) => count - before[index]);
}

const FRAME = 16;

/** The milliseconds of each frame that the system's script takes, with all that it calls, while a page's script runs. */
export async function timeInFrames(client, script) {
  const session = await client.page.context().newCDPSession(client.page);
  await session.send("Profiler.enable");
  await session.send("Profiler.setSamplingInterval", { interval: 100 });
  await session.send("Profiler.start");
  await client.run(script);
  const { nodes, samples, timeDeltas } = (await session.send("Profiler.stop")).profile;

  // A caller comes before what it calls.
  const ours = new Set();
  for (const { id, callFrame, children = [] } of nodes)
    if (ours.has(id) || callFrame.url.includes("/systems/")) for (const one of [id, ...children]) ours.add(one);
  const frames = [];
  let time = 0;
  for (const [index, id] of samples.entries()) {
    const lasted = timeDeltas[index] / 1000;
    const frame = Math.floor((time += lasted) / FRAME);
    frames[frame] = (frames[frame] ?? 0) + (ours.has(id) ? lasted : 0);
  }
  return Array.from(frames, (used) => used ?? 0);
}
