import { setImmediate } from "node:timers/promises";

let queue: Promise<void> = Promise.resolve();

/** Lets other requests in. Long works go on one at a time, or twenty of them would keep a request waiting twenty times as long. */
export function standAside(): Promise<void> {
  return (queue = queue.then(() => setImmediate()));
}
