import type { MessageCode, Phrase, Values } from "./phrase.ts";

export interface Line extends Phrase {
  readonly amount: number;
}

/** A number with the lines that add up to it, because players argue about numbers. */
export interface Sum {
  readonly total: number;
  readonly lines: readonly Line[];
}

export function line(code: MessageCode, amount: number, values: Values = {}): Line {
  // Adding zero turns -0 into 0, as storing it would.
  return { code, amount: amount + 0, values };
}

/** A line that does not apply may be given as `false`. */
export function sum(...given: (Line | false)[]): Sum {
  const lines = given.filter((each) => each !== false);
  return { total: lines.reduce((total, each) => total + each.amount, 0), lines };
}
