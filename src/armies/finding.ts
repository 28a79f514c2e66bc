import type { After, Phrase, Values } from "../engine/phrase.ts";

export type FindingCode = After<"lists.problem."> | After<"lists.question.">;

/** Something wrong with a list, or something to ask about it. */
export function finding(code: FindingCode, values: Values = {}): Phrase {
  return { code, values };
}
