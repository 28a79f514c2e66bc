import type { TableEvent } from "./events.ts";
import { track, type Tracked, type Tracker } from "./track.ts";

/** What one tap records, and so what one undo takes back. */
export type Step = readonly TableEvent[];

export function trackStep(tracker: Tracker, step: Step): Tracked {
  return step.reduce<Tracked>(
    (before, event) => {
      const after = track(before.tracker, event);
      return { tracker: after.tracker, facts: [...before.facts, ...after.facts] };
    },
    { tracker, facts: [] },
  );
}

/** The tracker after every step, with the facts of the last. */
export function replay(start: Tracker, steps: readonly Step[]): Tracked {
  return steps.reduce<Tracked>(({ tracker }, step) => trackStep(tracker, step), { tracker: start, facts: [] });
}
