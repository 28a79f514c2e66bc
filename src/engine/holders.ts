import type { Entry, JudgedDeed } from "./log.ts";
import type { Typed } from "./rule-set.ts";
import type { PlayerId } from "./seat.ts";

/** A seat's passing from one person to another. */
export interface HandOver {
  readonly seq: number;
  readonly player: PlayerId;
  readonly name: string;
  readonly former: string;
  /** The amendment that undid it. */
  readonly until?: number;
}

/** What seats were called at some time, where that is not what they are called now. */
export type Names = Readonly<Record<PlayerId, string>>;

function handOversIn({ seq, facts }: JudgedDeed): HandOver[] {
  return facts
    .filter((fact): fact is Typed & HandOver => fact.type === "seat-handed-over")
    .map(({ player, name, former }) => ({ seq, player, name, former }));
}

/** Gives the same list back unless the entry changes it. `amended` is the entry's amendment, if it has one. */
export function evolveHandOvers(
  all: readonly HandOver[] | undefined,
  entry: Entry,
  amended?: { readonly revised: readonly JudgedDeed[]; readonly fell: readonly number[] },
): readonly HandOver[] | undefined {
  const made = (amended?.revised ?? [entry]).flatMap(handOversIn);
  if (made.length === 0 && !(all && amended)) return all;
  const touched = new Set([...(amended?.fell ?? []), ...(amended?.revised ?? []).map(({ seq }) => seq)]);
  const kept = (all ?? [])
    .filter(({ seq }) => !made.some((each) => each.seq === seq))
    .map((each) => (touched.has(each.seq) ? { until: entry.seq, ...each } : each));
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
