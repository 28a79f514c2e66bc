import { listedDice, type DiceCup } from "./dice.ts";
import { judge, viewOf, type Change, type Game } from "./game.ts";
import { rememberRoll } from "./history.ts";
import type { LoggedAction } from "./log.ts";
import type { Move } from "./move.ts";
import { refuse, Refused } from "./phrase.ts";
import { REFEREE, type PlayerId } from "./seat.ts";
import { phaseOf } from "./campaign.ts";
import type { Typed } from "./rule-set.ts";

/** Thrown in place of a roll that has never been made, which a preview must not show. */
export class FreshRoll extends Error {}

export const NO_FRESH_DICE: DiceCup = {
  source: "server",
  faces() {
    throw new FreshRoll();
  },
};

/** Judges a move for a place in the past. Battle ids recur, so it must not drift into another round. */
export function judgeInRound(game: Game, round: number, { action, dice }: Move, cup: DiceCup): Change {
  if (round !== game.state.round) throw new Refused(refuse("other-round", { round }));
  return judge(game, action, dice ? listedDice(dice, "organiser") : cup);
}

/** Judges a past action in a game that has changed under it. It meets its own dice, and a result keeps its players. */
export function judgeAgain(game: Game, deed: LoggedAction, cup: DiceCup): Change {
  const change = judgeInRound(withDiceOf(deed, game), deed.round, { action: deed.action }, cup);
  const { rules } = game;
  const [then, now = []] = [deed, change].map(({ facts }) => rules.campaign?.foughtBy(facts));
  if (then && inOneOrder(then) !== inOneOrder(now) && rules.sender(viewOf(game, REFEREE), deed.action).agreeOn) {
    const [attacker = "", defender = "", ...more] = then.flat();
    throw new Refused(more.length > 0 ? refuse("other-sides") : refuse("other-players", { attacker, defender }));
  }
  return change;
}

function inOneOrder(sides: readonly PlayerId[][]): string {
  return JSON.stringify(sides.map((side) => side.toSorted()).sort());
}

function withDiceOf({ dice }: LoggedAction, game: Game): Game {
  const overruled = dice.filter(({ key, faces }) =>
    faces.some((face, die) => face !== game.undone.get(key)?.faces[die]),
  );
  if (overruled.length === 0) return game;
  const undone = new Map(game.undone);
  for (const roll of overruled) rememberRoll(undone, roll);
  return { ...game, undone };
}

/** Whether the rules allow what `judging` asks of them, leaving aside any fresh roll. */
export function isAllowed(judging: (cup: DiceCup) => unknown): boolean {
  try {
    judging(NO_FRESH_DICE);
    return true;
  } catch (error) {
    if (error instanceof FreshRoll || error instanceof Refused) return error instanceof FreshRoll;
    throw error;
  }
}

/**
 * The pass that stands in for an order which an amendment has made illegal. Without it the round would wait for that
 * player for ever, and every later round would fall. There is none if the player goes on to do something legal.
 */
export function passInPlaceOf(game: Game, lost: LoggedAction, standing: readonly LoggedAction[]): Typed | undefined {
  const { rules, state } = game;
  if (!rules.campaign || lost.round !== state.round) return undefined;
  const view = viewOf(game, REFEREE);
  const authorOf = ({ action }: LoggedAction) => {
    const { players, agreeOn } = rules.sender(view, action);
    return agreeOn ? undefined : players[0];
  };
  const player = authorOf(lost);
  if (player === undefined || (!phaseOf(game)?.takesOrders && rules.campaign.soleTurn(view) !== player))
    return undefined;
  const later = standing.filter(({ seq, round }) => seq > lost.seq && round === lost.round);
  const goesOn = later.some((deed) => authorOf(deed) === player && isAllowed((cup) => judge(game, deed.action, cup)));
  return goesOn ? undefined : rules.campaign.pass(view, player);
}
