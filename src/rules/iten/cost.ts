import { sum, type Line, type Sum } from "../../engine/sum.ts";
import { BASE, byClub, reason, type Terms } from "./house-rules.ts";
import type { Ladder } from "./pack.ts";
import type { Blade, Gun, Profile } from "./profile.ts";

function costOn({ steps, beyond }: Ladder, value: number): number {
  return steps.find(({ upTo }) => value <= upTo)?.cost ?? beyond;
}

function paid(name: Parameters<typeof reason>[0], amount: number): Line | false {
  return amount !== 0 && reason(name, amount, BASE);
}

export function bladeCost({ pack: { costs } }: Terms, blade: Blade): Sum {
  return sum(paid("blade-bonus", blade.bonus * costs.weaponBonus), paid("blade-grit", -blade.grit * costs.gritPenalty));
}

export function gunCost({ options, pack: { costs } }: Terms, gun: Gun): Sum {
  const plain = sum(
    paid("gun-bonus", gun.bonus * costs.weaponBonus),
    paid("gun-grit", -gun.grit * costs.gritPenalty),
    paid("gun-range", costOn(costs.range, gun.range)),
  );
  const raise = options.hiding && gun.sniper ? costs.sniperRifle - plain.total : 0;
  return sum(...plain.lines, raise > 0 && reason("sniper", raise, byClub("hiding")));
}

export function figureCost(terms: Terms, figure: Profile): Sum {
  const { costs } = terms.pack;
  return sum(
    paid("grit", costOn(costs.grit, figure.grit)),
    paid("fv", figure.fv * costs.fv),
    paid("sv", figure.sv * costs.sv),
    paid("speed", figure.speed * costs.speed),
    paid("armour", costOn(costs.armour, figure.armour)),
    ...(figure.gun ? gunCost(terms, figure.gun).lines : []),
    ...(figure.blade ? bladeCost(terms, figure.blade).lines : []),
  );
}

export function retinueCost(terms: Terms, figures: readonly Profile[]): number {
  return figures.reduce((total, figure) => total + figureCost(terms, figure).total, 0);
}
