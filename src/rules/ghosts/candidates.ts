import type { PlayerId } from "../../engine/seat.ts";
import { fightsIn, sideOf } from "../campaign/battle.ts";
import type { Action } from "./actions.ts";
import { check } from "./rulebook.ts";
import { attemptsLeft } from "./conquest.ts";
import type { Plan, SectorBattle } from "./facts.ts";
import { nextSteps } from "./planning.ts";
import { sectorsOf, type State } from "./state.ts";

/** Every legal action, but a sample of the plans and one name for a unit. */
export function candidates(state: State, player?: PlayerId): Action[] {
  const all: Action[] =
    player === undefined
      ? [{ type: "close-orders" }, { type: "close-battles" }, { type: "end-round" }]
      : worthTrying(state, player);
  return all.filter((action) => check(state, action) === undefined);
}

function worthTrying(state: State, player: PlayerId): Action[] {
  if (state.phase === "orders") return samplePlans(state, player).map((plan) => ({ type: "plan", ...plan }));
  if (state.phase === "conquest") {
    const attempts = attemptsLeft(state, player).flatMap(({ battle, targets }) =>
      targets.map((territory): Action => ({ type: "conquer", player, battle: battle.id, territory })),
    );
    return [...attempts, { type: "pass", player }];
  }
  const mine = (battle: SectorBattle) => fightsIn(battle, player);
  return [
    ...state.battles
      .filter(mine)
      .flatMap((battle) => [...atTheTable(state, battle, player), ...after(state, battle, player)]),
    ...state.upcoming
      .filter(mine)
      .flatMap((battle) => atTheTable(state, battle, player).map((each) => ({ ...each, early: true }))),
  ];
}

/** From each sector owned, one shortest march to each sector in reach, with the points left over in reserve. */
function samplePlans(state: State, player: PlayerId): Plan[] {
  return sectorsOf(state, player).flatMap((from) => {
    const plans: Plan[] = [{ player, from, steps: [], reserve: 0 }];
    const reached = new Set([from]);
    for (const plan of plans) {
      for (const step of nextSteps(state, plan).filter((each) => !reached.has(each))) {
        reached.add(step);
        plans.push({ ...plan, steps: [...plan.steps, step] });
      }
    }
    return plans.map((plan) => ({ ...plan, reserve: state.land.pack.movementPoints - plan.steps.length }));
  });
}

function atTheTable(state: State, fought: SectorBattle, player: PlayerId): Action[] {
  if (fought.decided) return [];
  const { id: battle, attacker, defender } = fought;
  const named = sideOf(fought, player).grants.map(({ unit }) => unit);
  const unit = ["I", "II", "III"].find((each) => !named.includes(each));
  const rules = Object.keys(state.land.pack.specialRules);
  return [
    { type: "lock-list", player, battle },
    { type: "roll-bastion", player, battle },
    ...(unit ? rules.map((rule): Action => ({ type: "grant-rule", player, battle, unit, rule })) : []),
    ...[attacker, defender].flatMap((winner): Action[] => [
      { type: "report", battle, winner },
      { type: "report", battle, winner, moral: true },
    ]),
    { type: "report", battle, draw: true },
    { type: "auto-battle", battle },
  ];
}

function after(state: State, { id: battle, owed, defender }: SectorBattle, player: PlayerId): Action[] {
  if (owed) return sectorsOf(state, defender).map((territory) => ({ type: "cede", player, battle, territory }));
  return [
    { type: "counter-attack", player, battle },
    { type: "decline", player, battle },
  ];
}
