import type { PlayerId } from "../../engine/seat.ts";
import type { TerritoryId } from "../../maps/territory.ts";
import { fightsIn } from "../campaign/battle.ts";
import { attemptsLeft, checkPrize, oddsNow, type Odds } from "./conquest.ts";
import type { Force, Plan, SectorBattle } from "./facts.ts";
import { forceFrom } from "./march.ts";
import { rulebook } from "./rulebook.ts";
import { playersIn } from "../campaign/roster.ts";
import { sectorsOf, type State } from "./state.ts";

export interface ConquestChoice {
  readonly battle: SectorBattle;
  readonly targets: readonly Odds[];
}

export function conquestChoices(state: State, player: PlayerId): ConquestChoice[] {
  return attemptsLeft(state, player).map(({ battle, targets }) => ({
    battle,
    targets: targets.map((territory) => oddsNow(state, player, battle, territory)),
  }));
}

export function conquestTargets(state: State, player: PlayerId): TerritoryId[] {
  return attemptsLeft(state, player).flatMap(({ targets }) => targets);
}

/** What the loser of a counter-attack can give up. */
export function sectorsToCede(state: State, { defender }: SectorBattle): TerritoryId[] {
  return sectorsOf(state, defender).filter((territory) => !checkPrize(state, defender, territory));
}

/** The marches that the viewer may see. A draft stands in for its player's plan. */
export function marches(state: State, draft?: Plan): readonly Force[] {
  if (state.phase !== "orders") return state.forces;
  const plans = state.plans.filter(({ player }) => player !== draft?.player);
  return [...plans, ...(draft ? [draft] : [])].map((plan) => forceFrom(state, plan));
}

/** Who has claimed a neutral sector so far this round. */
export function claimsOn(state: State, sector: TerritoryId): PlayerId[] {
  return state.forces
    .filter(({ legs }) => legs.some(({ territory, outcome }) => territory === sector && outcome === "claimed"))
    .map(({ player }) => player);
}

/**
 * A third player to set the terrain, or `null` for the organiser. It is one with the fewest battles planned, and the
 * same all round, since counter-attacks and lapses are not counted.
 */
export function terrainSetter(state: State, battle: SectorBattle): PlayerId | null {
  const planned = [...state.battles, ...state.upcoming].filter(({ territory }) => territory !== null);
  const load = (player: PlayerId) => planned.filter((each) => fightsIn(each, player)).length;
  const others = playersIn(state).filter((player) => !fightsIn(battle, player));
  const least = Math.min(...others.map(load));
  const freest = others.filter((player) => load(player) === least);
  const turn = state.round + battle.step + playersIn(state).indexOf(battle.attacker);
  return freest[turn % freest.length] ?? null;
}

/** Who wins if the meeting's round ends now. Undefined if the campaign would go on. */
export function winnersAtRoundEnd(state: State): readonly PlayerId[] | undefined {
  const { phase, winners } = rulebook.tryOut(state, { type: "end-round" }).state;
  return phase === "over" ? winners : undefined;
}
