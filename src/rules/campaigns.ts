import { known } from "../engine/known.ts";
import type { CampaignRules } from "./description.ts";
import { ghosts } from "./ghosts/index.ts";
import { vogen } from "./vogen/index.ts";

/** A campaign that is listed here gets the server, the bots, the lab, the command and the library. */
const ALL: CampaignRules[] = [vogen, ghosts];

export const CAMPAIGNS: ReadonlyMap<string, CampaignRules> = new Map(ALL.map((rules) => [rules.id, rules]));

export const CAMPAIGN_IDS: readonly string[] = [...CAMPAIGNS.keys()];

export function campaignOf(id: string): CampaignRules {
  return known(CAMPAIGNS.get(id), id);
}
