import { distance } from "../../../maps/shapes.ts";
import { basesEngage } from "../geometry/measure.ts";
import { allowanceOf } from "../odds/allowance.ts";
import { ASSAULT_GAP } from "../plot.ts";
import { enemiesOf, friendsOf, opponentOf, scoreOf } from "../skirmish.ts";
import type { Figure, State } from "../state.ts";
import type { Advance } from "./advance.ts";
import { matchingGuns, shotWorth, strikeWorth } from "./worth.ts";

/** How much of what could be aimed at a figure it expects to get: it has friends to share the fire with. */
const FEAR = { ahead: 0.8, otherwise: 0.4 };
/** A turn nearer the quarry counts for this much of a turn's fighting. */
const EAGERNESS = { ahead: 0.5, otherwise: 0.9 };
/** Nobody leaves a melee, so an assault is good or bad for more than one turn. */
const MELEE_TURNS = 1.5;

/** Scores a copy of a figure, put where it might end its action and given the markers that it would have there. */
export type Outlook = (then: Figure) => number;

export function outlookOf(state: State, figure: Figure, advance: Advance | undefined): Outlook {
  const { options, round, phase } = state;
  const lost = (player: string) => scoreOf(state, player).lost;
  const mood = lost(figure.player) < lost(opponentOf(state, figure.player)) ? "ahead" : "otherwise";
  const fear = FEAR[mood] / Math.sqrt(1 + friendsOf(state, figure).length);
  const lastTurn = round === options.turns;
  const supporters = matchingGuns(state, figure);
  const enemies = enemiesOf(state, figure);
  const loose = enemies
    .filter(({ engagedWith }) => engagedWith.length === 0)
    .map((enemy) => ({
      enemy,
      supporters: matchingGuns(state, enemy),
      reach: allowanceOf(state, enemy.speed, "normal").total + ASSAULT_GAP,
      inMelee: Math.max(0, strikeWorth(state, enemy, figure) - strikeWorth(state, figure, enemy)),
    }));

  function inMelee(then: Figure, foes: Figure[]): number {
    const dealt = Math.max(...foes.map((foe) => strikeWorth(state, then, foe)));
    const taken = foes.reduce((sum, foe) => sum + strikeWorth(state, foe, then) / (1 + foe.engagedWith.length), 0);
    return (dealt - FEAR[mood] * taken) * (lastTurn ? 1 : MELEE_TURNS);
  }

  return (then) => {
    const foes = enemies.filter(({ at }) => basesEngage(at, then.at));
    if (foes.length > 0) return inMelee(then, foes);
    // One that is choosing whether to run has had its chance to shoot, and looks to the next turn's.
    const shoots = phase === "movement" || !lastTurn;
    const dealt = shoots ? Math.max(0, ...loose.map(({ enemy }) => shotWorth(state, then, enemy, supporters))) : 0;
    const seen = then.hidden && dealt > 0 && !then.gun?.sniper ? { ...then, hidden: false } : then;
    let taken = 0;
    for (const { enemy, supporters, reach, inMelee } of loose) {
      const charged = distance(enemy.at, then.at) <= reach ? inMelee : 0;
      taken += Math.max(charged, shotWorth(state, enemy, seen, supporters));
    }
    const toGo = advance && !lastTurn ? EAGERNESS[mood] * advance.worth * advance.turnsFrom(then.at) : 0;
    return dealt - fear * taken - toGo;
  };
}
