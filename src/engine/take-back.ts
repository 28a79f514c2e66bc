import { isSameOutcome } from "./amend.ts";
import { foldEntry, folding, isUnshown, SPECTATOR, viewOf, type Game } from "./game.ts";
import { everyRoll, standingEntries } from "./history.ts";
import { FreshRoll, judgeAgain, NO_FRESH_DICE } from "./judge-again.ts";
import type { Entry } from "./log.ts";
import { refuse, Refused } from "./phrase.ts";
import { REFEREE, type PlayerId } from "./seat.ts";
import type { Work } from "./work.ts";

/** The game at its `roundAfter`, and the log since. A take-back needs no more, however long the campaign. */
export interface ThisRound {
  readonly start: Game;
  readonly log: readonly Entry[];
}

export interface TakeBack {
  readonly target: Entry;
  /** The game just before it, and as it would stand without it. */
  readonly before: Game;
  readonly after: Game;
  /** Bots' actions that go with it. */
  readonly replies: readonly Entry[];
}

/** A player's own last action, if nothing has been rolled, revealed or built on it. Otherwise it throws why not. */
export function* takingBack(game: Game, { start, log }: ThisRound, player: PlayerId): Work<TakeBack> {
  const standing = standingEntries(log);
  const at = standing.findLastIndex(({ actor }) => actor.role === "player" && actor.player === player);
  const target = standing[at];
  if (!target || game.state.phase === "over") throw new Refused(refuse("nothing-to-take-back"));
  if (target.dice.length > 0) throw new Refused(refuse("take-back-rolled"));
  if (game.rules.sender(viewOf(game, REFEREE), target.action).agreeOn) throw new Refused(refuse("take-back-agreed"));

  const undone = new Map([...game.undone, ...everyRoll(log)]);
  const before = yield* folding({ ...start, undone }, standing.slice(0, at));
  const isShownSince = (entry: Entry) =>
    !isUnshown(game, entry.seq) && game.rules.disclose(before.state, entry, SPECTATOR) !== entry;
  if (standing.some(isShownSince)) throw new Refused(refuse("take-back-revealed"));

  const later = standing.slice(at + 1);
  const after = yield* without(game, before, later, player);
  if (after) return { target, before, after, replies: [] };
  if (!later.every((entry) => isBotsReply(game, entry))) throw new Refused(refuse("take-back-built-on"));
  return { target, before, after: before, replies: later };
}

/** A bot answers too soon for a slip to be noticed, and does not mind thinking again. */
function isBotsReply(game: Game, { actor, dice, action }: Entry): boolean {
  return actor.role === "bot" && dice.length === 0 && !game.rules.sender(viewOf(game, REFEREE), action).agreeOn;
}

/** The game with only the later actions, unless one of them is built on the player's. */
function* without(present: Game, before: Game, later: readonly Entry[], player: PlayerId): Work<Game | undefined> {
  // Games played since may have relied on it, though the rules would not notice.
  const view = viewOf(present, REFEREE);
  const playedOn = later.some(({ action }) => present.rules.sender(view, action).players.includes(player));
  if (playedOn || (later.length > 0 && before.state.phase !== present.state.phase)) return undefined;
  let game = before;
  try {
    for (const entry of later) {
      if (!isSameOutcome(entry, { ...entry, ...judgeAgain(game, entry, NO_FRESH_DICE) })) return undefined;
      game = foldEntry(game, entry);
      yield;
    }
    return game;
  } catch (error) {
    if (error instanceof FreshRoll || error instanceof Refused) return undefined;
    throw error;
  }
}
