import { sum, type Sum } from "../../../engine/sum.ts";
import { byClub, reason, type Terms } from "../house-rules.ts";
import { ORIGINS } from "../origins.ts";
import type { Blade, Profile } from "../profile.ts";
import { allOf, CERTAIN, not, toRoll, type Chance } from "./chance.ts";

export interface Shooter extends Pick<Profile, "sv" | "grit"> {
  readonly gun: Pick<Blade, "bonus" | "grit">;
}
export type Target = Pick<Profile, "armour" | "grit">;

/** What applies to a shot, read for the shooter and not for its supporters. */
export interface Circumstances {
  readonly longRange?: boolean;
  readonly cover?: number;
  /** The target is hidden. */
  readonly hidden?: boolean;
  /** The shooter moved this turn, other than cautiously. */
  readonly moved?: boolean;
  /** The target ran this turn. */
  readonly ran?: boolean;
  readonly supporters?: number;
}

/** Each total is the least face that succeeds, and may be below 1 or above 6. */
export interface Needs {
  /** The shooter's Grit test, when the target is hidden. */
  readonly spot?: Sum;
  readonly hit: Sum;
  /** The target's Grit test, to stay in the fight. */
  readonly grit: Sum;
}

/** Each includes the rolls before it. */
export interface Odds {
  readonly spot: Chance;
  readonly hit: Chance;
  readonly out: Chance;
}

export function shotNeeds({ options, pack }: Terms, shooter: Shooter, target: Target, when: Circumstances = {}): Needs {
  const { longRange = false, cover = 0, moved = false, ran = false, supporters = 0 } = when;
  const hidden = options.hiding && when.hidden === true;
  const hit = sum(
    reason("armour", target.armour, ORIGINS.hit),
    cover > 0 && reason("cover", cover, ORIGINS.cover),
    options.longRange && longRange && reason("long-range", 1, byClub("longRange")),
    hidden && reason("hidden", 1, byClub("hiding")),
    options.moveAndShoot && moved && reason("moved", 1, byClub("moveAndShoot")),
    options.runInSight && ran && reason("ran", -1, byClub("runInSight")),
    shooter.sv > 0 && reason("sv", -shooter.sv, ORIGINS.hit),
    shooter.gun.bonus > 0 && reason("gun-bonus", -shooter.gun.bonus, ORIGINS.hit),
    supporters > 0 && reason("supporters", -supporters * pack.supporterBonus, ORIGINS.torrent),
  );
  const grit = gritNeeds(target, shooter.gun.grit, "gun-grit");
  return hidden ? { spot: sum(reason("grit", shooter.grit, byClub("hiding"))), hit, grit } : { hit, grit };
}

/** `helped`: a friend is engaged with the target too. */
export function strikeNeeds(
  { pack }: Terms,
  striker: Pick<Profile, "fv" | "blade">,
  target: Target,
  helped: boolean,
): Needs {
  const { bonus, grit } = striker.blade ?? { bonus: 0, grit: 0 };
  const hit = sum(
    reason("armour", target.armour, ORIGINS.strike),
    striker.fv > 0 && reason("fv", -striker.fv, ORIGINS.strike),
    bonus > 0 && reason("blade-bonus", -bonus, ORIGINS.strike),
    helped && reason("friend", -pack.friendBonus, ORIGINS.friend),
  );
  return { hit, grit: gritNeeds(target, grit, "blade-grit") };
}

function gritNeeds(target: Target, modifier: number, weapon: Parameters<typeof reason>[0]): Sum {
  return sum(reason("grit", target.grit, ORIGINS.grit), modifier !== 0 && reason(weapon, -modifier, ORIGINS.grit));
}

export function oddsOf(needs: Needs): Odds {
  const spot = needs.spot ? toRoll(needs.spot.total) : CERTAIN;
  const hit = allOf(spot, toRoll(needs.hit.total));
  return { spot, hit, out: allOf(hit, not(toRoll(needs.grit.total))) };
}
