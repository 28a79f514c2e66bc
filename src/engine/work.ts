/** Long work that yields between its steps, so that a server can let other requests in. */
export type Work<Result> = Generator<unknown, Result, void>;

/** Does all of it at once. */
export function finished<Result>(work: Work<Result>): Result {
  for (let step = work.next(); ; step = work.next()) if (step.done) return step.value;
}
