import { own } from "../../engine/known.ts";
import { refuse, type Refusal } from "../../engine/phrase.ts";
import type { PlayerId } from "../../engine/seat.ts";
import { checkLock, checkOpenBattle, checkResult, fightsIn, playersOf, sideOf } from "../campaign/battle.ts";
import { checkPeople } from "../campaign/check-people.ts";
import { isOrganisers } from "../campaign/roster.ts";
import type { Action, ActionOf } from "./actions.ts";
import { checkOverrule, groundOf } from "./check-people.ts";
import { districtAt } from "./city.ts";
import type { CityBattle } from "./facts.ts";
import { hasPower, meets, type Power } from "./holding.ts";
import { withinReach } from "./reach.ts";
import { victoryPoints } from "./score.ts";
import { fortsOn, hasPin, isContested, playerOf, squareAt, turnOf, type State } from "./state.ts";
import { sameTeam } from "./teams.ts";

type Verdict = Refusal | undefined;

export function check(state: State, action: Action): Verdict {
  if (state.phase === "over") return refuse("game-over");
  if (action.type === "overrule") return checkOverrule(state, action);
  if (isOrganisers(action)) return checkPeople(state, groundOf(state), action);
  switch (action.type) {
    case "place":
    case "fortify":
    case "missile":
      return checkTurn(state, action.player) ?? checkAimed(state, action);
    case "pass":
      return checkTurn(state, action.player);
    case "topple-statue":
      return checkTurn(state, action.player) ?? checkStatue(state, action.player);
    case "close-orders":
      return state.phase === "orders" ? undefined : refuse("orders-closed");
    default:
      return state.phase === "battles" ? checkInBattles(state, action) : refuse("battles-not-open");
  }
}

function checkTurn(state: State, player: PlayerId): Verdict {
  const turn = turnOf(state);
  if (turn.includes(player)) return undefined;
  if (!state.players.some(({ id }) => id === player)) return refuse("no-such-player", { id: player });
  if (state.out.includes(player)) return refuse("player-out", { player });
  if (state.phase !== "orders") return refuse("orders-closed");
  if (!state.waiting.includes(player)) return refuse("already-ordered", { player });
  return refuse("not-your-turn", { player: turn[0] ?? "" });
}

/** Why a square cannot take each kind of action, whoever's turn it is. */
export const SQUARE_CHECKS = { place: checkPlace, fortify: checkFortify, missile: checkMissile };

function checkAimed(state: State, { type, player, territory }: ActionOf<keyof typeof SQUARE_CHECKS>): Verdict {
  const index = state.city.graph.indexOf.get(territory);
  return index === undefined
    ? refuse("no-such-territory", { id: territory })
    : SQUARE_CHECKS[type](state, player, index);
}

/** Listing a player's moves finds their reach once for all squares, and says so with `reached`. */
export function checkPlace(state: State, player: PlayerId, index: number, reached = false): Verdict {
  const square = squareAt(state, index);
  const territory = districtAt(state.city, index).id;
  if (hasPin(square, player)) return refuse("own-pin", { territory });
  for (const pin of square.pins) {
    if (sameTeam(playerOf(state, pin.player), playerOf(state, player)))
      return refuse("team-mate-pin", { territory, player: pin.player });
  }
  if (isContested(square)) return refuse("square-full", { territory });
  if (!reached && !withinReach(state, player, index)) return refuse("out-of-reach", { territory });
  const need = state.city.locations[index]?.vpToEnter;
  if (need === undefined) return undefined;
  const have = victoryPoints(state, player).total;
  return have < need ? refuse("needs-vp", { territory, have, need }) : undefined;
}

function checkFortify(state: State, player: PlayerId, index: number): Verdict {
  const square = squareAt(state, index);
  const territory = districtAt(state.city, index).id;
  const { most } = state.city.pack.fortifications;
  if (!hasPin(square, player)) return refuse("no-pin", { territory });
  if (isContested(square)) return refuse("contested", { territory });
  if (state.city.locations[index]?.openGround) return refuse("open-ground", { territory });
  return fortsOn(square) >= most ? refuse("fully-fortified", { territory, most }) : undefined;
}

function checkMissile(state: State, player: PlayerId, index: number): Verdict {
  const territory = districtAt(state.city, index).id;
  if (fortsOn(squareAt(state, index)) === 0) return refuse("nothing-to-hit", { territory });
  return checkLauncher(state, player);
}

export function checkLauncher(state: State, player: PlayerId): Verdict {
  return (
    checkPower(state, player, "missile") ?? (state.missilesFired.includes(player) ? refuse("missile-spent") : undefined)
  );
}

function checkStatue(state: State, player: PlayerId): Verdict {
  const { statue } = state.city.pack;
  if (!statue) return refuse("no-such-power");
  if (state.statueFell !== null) return refuse("statue-fallen");
  const willing = meets(state.city, playerOf(state, player), statue.toppledBy);
  return checkPower(state, player, "topple-statue") ?? (willing ? undefined : refuse("statue-revered", { player }));
}

function checkPower(state: State, player: PlayerId, power: Power): Verdict {
  if (hasPower(state, player, power)) return undefined;
  const giver = state.city.powers.find(({ location }) => location.holder?.actions?.includes(power));
  return giver ? refuse("must-hold", { location: giver.id }) : refuse("no-such-power");
}

function checkInBattles(
  { battles }: State,
  action: ActionOf<"lock-list" | "merge" | "report" | "roll-off" | "end-round">,
): Verdict {
  switch (action.type) {
    case "lock-list":
      return checkOpenBattle(battles, action.battle, (battle) => checkLock(battle, action));
    case "report":
      return checkOpenBattle(
        battles,
        action.battle,
        (battle) => checkResult(battle, action) ?? checkDraw(battle, action),
      );
    case "roll-off":
      return checkOpenBattle(battles, action.battle, () => undefined);
    case "merge":
      return checkOpenBattle(battles, action.battle, (battle) =>
        checkOpenBattle(battles, action.into, (into) => checkMerge(battle, into)),
      );
    case "end-round": {
      const open = battles.filter(({ decided }) => !decided).length;
      return open > 0 ? refuse("battles-undecided", { count: open }) : undefined;
    }
  }
}

function checkDraw(battle: CityBattle, { draw, victoryPoints: scores = {} }: ActionOf<"report">): Verdict {
  const scored = playersOf(battle).every((player) => own(scores, player) !== undefined);
  return draw && !scored ? refuse("draw-needs-points") : undefined;
}

function checkMerge(battle: CityBattle, into: CityBattle): Verdict {
  if (battle === into) return refuse("merge-into-itself");
  if (!playersOf(battle).every((player) => fightsIn(into, player))) return refuse("merge-other-players");
  const locked = [battle, into].some((each) => playersOf(each).some((player) => sideOf(each, player).locked));
  return locked ? refuse("merge-after-lock") : undefined;
}
