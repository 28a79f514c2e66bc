import { d3, rollOne, type Dice } from "../../engine/dice.ts";
import { known } from "../../engine/known.ts";
import type { PlayerId } from "../../engine/seat.ts";
import { stepsFrom } from "../../maps/graph.ts";
import { opponentOf } from "../campaign/battle.ts";
import { withdrawalOf } from "../campaign/roster.ts";
import { districtAt, indexOf } from "./city.ts";
import { evolve } from "./evolve.ts";
import type { Fact } from "./facts.ts";
import { clearLeavers } from "./people.ts";
import { teamScores } from "./score.ts";
import { hasPin, squareAt, type State } from "./state.ts";
import { sameTeam } from "./teams.ts";

interface Loss {
  readonly player: PlayerId;
  readonly index: number;
}

export function endRound(before: State, final: boolean, dice: Dice): Fact[] {
  const facts: Fact[] = [];
  let state = before;
  const happen = (step: Fact[]) => {
    facts.push(...step);
    state = step.reduce(evolve, state);
  };

  const losses = lostSquares(before);
  happen(losses.map((loss) => removal(before, loss)));
  for (const loss of losses) {
    if (before.city.locations[loss.index]?.collapses && wasEarlier(before, loss)) happen(collapse(state, loss, dice));
  }
  happen(clearLeavers(state));
  happen(knockedOut(state));
  happen([whatFollows(state, final)]);
  return facts;
}

/** Whether ending the round ends the campaign. A collapse takes more pins the higher its die, so that may decide it. */
export function endsCampaign(state: State): "yes" | "maybe" | "no" {
  const endsWith = (face: number) => endRound(state, false, { roll: () => [face] }).at(-1)?.type === "campaign-over";
  return endsWith(1) ? "yes" : endsWith(6) ? "maybe" : "no";
}

function lostSquares({ battles, city }: State): Loss[] {
  const losses: Loss[] = [];
  for (const battle of battles) {
    const player = opponentOf(battle, known(battle.winner ?? undefined, battle.id));
    for (const territory of battle.territories) losses.push({ player, index: indexOf(city, territory) });
  }
  return losses;
}

function wasEarlier(state: State, { player, index }: Loss): boolean {
  return squareAt(state, index).pins[0]?.player === player;
}

/** What was built on a square is the earlier pin's, and goes with it. */
function removal(state: State, loss: Loss): Fact {
  const razed = wasEarlier(state, loss) ? squareAt(state, loss.index).built : 0;
  return { type: "pin-removed", player: loss.player, territory: districtAt(state.city, loss.index).id, razed };
}

function collapse(state: State, { player, index: fallen }: Loss, dice: Dice): Fact[] {
  const territory = districtAt(state.city, fallen).id;
  const pins = d3(rollOne(dice, "collapse", territory));
  const steps = stepsFrom(state.city.graph, fallen);
  const nearest = state.squares
    .flatMap((square, index) =>
      square.pins
        .filter((pin) => pin.player === player)
        .map(({ placed }) => ({ index, placed, steps: steps[index] ?? Infinity })),
    )
    .sort((one, other) => (one.steps === other.steps ? other.placed - one.placed : one.steps - other.steps))
    .slice(0, pins);
  return [
    { type: "collapse", player, territory, pins },
    ...nearest.map(({ index }) => removal(state, { player, index })),
  ];
}

function knockedOut(state: State): Fact[] {
  return state.players
    .filter(({ id }) => !state.out.includes(id) && !state.squares.some((square) => hasPin(square, id)))
    .map(({ id }) => ({ type: "player-out", player: id }));
}

function whatFollows(state: State, final: boolean): Fact {
  const { rounds, turnOrder } = state.city.options;
  const left = state.players.filter(({ id }) => !state.out.includes(id));
  if (final || state.round >= rounds || left.every((player) => sameTeam(player, left[0] ?? player))) {
    const teams = teamScores({ ...state, phase: "over" });
    const best = teams.filter(({ rank, out }) => rank === 1 && !out).flatMap(({ members }) => members);
    return {
      type: "campaign-over",
      winners: state.players
        .filter((player) => best.includes(player) && !withdrawalOf(state, player.id))
        .map(({ id }) => id),
    };
  }
  const order = turnOrder === "rotating" ? [...state.order.slice(1), ...state.order.slice(0, 1)] : state.order;
  return { type: "round-opened", round: state.round + 1, order: order.filter((id) => !state.out.includes(id)) };
}
