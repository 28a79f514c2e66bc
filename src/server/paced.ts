import { standAside } from "../store/stand-aside.ts";

/** Every game shares one thread, and an action takes several of its turns, so long work stands aside this often. */
const SLICE_MS = 2;

/** Gives a pause to await between the steps of long work. Most calls go straight on. */
export function pacer(): () => Promise<void> | undefined {
  let since = performance.now();
  return () =>
    performance.now() - since < SLICE_MS ? undefined : standAside().then(() => void (since = performance.now()));
}

/** Runs a generator to its end, letting other requests in wherever it yields. So pure code can be paced too. */
export async function paced<Result>(work: Iterator<unknown, Result>): Promise<Result> {
  const pause = pacer();
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    await pause();
  }
}
