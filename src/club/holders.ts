import type { SeatPassed } from "../engine/campaign.ts";
import type { Amendment, Entry } from "../engine/log.ts";
import type { Guide } from "../engine/rule-set.ts";
import type { PlayerId } from "../engine/seat.ts";

export interface HandOver extends SeatPassed {
  readonly seq: number;
  /** The amendment that undid it. */
  readonly until?: number;
}

/** What seats were called at some time, where that is not what they are called now. */
export type Names = Readonly<Record<PlayerId, string>>;

/** Gives the same list back unless the entry changes it. `amended` is the entry's amendment, if it has one. */
export function evolveHandOvers(
  { campaign }: Guide,
  all: readonly HandOver[] | undefined,
  entry: Entry,
  amended?: Pick<Amendment, "revised" | "fell" | "returned">,
): readonly HandOver[] | undefined {
  if (!amended && !entry.facts.some((fact) => campaign?.seatPassedBy(fact))) return all;
  const { revised = [entry], fell = [], returned = [] } = amended ?? {};
  const made = revised.flatMap(({ seq, facts }) =>
    facts
      .flatMap((fact) => campaign?.seatPassedBy(fact) ?? [])
      .map(({ player, name, former }) => ({ seq, player, name, former })),
  );
  if (made.length === 0 && !all) return all;
  const kept = (all ?? [])
    .filter(({ seq }) => !made.some((each) => each.seq === seq))
    .map((each) => {
      const { until = entry.seq, ...standing } = each;
      if (fell.includes(each.seq) || revised.some(({ seq }) => seq === each.seq)) return { ...standing, until };
      return returned.includes(each.seq) ? standing : each;
    });
  return [...kept, ...made].sort((one, other) => one.seq - other.seq);
}

/** The hand-over by which a seat was held when an entry was made, or is held now. Its first holder has none. */
export function handOverAt(all: readonly HandOver[] = [], player: PlayerId, at = Infinity): HandOver | undefined {
  return all.findLast(
    (each) => each.player === player && each.seq < at && (each.until === undefined || at <= each.until),
  );
}

/** Who held the seats when an entry was made. Undefined if the same people hold them now. */
export function namesAt(all: readonly HandOver[] = [], at: number): Names | undefined {
  const firsts = all.filter((each) => all.find(({ player }) => player === each.player) === each);
  const names = firsts.flatMap(({ player, former }) => {
    const then = handOverAt(all, player, at);
    return then === handOverAt(all, player) ? [] : [[player, then?.name ?? former] as const];
  });
  return names.length > 0 ? Object.fromEntries(names) : undefined;
}
