/** One win, in parts that any number of winners up to 16 can share exactly. Whole numbers add up alike in any order. */
export const WIN = 720_720;

export interface Score {
  games: number;
  /** In parts of a {@link WIN}, as is `due`. */
  won: number;
  /** What it would have won if every team had the same chance. */
  due: number;
}

/** What some games came to. Its size depends on the map and the cap, and not on how many they were. */
export interface Tally {
  games: number;
  actions: number;
  /** Each counted once for every player in it. */
  battles: number;
  playerRounds: number;
  /** How many games ended in each round. */
  readonly endings: Map<number, number>;
  readonly starts: Map<string, Score>;
  /** From 1. */
  readonly seats: Map<number, Score>;
  readonly factions: Map<string, Score>;
  readonly midwayLeader: Score;
}

export function emptyTally(): Tally {
  const tables = { endings: new Map(), starts: new Map(), seats: new Map(), factions: new Map() };
  return { games: 0, actions: 0, battles: 0, playerRounds: 0, ...tables, midwayLeader: { games: 0, won: 0, due: 0 } };
}

export function addScore(to: Score, { games, won, due }: Score): void {
  to.games += games;
  to.won += won;
  to.due += due;
}

export function credit<Key>(table: Map<Key, Score>, key: Key, score: Score): void {
  const before = table.get(key);
  if (before) addScore(before, score);
  else table.set(key, { ...score });
}

export function countEndings({ endings }: Tally, round: number, games: number): void {
  endings.set(round, (endings.get(round) ?? 0) + games);
}

/** Adds `more` to `tally`, and gives that back. */
export function addTally(tally: Tally, more: Tally): Tally {
  for (const count of ["games", "actions", "battles", "playerRounds"] as const) tally[count] += more[count];
  for (const [round, games] of more.endings) countEndings(tally, round, games);
  for (const [start, score] of more.starts) credit(tally.starts, start, score);
  for (const [seat, score] of more.seats) credit(tally.seats, seat, score);
  for (const [faction, score] of more.factions) credit(tally.factions, faction, score);
  addScore(tally.midwayLeader, more.midwayLeader);
  return tally;
}
