import type { PlayerId } from "../../engine/seat.ts";
import type { TerritoryId } from "../../maps/territory.ts";
import { clearLeavers } from "./people.ts";
import { standings } from "./standings.ts";
import { countOwned } from "./control.ts";
import type { Handover, Hive } from "./facts.ts";
import { Minutes } from "./minutes.ts";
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

export function endRound(minutes: Minutes, finish: boolean): void {
  const { land, round, hive: before } = minutes.state;
  for (const handover of handovers(minutes.state)) minutes.note({ type: "sector-taken", ...handover });
  clearLeavers(minutes);
  for (const player of playersIn(minutes.state)) {
    if (countOwned(minutes.state, player) === 0) minutes.note({ type: "player-out", player });
  }
  const owner = ownerOf(minutes.state, land.hive);
  // A garrison cannot win. Assaults on it are fresh each round, or it could keep the hive from everyone for ever.
  const garrisoned = owner !== null && minutes.state.out.includes(owner);
  const hive = { ...heldBy(owner, before), ...(garrisoned && { roundsHeld: 0, assaulted: [] }) };
  if (owner !== null) minutes.note({ type: "hive-held", ...hive });
  if (owner !== null && hive.roundsHeld >= land.pack.hive.roundsToWin) {
    minutes.note({ type: "campaign-over", winners: [owner] });
  } else if (finish || playersIn(minutes.state).length === 0) {
    const leaders = standings(minutes.state).filter(({ rank, out }) => rank === 1 && !out);
    minutes.note({
      type: "campaign-over",
      winners: owner === null || garrisoned ? leaders.map(({ player }) => player) : [owner],
    });
  } else minutes.note({ type: "round-opened", round: round + 1 });
}

/** Who wins if the meeting's round ends now. Undefined if the campaign would go on. */
export function winnersAtRoundEnd(state: State): readonly PlayerId[] | undefined {
  const minutes = new Minutes(state);
  endRound(minutes, false);
  return minutes.facts.find((fact) => fact.type === "campaign-over")?.winners;
}

function heldBy(owner: PlayerId | null, before: Hive): Hive {
  return owner === before.owner
    ? { ...before, roundsHeld: before.roundsHeld + 1, barred: null }
    : { owner, roundsHeld: 0, assaulted: [], barred: before.owner };
}
