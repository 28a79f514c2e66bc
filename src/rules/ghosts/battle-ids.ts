import type { PlayerId } from "../../engine/seat.ts";
import type { TerritoryId } from "../../maps/territory.ts";
import type { InBattle } from "../campaign/battle.ts";
import type { SectorBattle } from "./facts.ts";

const COUNTER = "/counter";

/** How a fact names a battle. */
export interface Where extends InBattle {
  readonly site: TerritoryId;
}

export function makeBattleId(player: PlayerId, step: number): string {
  return `${player}/${step}`;
}

export function parseBattleId(id: string): { player: PlayerId; step: string; counter: boolean } {
  const [player = "", step = ""] = id.split("/");
  return { player, step, counter: isCounter(id) };
}

export function counterTo(id: string): string {
  return id + COUNTER;
}

export function isCounter(id: string): boolean {
  return id.endsWith(COUNTER);
}

export function whereIs({ id, site }: SectorBattle): Where {
  return { battle: id, site };
}

/** What a phrase gives as its `battle`. Unlike the id, it can still be put into words in a later round. */
export function titleOf({ battle, site }: Where): string {
  return isCounter(battle) ? counterTo(site) : site;
}
