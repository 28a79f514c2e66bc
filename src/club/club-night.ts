import { playersOfMatch, type Match } from "../engine/campaign.ts";
import type { Guide } from "../engine/rule-set.ts";
import type { PlayerId } from "../engine/seat.ts";
import type { Club } from "./club.ts";

export const MOST_TABLES = 50;

export interface TableGame {
  readonly match: string;
  /** Games of one sitting are played at the same time. From 1, like the tables. */
  readonly sitting: number;
  readonly table: number;
  /** Who sets the terrain. Null is the organiser. */
  readonly terrain: PlayerId | null;
}

export interface ClubNight {
  readonly coming: readonly PlayerId[];
  readonly tables: number;
  /** How many games in a row the evening has time for, if it is limited. */
  readonly sittings?: number;
  readonly games: readonly TableGame[];
}

export interface PostedNight extends ClubNight {
  /** Such as `2027-03-05`. With none, it is for the day on which it was posted. */
  readonly date?: string;
  readonly postedAt: string;
}

/** A battle whose result is reported has been played, and needs no table while it waits to be confirmed. */
export function withReported(matches: readonly Match[], { proposals }: Club, guide: Guide, view: unknown): Match[] {
  const reported = proposals.flatMap(({ action, subjects }) => (guide.sender(view, action).offer ? [] : subjects));
  return matches.map((match) => (reported.includes(match.id) ? { ...match, decided: true } : match));
}

/** Gives every open match whose players have all come a table, so that nobody is wanted at two at once. */
export function planNight(
  matches: readonly Match[],
  coming: readonly PlayerId[],
  tables: number,
  sittings?: number,
): ClubNight {
  let left = matches.filter(
    (match) => !match.decided && playersOfMatch(match).every((player) => coming.includes(player)),
  );
  const games: TableGame[] = [];
  for (let sitting = 1; left.length > 0 && sitting <= (sittings ?? Infinity); sitting += 1) {
    const seated = fullestSitting(left, tables);
    const playing = seated.flatMap(playersOfMatch);
    seated.forEach((match, row) =>
      games.push({ match: match.id, sitting, table: row + 1, terrain: terrainSetter(match, coming, playing, games) }),
    );
    left = left.filter((match) => !seated.includes(match));
  }
  return { coming, tables, sittings, games };
}

/**
 * A posted night as the campaign now leaves it. A game is off if one of its players is no longer coming, or is by now
 * wanted at another table, and terrain passes to someone who is there. Every other game keeps its table.
 */
export function asItStands(night: ClubNight, matches: readonly Match[], available: readonly PlayerId[]): ClubNight {
  const coming = night.coming.filter((player) => available.includes(player));
  const kept: { game: TableGame; match: Match }[] = [];
  const playingIn = (sitting: number) =>
    kept.flatMap(({ game, match }) => (game.sitting === sitting && !match.decided ? playersOfMatch(match) : []));
  for (const game of night.games) {
    const match = matches.find(({ id }) => id === game.match);
    const isFree = (player: PlayerId) => match?.decided || !playingIn(game.sitting).includes(player);
    if (match && playersOfMatch(match).every((player) => coming.includes(player) && isFree(player)))
      kept.push({ game, match });
  }
  const games = kept.map(({ game }) => game);
  kept.forEach(({ game, match }, row) => {
    const { terrain, sitting } = game;
    if (terrain !== null && (!coming.includes(terrain) || playersOfMatch(match).includes(terrain)))
      games[row] = { ...game, terrain: terrainSetter(match, coming, playingIn(sitting), games) };
  });
  return { coming, tables: night.tables, sittings: night.sittings, games };
}

/** Someone with no game sets it if they can, and the chore goes round. */
function terrainSetter(
  match: Match,
  coming: readonly PlayerId[],
  playing: readonly PlayerId[],
  games: readonly TableGame[],
): PlayerId | null {
  const burden = (player: PlayerId) =>
    Number(playing.includes(player)) * 1000 + games.filter(({ terrain }) => terrain === player).length;
  const others = coming.filter((player) => !playersOfMatch(match).includes(player));
  return others.sort((one, other) => burden(one) - burden(other))[0] ?? null;
}

/**
 * Matches that the round waits for come before early ones, and the busiest players start first.
 * Taking each match in turn as the first pick finds most of the fuller sittings that one greedy pass would miss.
 */
function fullestSitting(matches: readonly Match[], tables: number): Match[] {
  const gamesOf = (player: PlayerId) => matches.filter((match) => playersOfMatch(match).includes(player)).length;
  const busy = (match: Match) => Math.max(...playersOfMatch(match).map(gamesOf));
  const queue = matches.toSorted((one, other) => Number(one.early) - Number(other.early) || busy(other) - busy(one));
  const tries = queue.map((first) =>
    queue.reduce(
      (seated, match) => {
        const taken = seated.flatMap(playersOfMatch);
        return seated.length < tables && !playersOfMatch(match).some((player) => taken.includes(player))
          ? [...seated, match]
          : seated;
      },
      [first],
    ),
  );
  const due = (seated: Match[]) => seated.filter(({ early }) => !early).length;
  return tries.sort((one, other) => due(other) - due(one) || other.length - one.length)[0] ?? [];
}
