import { isClubs } from "../../../engine/club.ts";
import { amendmentIn } from "../../../engine/history.ts";
import { canonicalJson } from "../../../engine/json.ts";
import type { Entry, JudgedDeed } from "../../../engine/log.ts";

export type Fate = "fell" | "revised" | "returned" | "undone";

/** What later amendments have done to each entry that they touched. `log` is newest first, and may be only its end. */
export function fatesIn(log: readonly Entry[]): Map<number, Fate> {
  const firsts = new Map(log.map((entry) => [entry.seq, entry]));
  const fates = new Map<number, Fate>();
  const everFell = new Set<number>();
  for (const { fell, revised } of log.toReversed().flatMap((entry) => amendmentIn(entry) ?? [])) {
    for (const seq of fell) {
      fates.set(seq, "fell");
      everFell.add(seq);
    }
    for (const deed of revised) {
      const first = firsts.get(deed.seq);
      if (!first || !isAlike(first, deed)) fates.set(deed.seq, "revised");
      else if (everFell.has(deed.seq)) fates.set(deed.seq, "returned");
      else fates.delete(deed.seq);
    }
  }
  return fates;
}

/** Whether two deeds rolled and caused the same. */
export function isAlike(one: JudgedDeed, other: JudgedDeed): boolean {
  const outcome = ({ dice, facts }: JudgedDeed) =>
    canonicalJson([dice.map(({ faces }) => faces), facts.filter((fact) => !isClubs(fact))]);
  return outcome(one) === outcome(other);
}
