import { known } from "../engine/known.ts";
import type { RuleSet } from "../engine/rule-set.ts";
import type { CampaignRules } from "./description.ts";
import { RULE_SETS } from "./registry.ts";

const isCampaign = (rules: RuleSet): rules is CampaignRules => rules.campaign !== undefined;

export const CAMPAIGNS: ReadonlyMap<string, CampaignRules> = new Map(
  [...RULE_SETS.values()].filter(isCampaign).map((rules) => [rules.id, rules]),
);

export const CAMPAIGN_IDS: readonly string[] = [...CAMPAIGNS.keys()];

export function campaignOf(id: string): CampaignRules {
  return known(CAMPAIGNS.get(id), id);
}
