import type { Dice } from "../../engine/dice.ts";
import { known } from "../../engine/known.ts";
import type { Refusal } from "../../engine/phrase.ts";
import type { PlayerId } from "../../engine/seat.ts";
import { findBattle, lockList, opponentOf, sideOf } from "../campaign/battle.ts";
import { markOf } from "../campaign/unplayed.ts";
import type { Action, ActionOf } from "./actions.ts";
import { beginMarches, counterAttack, settle } from "./advance.ts";
import { autoBattle } from "./auto-battle.ts";
import { whereIs } from "./battle-ids.ts";
import { check } from "./check.ts";
import { conquestOrder } from "./conquest-order.ts";
import { nextToConquer, oddsNow } from "./conquest.ts";
import { endRound } from "./end-round.ts";
import type { Fact, Result, SectorBattle } from "./facts.ts";
import { FactsSoFar } from "./facts-so-far.ts";
import { advancePastLeavers, changePeople, overrule } from "./people.ts";
import { planOf, playersIn, type State } from "./state.ts";

export function decide(state: State, action: Action, dice: Dice): Fact[] | Refusal {
  const refusal = check(state, action);
  if (refusal) return refusal;
  const soFar = new FactsSoFar(state);
  if ("battle" in action) {
    const battle = findBattle(state.battles, action.battle) ?? findBattle(state.upcoming, action.battle);
    actOnBattle(soFar, known(battle, action.battle), action, dice);
  } else act(soFar, action, dice);
  if (soFar.state.phase === "battles") advancePastLeavers(soFar);
  if (soFar.state.phase === "conquest") soFar.note({ type: "turn-given", player: nextToConquer(soFar.state) });
  return soFar.facts;
}

function act(soFar: FactsSoFar, action: Exclude<Action, { battle: string }>, dice: Dice): void {
  const { state } = soFar;
  switch (action.type) {
    case "plan": {
      if (action.sealed) return soFar.note({ type: "plan-sealed", player: action.player });
      const { player, from, steps, reserve = 0 } = action;
      soFar.note({ type: "planned", player, from, steps, reserve });
      return withoutPlan(soFar.state).length === 0 ? beginMarches(soFar) : undefined;
    }
    case "close-orders": {
      const missed = withoutPlan(state);
      soFar.note({ type: "orders-closed", missed, lost: missed.filter((player) => state.planned.includes(player)) });
      return beginMarches(soFar);
    }
    case "close-battles": {
      const absent = playersIn(state).filter((player) => action.absent?.includes(player));
      return soFar.note({ type: "meeting-opened", absent, ...conquestOrder(state, dice) });
    }
    case "pass":
      return soFar.note({ type: "passed", player: action.player });
    case "end-round":
      return endRound(soFar, action.finish === true);
    case "overrule":
      return overrule(soFar, action);
    default:
      changePeople(soFar, action);
      return state.phase === "orders" && withoutPlan(soFar.state).length === 0 ? beginMarches(soFar) : undefined;
  }
}

function withoutPlan(state: State): PlayerId[] {
  return playersIn(state).filter((player) => !planOf(state, player));
}

function actOnBattle(
  soFar: FactsSoFar,
  battle: SectorBattle,
  action: Extract<Action, { battle: string }>,
  dice: Dice,
): void {
  const { state } = soFar;
  const { pack } = state.land;
  const where = whereIs(battle);
  switch (action.type) {
    case "lock-list":
      return soFar.note(...lockList(battle, action.player, pack, dice).map((fact) => ({ ...fact, ...where })));
    case "roll-bastion": {
      const { player } = action;
      const faces = dice.roll("bastion", `${battle.id}/${player}`, sideOf(battle, player).bastionDice);
      const earned = faces.filter((face) => face >= pack.bastion.earnsOn).length;
      return soFar.note({ type: "bastion-rolled", ...where, player, faces, earned });
    }
    case "grant-rule":
      return soFar.note({
        type: "rule-granted",
        ...where,
        player: action.player,
        unit: action.unit,
        rule: action.rule,
      });
    case "report":
      return agree(soFar, battle, {
        winner: action.winner ?? null,
        moral: action.moral === true,
        auto: null,
        ...markOf(action),
      });
    case "auto-battle":
      return agree(soFar, battle, { ...autoBattle(state, battle, dice), ...markOf(action) });
    case "counter-attack":
      return counterAttack(soFar, battle);
    case "decline":
      return soFar.note({ type: "offer-declined", ...where, player: action.player });
    case "cede": {
      const { id, attacker: winner, defender: loser } = battle;
      return soFar.note({ type: "sector-ceded", battle: id, winner, loser, territory: action.territory });
    }
    case "conquer":
      return soFar.note(attempt(state, battle, action, dice));
  }
}

function agree(soFar: FactsSoFar, battle: SectorBattle, result: Result): void {
  const standing = soFar.state.battles.includes(battle) ? "final" : "held";
  settle(soFar, battle, result, battle.lapsed ? "friendly" : standing);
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
