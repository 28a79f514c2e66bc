import { known } from "../../engine/known.ts";
import { shotNeeds, strikeNeeds, type Circumstances, type Needs } from "./odds/attack.ts";
import type { Fighter, Skirmish } from "./skirmish.ts";

/** What the two figures' markers say about a shot. */
export function markedCircumstances(shooter: Fighter, target: Fighter): Circumstances {
  return { hidden: target.hidden, moved: shooter.moved, ran: target.ran };
}

/** For a shooter with a gun, at any time. What is given overrides the markers. */
export function needsToShoot(game: Skirmish, shooter: Fighter, target: Fighter, given: Circumstances = {}): Needs {
  const armed = { ...shooter, gun: known(shooter.gun, shooter.id) };
  return shotNeeds(game, armed, target, { ...markedCircumstances(shooter, target), ...given });
}

export function needsToStrike(game: Skirmish, striker: Fighter, target: Fighter): Needs {
  const helped = target.engagedWith.some((id) => id !== striker.id);
  return strikeNeeds(game, striker, target, helped);
}
