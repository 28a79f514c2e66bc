import type { PlayerId } from "../../engine/seat.ts";
import type { TerritoryId } from "../../maps/territory.ts";
import { clearLeavers } from "./people.ts";
import { standings } from "./standings.ts";
import { countOwned } from "./control.ts";
import type { Handover, Hive } from "./facts.ts";
import { FactsSoFar } from "./facts-so-far.ts";
import { forceOf, meetingOf, ownerOf, playersIn, type State } from "./state.ts";

/** What would change hands if the round ended now. Rival claims need the conquest order, so it is for the meeting. */
export function handovers(state: State): Handover[] {
  const claims = [];
  for (const { player } of meetingOf(state).order) {
    if (state.out.includes(player)) continue;
    for (const { outcome, territory, step } of forceOf(state, player)?.legs ?? []) {
      if (outcome === "claimed") claims.push({ territory, player, step });
    }
  }
  claims.sort((a, b) => a.step - b.step);
  const claimed = new Map<TerritoryId, Handover>();
  for (const { territory, player } of claims) {
    const first = claimed.get(territory);
    if (first) first.rivals.push(player);
    else claimed.set(territory, { territory, player, loser: null, how: "claimed", rivals: [] });
  }
  const gained = state.gains.map((gain) => ({ ...gain, loser: ownerOf(state, gain.territory), rivals: [] }));
  return [...gained, ...claimed.values()];
}

export function endRound(soFar: FactsSoFar, finish: boolean): void {
  const { land, round, hive: before } = soFar.state;
  for (const handover of handovers(soFar.state)) soFar.note({ type: "sector-taken", ...handover });
  clearLeavers(soFar);
  for (const player of playersIn(soFar.state)) {
    if (countOwned(soFar.state, player) === 0) soFar.note({ type: "player-out", player });
  }
  const owner = ownerOf(soFar.state, land.hive);
  // A garrison cannot win. Assaults on it are fresh each round, or it could keep the hive from everyone for ever.
  const garrisoned = owner !== null && soFar.state.out.includes(owner);
  const hive = { ...heldBy(owner, before), ...(garrisoned && { roundsHeld: 0, assaulted: [] }) };
  if (owner !== null) soFar.note({ type: "hive-held", ...hive });
  if (owner !== null && hive.roundsHeld >= land.pack.hive.roundsToWin) {
    soFar.note({ type: "campaign-over", winners: [owner] });
  } else if (finish || playersIn(soFar.state).length === 0) {
    const leaders = standings(soFar.state).filter(({ rank, out }) => rank === 1 && !out);
    soFar.note({
      type: "campaign-over",
      winners: owner === null || garrisoned ? leaders.map(({ player }) => player) : [owner],
    });
  } else soFar.note({ type: "round-opened", round: round + 1 });
}

/** Who wins if the meeting's round ends now. Undefined if the campaign would go on. */
export function winnersAtRoundEnd(state: State): readonly PlayerId[] | undefined {
  const soFar = new FactsSoFar(state);
  endRound(soFar, false);
  return soFar.facts.find((fact) => fact.type === "campaign-over")?.winners;
}

function heldBy(owner: PlayerId | null, before: Hive): Hive {
  return owner === before.owner
    ? { ...before, roundsHeld: before.roundsHeld + 1, barred: null }
    : { owner, roundsHeld: 0, assaulted: [], barred: before.owner };
}
