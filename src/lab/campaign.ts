import type { BattleModel } from "../bots/battle-model.ts";
import type { Random } from "../engine/random.ts";
import type { RuleTypes, RuleSet } from "../engine/rule-set.ts";
import type { PlayerId } from "../engine/seat.ts";
import type { Battle } from "../rules/campaign/battle.ts";
import type { BattlesPack, CampaignPlayer } from "../rules/campaign/pack.ts";
import type { Roster } from "../rules/campaign/roster.ts";

/** What the lab reads of any campaign. */
export interface CampaignTypes extends RuleTypes {
  setup: {
    readonly players: readonly CampaignPlayer[];
    readonly map: { readonly territories: readonly { readonly id: string }[] };
    readonly pack: BattlesPack;
  };
  state: RuleTypes["state"] & Roster & { readonly battles: readonly Battle[]; readonly winners: readonly PlayerId[] };
}

/** What a rule set adds to be played in the lab. */
export interface LabCampaign<K extends CampaignTypes = CampaignTypes> {
  readonly rules: RuleSet<K>;
  /** How many its own map can seat. */
  readonly players: { readonly least: number; readonly most: number };
  /** Its own map for so many, with the default options and pack, and any starts that the map was made with. */
  fresh(players: number, random: Random): Ground<K>;
  /** Gives each entrant a start, as the campaign's own lot would. */
  drawStarts(ground: Ground<K>, entrants: readonly Entrant[], random: Random): CampaignPlayer[];
  /** The player has this start by right of their faction, so the two are never parted. */
  atHome(setup: K["setup"], player: CampaignPlayer): boolean;
  attackerChance(model: BattleModel, state: K["state"], battle: K["state"]["battles"][number]): number;
  /** `drawn`: the mission was, and the winner had more victory points. */
  result(battle: Battle, winner: PlayerId, drawn: boolean): K["action"];
}

export interface Ground<K extends CampaignTypes = CampaignTypes> {
  readonly setup: Omit<K["setup"], "players">;
  readonly starts: readonly string[];
}

export type Entrant = Omit<CampaignPlayer, "start">;
