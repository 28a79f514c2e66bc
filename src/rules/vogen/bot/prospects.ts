import type { Random } from "../../../engine/random.ts";
import type { PlayerId } from "../../../engine/seat.ts";
import { briefing } from "../briefing.ts";
import { districtAt } from "../city.ts";
import { evolve } from "../rulebook.ts";
import { holderOf } from "../holding.ts";
import { worth } from "../score.ts";
import { fortsOn, playerOf, squareAt, type State } from "../state.ts";
import { sameTeam } from "../teams.ts";
import { attackerChance, type BattleModel } from "../../../bots/battle-model.ts";
import { CLOSED, whim, type Country } from "../../../bots/routes.ts";
import { chartOf } from "./chart.ts";
import { perksOf } from "./perks.ts";

/** In VP: any square counts towards a larger army, and splits a tie. */
export const A_SQUARE = 0.2;
/** A prize that is a round further off may be gone by then. */
const PATIENCE = 0.85;
/** How much of a rival's loss is the bot's gain, if that rival is the one to beat. */
const SPITE = 0.7;
/** The chance in a battle that is too far off to be briefed, and what is left of it after each fortification. */
const A_LATER_BATTLE = { chance: 0.5, fort: 0.87 };

/** What a pin on each square would bring the player, in VP. `inReach` are those that could take one now. */
export function prospects(
  view: State,
  player: PlayerId,
  inReach: readonly number[],
  model: BattleModel,
  random: Random,
): Country["prospect"] {
  const { city } = view;
  const me = playerOf(view, player);
  const scores = rivalsScores(view, player);
  const toBeat = Math.max(1, ...scores.values());

  function chanceAt(index: number, stake: number): number {
    const briefed = stake >= 1 && inReach.includes(index);
    if (!briefed) return A_LATER_BATTLE.chance * A_LATER_BATTLE.fort ** fortsOn(squareAt(view, index));
    const attacked = evolve(view, { type: "pin-placed", player, territory: districtAt(city, index).id });
    return attackerChance(model, briefing(attacked, index), perksOf(city.pack));
  }

  return (index) => {
    const { pins } = squareAt(view, index);
    const rival = pins[0] && playerOf(view, pins[0].player);
    if (pins.length > 1 || (rival && sameTeam(rival, me))) return CLOSED;
    const named = city.locations[index] ? worth(city, index, me) + towardsSets(view, player, index) : 0;
    const gain = (A_SQUARE + named) * whim(random);
    if (!rival) return { gain, onward: PATIENCE };
    const standing = (scores.get(rival.id) ?? 0) / toBeat;
    const stake = gain + SPITE * standing * standing * worth(city, index, rival);
    const chance = chanceAt(index, stake);
    return { gain: chance * stake, onward: PATIENCE * chance };
  };
}

/** Counting squares that are under attack, whoever holds them meanwhile. */
function rivalsScores(view: State, player: PlayerId): Map<PlayerId, number> {
  const me = playerOf(view, player);
  const scores = new Map<PlayerId, number>();
  for (const { index } of view.city.landmarks) {
    const pin = squareAt(view, index).pins[0];
    const holder = pin && playerOf(view, pin.player);
    if (!holder || sameTeam(holder, me)) continue;
    scores.set(holder.id, (scores.get(holder.id) ?? 0) + worth(view.city, index, holder));
  }
  return scores;
}

/** A share of what a whole set scores beyond its squares, which grows steeply as the set fills. */
function towardsSets(view: State, player: PlayerId, index: number): number {
  const { city } = view;
  let bonus = 0;
  for (const { squares, size, vp } of chartOf(city).sets) {
    if (!squares.includes(index)) continue;
    const held = squares.filter((part) => holderOf(view, squareAt(view, part)) === player).length;
    const apart = squares.reduce((total, part) => total + worth(city, part, playerOf(view, player)), 0);
    bonus += (vp - apart) * Math.min(1, (held + 1) / size) ** 4;
  }
  return bonus;
}
