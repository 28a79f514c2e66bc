import { isClubs, amendmentIn } from "../engine/history.ts";
import { snapshotOf, type ClubGame } from "../club/game.ts";
import { LIMITS } from "../engine/limits.ts";
import type { Entry } from "../engine/log.ts";
import { refuse, Refused } from "../engine/phrase.ts";
import { REFEREE } from "../engine/seat.ts";
import { Damaged } from "../store/faults.ts";
import type { GameStore } from "../store/games.ts";
import { followLog } from "./follow-log.ts";
import type { OpenGame } from "./open-games.ts";

/** A log that fills up stops taking what matters least first, and the end of it is the organiser's to finish with. */
const LAST_PLACE = {
  talk: (LIMITS.entries * 2) / 3,
  play: LIMITS.entries * 0.95,
  repair: LIMITS.entries * 0.99,
  finish: LIMITS.entries,
};
/** Anyone can be a demo's organiser. */
const SHARE_OF_A_DEMO = 1 / 20;
const RESULTS = /^club\/(proposed|disputed|proposal-closed)/;
const ACCESS = /^club\/(link-|continued|proposal-closed)/;

/** What the players and the deputy have written in the log, by seat. */
interface Use {
  round: number;
  /** How often each has done each kind of thing in that round. */
  readonly times: Map<string, number>;
  /** The size of all that they have done more often than a round allows. */
  readonly spent: Map<string, number>;
}

/** Sees that nobody uses up a game's log, so that it can always be finished, amended and exported. */
export class LogRoom {
  private readonly useOf: (open: OpenGame) => Promise<Use>;

  constructor(games: GameStore) {
    this.useOf = followLog(games, () => ({ round: 0, times: new Map(), spent: new Map() }), note);
  }

  async refuseIfNone(open: OpenGame, entry: Entry): Promise<void> {
    const { game } = open;
    const isVisitors = open.stored.demo && entry.actor.role !== "bot" && entry.actor.role !== "clock";
    if (entry.seq > lastPlaceFor(entry) * (isVisitors ? SHARE_OF_A_DEMO : 1)) throw new Refused(refuse("log-full"));
    const share = shareOf(game, entry);
    if (!share) return;
    // Damage far back in a log does not stop play.
    const use = await this.useOf(open).catch((fault: unknown) =>
      fault instanceof Damaged ? undefined : Promise.reject(fault),
    );
    if (use?.round !== entry.round || (use.times.get(share.kind) ?? 0) < share.aRound) return;
    if ((use.spent.get(share.seat) ?? 0) >= LIMITS.spareBytes && !isAwaited(game, entry))
      throw new Refused(refuse("too-often"));
  }
}

export function hasRoomToPlay({ version }: ClubGame): boolean {
  return version < LAST_PLACE.play;
}

function lastPlaceFor(entry: Entry): number {
  const { actor, action, facts } = entry;
  const isOrganisers = actor.role === "organiser" || actor.role === "host";
  if (isOrganisers && !isClubs(action)) return LAST_PLACE.finish;
  if (isOrganisers && (amendmentIn(entry) || facts.some(({ type }) => ACCESS.test(type)))) return LAST_PLACE.repair;
  const movesOn = !isClubs(action) || actor.role === "clock" || facts.some(({ type }) => RESULTS.test(type));
  return movesOn ? LAST_PLACE.play : LAST_PLACE.talk;
}

/** A skirmish's own actions are many, and its rules bound them. The deputy answers for every seat. */
function shareOf(
  { rules }: ClubGame,
  { actor, action }: Entry,
): { seat: string; kind: string; aRound: number } | undefined {
  if (!rules.campaign && !isClubs(action)) return undefined;
  if (actor.role !== "player" && actor.role !== "deputy") return undefined;
  const [seat, seats] = actor.role === "player" ? [`player/${actor.player}`, 1] : [actor.role, LIMITS.players];
  return { seat, kind: `${seat} ${action.type}`, aRound: seats * LIMITS.repeats };
}

function note(use: Use, entry: Entry, { game }: OpenGame): void {
  if (entry.round !== use.round) use.times.clear();
  use.round = entry.round;
  const share = shareOf(game, entry);
  if (!share) return;
  const times = (use.times.get(share.kind) ?? 0) + 1;
  use.times.set(share.kind, times);
  if (times > share.aRound)
    use.spent.set(share.seat, (use.spent.get(share.seat) ?? 0) + Buffer.byteLength(JSON.stringify(entry)));
}

/** Everyone else would wait if the player whose turn it is could not take it. */
function isAwaited(game: ClubGame, { actor, action }: Entry): boolean {
  return actor.role === "player" && !isClubs(action) && snapshotOf(game, REFEREE).position.turn.includes(actor.player);
}
