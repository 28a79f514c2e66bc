import { setImmediate, setTimeout } from "node:timers/promises";

/** An action takes several of the thread's turns. After a step as long as this, it is given time for all of them. */
const LONG_STEP_MS = 6;

let queue: Promise<void> = Promise.resolve();
let resumedAt = 0;

/** Lets other requests in. Long works go on one at a time, or twenty of them would keep a request waiting twenty times as long. */
export function standAside(): Promise<void> {
  return (queue = queue.then(async () => {
    await (performance.now() - resumedAt > LONG_STEP_MS ? setTimeout(LONG_STEP_MS) : setImmediate());
    resumedAt = performance.now();
  }));
}
