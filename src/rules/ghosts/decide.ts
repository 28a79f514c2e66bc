import type { Dice } from "../../engine/dice.ts";
import { known } from "../../engine/known.ts";
import type { Refusal } from "../../engine/phrase.ts";
import type { PlayerId } from "../../engine/seat.ts";
import { findBattle, lockList, opponentOf, sideOf } from "../battles/battle.ts";
import { markOf } from "../battles/unplayed.ts";
import type { Action, ActionOf } from "./actions.ts";
import { beginMarches, counterAttack, settle } from "./advance.ts";
import { autoBattle } from "./auto-battle.ts";
import { whereIs } from "./battle-ids.ts";
import { check } from "./check.ts";
import { conquestOrder } from "./conquest-order.ts";
import { nextToConquer, oddsNow } from "./conquest.ts";
import { endRound } from "./end-round.ts";
import type { Fact, Result, SectorBattle } from "./facts.ts";
import { Minutes } from "./minutes.ts";
import { advancePastLeavers, changePeople, overrule } from "./people.ts";
import { planOf, playersIn, type State } from "./state.ts";

export function decide(state: State, action: Action, dice: Dice): Fact[] | Refusal {
  const refusal = check(state, action);
  if (refusal) return refusal;
  const minutes = new Minutes(state);
  if ("battle" in action) {
    const battle = findBattle(state.battles, action.battle) ?? findBattle(state.upcoming, action.battle);
    actOnBattle(minutes, known(battle, action.battle), action, dice);
  } else act(minutes, action, dice);
  if (minutes.state.phase === "battles") advancePastLeavers(minutes);
  if (minutes.state.phase === "conquest") minutes.note({ type: "turn-given", player: nextToConquer(minutes.state) });
  return minutes.facts;
}

function act(minutes: Minutes, action: Exclude<Action, { battle: string }>, dice: Dice): void {
  const { state } = minutes;
  switch (action.type) {
    case "plan": {
      if (action.sealed) return minutes.note({ type: "plan-sealed", player: action.player });
      const { player, from, steps, reserve = 0 } = action;
      minutes.note({ type: "planned", player, from, steps, reserve });
      return withoutPlan(minutes.state).length === 0 ? beginMarches(minutes) : undefined;
    }
    case "close-orders": {
      const missed = withoutPlan(state);
      minutes.note({ type: "orders-closed", missed, lost: missed.filter((player) => state.planned.includes(player)) });
      return beginMarches(minutes);
    }
    case "close-battles": {
      const absent = playersIn(state).filter((player) => action.absent?.includes(player));
      return minutes.note({ type: "meeting-opened", absent, ...conquestOrder(state, dice) });
    }
    case "pass":
      return minutes.note({ type: "passed", player: action.player });
    case "end-round":
      return endRound(minutes, action.finish === true);
    case "overrule":
      return overrule(minutes, action);
    default:
      changePeople(minutes, action);
      return state.phase === "orders" && withoutPlan(minutes.state).length === 0 ? beginMarches(minutes) : undefined;
  }
}

function withoutPlan(state: State): PlayerId[] {
  return playersIn(state).filter((player) => !planOf(state, player));
}

function actOnBattle(
  minutes: Minutes,
  battle: SectorBattle,
  action: Extract<Action, { battle: string }>,
  dice: Dice,
): void {
  const { state } = minutes;
  const { pack } = state.land;
  const where = whereIs(battle);
  switch (action.type) {
    case "lock-list":
      return minutes.note(...lockList(battle, action.player, pack, dice).map((fact) => ({ ...fact, ...where })));
    case "roll-bastion": {
      const { player } = action;
      const faces = dice.roll("bastion", `${battle.id}/${player}`, sideOf(battle, player).bastionDice);
      const earned = faces.filter((face) => face >= pack.bastion.earnsOn).length;
      return minutes.note({ type: "bastion-rolled", ...where, player, faces, earned });
    }
    case "grant-rule":
      return minutes.note({
        type: "rule-granted",
        ...where,
        player: action.player,
        unit: action.unit,
        rule: action.rule,
      });
    case "report":
      return agree(minutes, battle, {
        winner: action.winner ?? null,
        moral: action.moral === true,
        auto: null,
        ...markOf(action),
      });
    case "auto-battle":
      return agree(minutes, battle, { ...autoBattle(state, battle, dice), ...markOf(action) });
    case "counter-attack":
      return counterAttack(minutes, battle);
    case "decline":
      return minutes.note({ type: "offer-declined", ...where, player: action.player });
    case "cede": {
      const { id, attacker: winner, defender: loser } = battle;
      return minutes.note({ type: "sector-ceded", battle: id, winner, loser, territory: action.territory });
    }
    case "conquer":
      return minutes.note(attempt(state, battle, action, dice));
  }
}

function agree(minutes: Minutes, battle: SectorBattle, result: Result): void {
  const standing = minutes.state.battles.includes(battle) ? "final" : "held";
  settle(minutes, battle, result, battle.lapsed ? "friendly" : standing);
}

function attempt(state: State, battle: SectorBattle, { player, territory }: ActionOf<"conquer">, dice: Dice): Fact {
  const { chance, ...odds } = oddsNow(state, player, battle, territory);
  // The roll is the player's, so choosing another battle or target buys no fresh one.
  const faces = dice.roll("conquest", player, 2);
  const total = faces.reduce((all, face) => all + face, odds.modifiers.total);
  const loser = opponentOf(battle, player);
  return {
    type: "conquest-attempted",
    player,
    battle: battle.id,
    loser,
    ...odds,
    faces,
    total,
    success: total >= odds.need,
  };
}
