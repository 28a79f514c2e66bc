import type { Roll } from "./dice.ts";
import type { Amendment, Entry, LoggedAction } from "./log.ts";
import type { Typed } from "./rule-set.ts";

/** The club's actions and facts share the log with a rule set's, and are told apart by their names. */
export function isClubs(actionOrFact: Typed): boolean {
  return actionOrFact.type.startsWith("club/");
}

export function amendmentIn({ facts }: Pick<Entry, "facts">): Amendment | undefined {
  return facts.find((fact): fact is Amendment => fact.type === "club/amended");
}

/** Every action of the rules by its `seq`, as it was last judged, and which of them no longer stand. */
export function lastJudged(log: readonly Entry[]): { entries: Map<number, Entry>; fallen: Set<number> } {
  const entries = new Map<number, Entry>();
  const fallen = new Set<number>();
  for (const entry of log) {
    if (!isClubs(entry.action)) entries.set(entry.seq, entry);
    const { fell = [], revised = [], returned = [] } = amendmentIn(entry) ?? {};
    for (const seq of fell) fallen.add(seq);
    for (const seq of returned) fallen.delete(seq);
    for (const deed of revised) {
      const first = entries.get(deed.seq);
      if (first) entries.set(deed.seq, { ...first, ...deed });
    }
  }
  return { entries, fallen };
}

/** The actions of the rules that stand after every amendment, each as it was last judged. */
export function standingEntries(log: readonly Entry[]): Entry[] {
  const { entries, fallen } = lastJudged(log);
  return [...entries.values()].filter(({ seq }) => !fallen.has(seq));
}

export function loggedActionOf({ seq, round, action, dice, facts }: LoggedAction): LoggedAction {
  return { seq, round, action, dice, facts: facts.filter((fact) => !isClubs(fact)) };
}

/** The amendments that are struck out, or would be if the one at `striking` were. */
export function undoneIn(log: readonly Entry[], striking?: number): Set<number> {
  const undone = new Set(striking === undefined ? [] : [striking]);
  for (const entry of log.toReversed()) {
    const undoes = undone.has(entry.seq) ? undefined : amendmentIn(entry)?.undoes;
    if (undoes !== undefined) undone.add(undoes);
  }
  return undone;
}

/** What people have put in an action's place, or null where they took it out. An action that only fell is still meant. */
export function meantInstead(log: readonly Entry[], striking?: number): Map<number, LoggedAction | null> {
  const undone = undoneIn(log, striking);
  const meant = new Map<number, LoggedAction | null>();
  for (const entry of log) {
    const amendment = amendmentIn(entry);
    if (!amendment || undone.has(entry.seq)) continue;
    const { was, reason, undoes, revised, fell, withdrawn = [] } = amendment;
    if (undoes === undefined) meant.set(was.seq, revised.find(({ seq }) => seq === was.seq) ?? null);
    for (const seq of reason === undefined ? fell : withdrawn) meant.set(seq, null);
  }
  return meant;
}

/** An entry's own rolls, and those of the actions that it judged again. */
export function rollsIn(entry: Entry): Roll[] {
  return [...entry.dice, ...(amendmentIn(entry)?.revised ?? []).flatMap(({ dice }) => dice)];
}

/** Notes what a key has rolled. Using fewer of its dice does not forget the rest. */
export function rememberRoll(rolls: Map<string, Roll>, roll: Roll): void {
  const earlier = rolls.get(roll.key)?.faces ?? [];
  if (!roll.faces.every((face, die) => face === earlier[die])) rolls.set(roll.key, roll);
}

export function everyRoll(log: readonly Entry[]): Map<string, Roll> {
  const rolls = new Map<string, Roll>();
  for (const roll of log.flatMap(rollsIn)) rememberRoll(rolls, roll);
  return rolls;
}
