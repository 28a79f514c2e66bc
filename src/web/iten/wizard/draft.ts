import type { BotKind } from "../../../club/bots-seated.ts";
import { known } from "../../../engine/known.ts";
import type { Refusal } from "../../../engine/phrase.ts";
import { deploy, makeSides, type Entrant, type Placed } from "../../../rules/iten/deploy.ts";
import type { Table } from "../../../rules/iten/geometry/ground.ts";
import type { Options } from "../../../rules/iten/house-rules.ts";
import type { Profile } from "../../../rules/iten/profile.ts";
import type { Side } from "../../../rules/iten/skirmish.ts";
import type { Picked } from "../retinues/picked.ts";

export interface Contender {
  /** Left empty, it is the name of the seat's colour. */
  readonly name: string;
  readonly retinue: Picked;
}

export type Deployed = readonly Side<Profile & Placed>[];

export interface Draft {
  readonly contenders: readonly [Contender, Contender];
  /** Set when a bot plays the second side. */
  readonly bot?: BotKind;
  readonly options: Options;
  readonly layout: string;
  readonly table: Table;
  /** Unset until a figure is moved by hand, and again once a retinue or the layout changes. */
  readonly deployed?: Deployed;
}

export const SEATS = ["red", "blue"] as const;

export function deployedIn({ contenders, table, deployed }: Draft, names: readonly string[]): Deployed | Refusal {
  const entrant = (seat: 0 | 1): Entrant => ({
    id: SEATS[seat],
    name: names[seat],
    figures: contenders[seat].retinue.figures,
  });
  const entrants = [entrant(0), entrant(1)] as const;
  // Only the places are kept, since a retinue may have been edited. One that has changed size is lined up afresh.
  const kept = makeSides(entrants).map(({ figures, ...side }, seat) => {
    const places = deployed?.[seat]?.figures;
    if (places?.length !== figures.length) return undefined;
    return { ...side, figures: figures.map((figure, index) => ({ ...figure, at: known(places[index], index).at })) };
  });
  if (kept.every((side) => side !== undefined)) return kept;
  const lined = deploy(table, entrants);
  return "code" in lined ? lined : lined.map((side, seat) => kept[seat] ?? side);
}

export interface Drafting {
  readonly draft: Draft;
  readonly change: (part: Partial<Draft>) => void;
}
