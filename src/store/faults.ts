/** The database cannot do as it is asked for now, through no fault of the request. */
export class Unavailable extends Error {
  constructor(
    /** With `away` the last commit may have been written, and otherwise nothing was. */
    readonly why: "full" | "read-only" | "away",
    cause: Error,
  ) {
    super(cause.message || (cause as NodeJS.ErrnoException).code, { cause });
  }
}

/** A game whose stored data cannot be read from some entry on. Entry 0 is its setup. */
export class Damaged extends Error {
  constructor(
    readonly game: string,
    readonly entry: number,
    cause?: unknown,
  ) {
    super(`game ${game} is damaged at entry ${entry}`, { cause });
  }
}

/** Data that a later version of Warroom wrote, which this one might spoil. */
export class TooNew extends Error {
  constructor() {
    super("the data was stored by a newer Warroom");
  }
}

/** For reading what may be damaged, where that must not stop the work. */
export function unlessDamaged<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
