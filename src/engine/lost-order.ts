import { phaseOf } from "./campaign.ts";
import { judge, viewOf, type Game } from "./game.ts";
import { isAllowed } from "./judge-again.ts";
import type { LoggedAction } from "./log.ts";
import type { Typed } from "./rule-set.ts";
import { REFEREE } from "./seat.ts";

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
