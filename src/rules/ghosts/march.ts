import { refuse, type Refusal } from "../../engine/phrase.ts";
import type { PlayerId } from "../../engine/seat.ts";
import type { TerritoryId } from "../../maps/territory.ts";
import { findBattle } from "../campaign/battle.ts";
import { makeBattleId } from "./battle-ids.ts";
import { between } from "./battles.ts";
import type { Force, Leg, Plan } from "./facts.ts";
import { assaultOf } from "./hive.ts";
import { borders, hasFeature } from "./land.ts";
import type { SoFar } from "./rulebook.ts";
import { ownerOf, type State } from "./state.ts";

export function canStep(state: State, player: PlayerId, from: TerritoryId, to: TerritoryId): boolean {
  if (borders(state.land, from, to)) return true;
  return from !== to && ownerOf(state, from) === player && hasFeature(state.land, from, "spaceport");
}

/** It reads only the map and this plan, so a refusal can give no other plan away. */
export function checkPlan(state: State, plan: Plan): Refusal | undefined {
  const { player, from, steps, reserve } = plan;
  const stray = [from, ...steps].find((id) => !state.land.graph.indexOf.has(id));
  if (stray !== undefined) return refuse("no-such-territory", { id: stray });
  if (ownerOf(state, from) !== player) return refuse("not-own-sector", { player, territory: from });
  const most = state.land.pack.movementPoints;
  if (steps.length + reserve > most) return refuse("too-far", { most, spent: steps.length + reserve });
  for (const [index, territory] of steps.entries()) {
    const before = steps[index - 1] ?? from;
    if (steps.indexOf(territory) < index) return refuse("step-repeated", { territory });
    if (!canStep(state, player, before, territory)) return refuse("no-way", { from: before, territory });
    const refusal = checkAttack(state, player, territory);
    if (refusal) return refusal;
  }
  return undefined;
}

function checkAttack(state: State, player: PlayerId, territory: TerritoryId): Refusal | undefined {
  const owner = ownerOf(state, territory);
  if (owner === null || owner === player) return undefined;
  if (state.hive.owner === player) return refuse("hive-owner-attacks");
  if (territory !== state.land.hive) return undefined;
  const assault = assaultOf(state, player);
  if (assault === "barred") return refuse("assault-barred", { player });
  return assault === "spent" ? refuse("assault-spent", { player }) : undefined;
}

/** The force of a plan, before its first step. */
export function forceFrom(state: State, { player, from, steps, reserve }: Plan): Force {
  const legs = steps.map((territory, index): Leg => {
    const before = steps[index - 1] ?? from;
    const flight = !borders(state.land, before, territory);
    return { step: index + 1, from: before, territory, flight, outcome: "planned" };
  });
  return { player, from, at: from, reserve, legs };
}

export function legsAhead({ legs }: Force): Leg[] {
  return legs.filter(({ outcome }) => outcome === "planned");
}

export function lapse(soFar: SoFar, { player, at }: Force, leg: Leg): void {
  const battle = findBattle(soFar.state.upcoming, makeBattleId(player, leg.step));
  soFar.note({ type: "step-taken", player, leg: { ...leg, outcome: "lapsed" }, at });
  if (battle) soFar.note({ type: "battle-lapsed", ...between(battle), friendly: battle.decided });
}
