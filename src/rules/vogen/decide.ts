import { rollOne, type Dice } from "../../engine/dice.ts";
import { known, own } from "../../engine/known.ts";
import type { Refusal } from "../../engine/phrase.ts";
import { findBattle, lockList, opponentOf } from "../campaign/battle.ts";
import { markOf } from "../campaign/unplayed.ts";
import type { Action, ActionOf } from "./actions.ts";
import { briefings } from "./briefing.ts";
import { check } from "./check.ts";
import { indexOf } from "./city.ts";
import { endRound } from "./end-round.ts";
import { evolve } from "./evolve.ts";
import type { CityBattle, Fact } from "./facts.ts";
import { changePeople, overrule } from "./people.ts";
import { rollOff } from "./roll-off.ts";
import { squareAt, type State } from "./state.ts";

export function decide(state: State, action: Action, dice: Dice): Fact[] | Refusal {
  return check(state, action) ?? outcome(state, action, dice);
}

function outcome(state: State, action: Action, dice: Dice): Fact[] {
  const battle = (id: string) => known(findBattle(state.battles, id), id);
  switch (action.type) {
    case "place": {
      const { player, territory } = action;
      const earlier = squareAt(state, indexOf(state.city, territory)).pins[0];
      return order(state, { type: "pin-placed", player, territory, ...(earlier && { defender: earlier.player }) });
    }
    case "fortify":
      return order(state, { type: "fortified", player: action.player, territory: action.territory });
    case "pass":
      return order(state, { type: "passed", player: action.player });
    case "close-orders":
      return [{ type: "orders-closed", missed: [...state.waiting] }, openBattles(state)];
    case "missile":
      return [fireMissile(state, action, dice)];
    case "topple-statue":
      return [{ type: "statue-toppled", player: action.player }];
    case "lock-list":
      return lockList(battle(action.battle), action.player, state.city.pack, dice);
    case "merge":
      return [{ type: "battles-merged", battle: action.battle, into: action.into }];
    case "roll-off":
      return [{ ...rollOff(battle(action.battle), dice), ...markOf(action) }];
    case "report":
      return [{ ...result(battle(action.battle), action), ...markOf(action) }];
    case "end-round":
      return endRound(state, action.final === true, dice);
    case "overrule":
      return overrule(state, action);
    default: {
      const facts = changePeople(state, action);
      const after = facts.reduce(evolve, state);
      return after.phase === "orders" && after.waiting.length === 0 ? [...facts, openBattles(after)] : facts;
    }
  }
}

/** The last order of a round opens its battles. */
function order(state: State, fact: Fact): Fact[] {
  return state.waiting.length > 1 ? [fact] : [fact, openBattles(evolve(state, fact))];
}

function openBattles(state: State): Fact {
  return { type: "battles-opened", battles: briefings(state) };
}

function fireMissile(state: State, { player, territory }: ActionOf<"missile">, dice: Dice): Fact {
  // The roll is the player's and not the target's, so aiming elsewhere buys no fresh one.
  const face = rollOne(dice, "missile", player);
  const first = squareAt(state, indexOf(state.city, territory)).built > 0 ? "built" : "base";
  const destroyed = face >= state.city.pack.missile.hitsOn ? first : "nothing";
  return { type: "missile-fired", player, territory, face, destroyed };
}

function result(battle: CityBattle, { winner: reported, victoryPoints = {} }: ActionOf<"report">): Fact {
  const points = (player: string) => own(victoryPoints, player) ?? 0;
  const winner = reported ?? (points(battle.attacker) > points(battle.defender) ? battle.attacker : battle.defender);
  const loser = opponentOf(battle, winner);
  const decided = { type: "battle-decided", battle: battle.id, winner, loser } as const;
  return reported === undefined ? { ...decided, score: [points(winner), points(loser)] } : decided;
}
