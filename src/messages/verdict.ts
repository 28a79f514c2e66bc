import { purposeOf } from "../engine/dice.ts";
import { builtPhrase } from "../engine/phrase.ts";
import type { Verdict } from "../record/verify.ts";
import type { Speaker } from "./speaker.ts";

export interface ToldVerdict {
  readonly outcome: "failed" | "unproved" | "passed";
  readonly headline: string;
  /** One for each thing that is wrong or cannot be proved, and for each saved hash. */
  readonly lines: readonly string[];
  /** Where today's rules part from the log. */
  readonly apart?: string;
}

/** A check of the dice in words. It leads with what is wrong, or else with what could not be proved. */
export function tellVerdict(verdict: Verdict, { t, say }: Speaker): ToldVerdict {
  const { proved, unproved, doubts, faults, vouched, otherwise } = verdict;
  if (faults.length > 0) return { outcome: "failed", headline: t("verify.failed"), lines: faults.map(say) };
  const [seq] = otherwise;
  const apart = seq === undefined ? undefined : t("verify.otherwise", { seq, more: otherwise.length - 1 });
  const lines = [
    ...doubts.map(say),
    ...unproved.map(({ seq, roll, why }) =>
      t("verify.unproved", {
        seq,
        why,
        faces: roll.faces.join(" "),
        roll: say(builtPhrase(`roll.${purposeOf(roll)}`)),
      }),
    ),
    ...vouched.map((seal) => t("verify.vouched", seal)),
  ];
  const counts = { proved, unproved: unproved.length };
  if (unproved.length + doubts.length === 0)
    return { outcome: "passed", headline: t("verify.passed", counts), lines, apart };
  const typed = unproved.filter(({ why }) => why === "table" || why === "organiser").length;
  const headline =
    unproved.length > 0
      ? t("verify.rolls-unproved", { unproved: unproved.length, all: proved + unproved.length, typed })
      : t("verify.in-doubt", { proved });
  return { outcome: "unproved", headline, lines, apart };
}
