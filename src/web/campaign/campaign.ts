import type { RuleTypes, Position, Typed } from "../../engine/rule-set.ts";
import type { Battle } from "../../rules/campaign/battle.ts";
import type { BattlesPack, CampaignPlayer } from "../../rules/campaign/pack.ts";
import type { Roster } from "../../rules/campaign/roster.ts";
import type { LockList } from "../../rules/campaign/schemas.ts";
import type { LiveGame } from "../game/context.ts";

/** What the pages that every campaign has may count on. */
export interface Campaign extends RuleTypes {
  setup: { readonly players: readonly CampaignPlayer[]; readonly pack: BattlesPack };
  view: Roster;
  position: Position & {
    readonly battles: readonly Battle[];
    /** Planned battles that have not opened yet. */
    readonly upcoming?: readonly (Battle & { readonly lapsed: boolean })[];
  };
  action: LockList | Typed;
}

/** Orders are being given, so the round's battles have not opened. */
export function takesOrders({ guide, position }: Pick<LiveGame<Campaign>, "guide" | "position">): boolean {
  return guide.campaign?.phases[position.phase]?.takesOrders === true;
}

export function briefingPath(battle: string): string {
  return `/battles/${battle}`;
}
