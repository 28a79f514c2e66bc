import { z } from "zod";
import { CAMPAIGN_IDS, CAMPAIGNS } from "../rules/campaigns.ts";

/** The tables that a file may start afresh. */
const TABLES = [
  "factions",
  "missions",
  "deployments",
  ...[...CAMPAIGNS.values()].flatMap(({ packFile }) => packFile.tables),
];

/** The lines that say what the rest of a file is laid over. */
export const HeadSchema = z.object({
  $schema: z.string().optional(),
  extends: z.enum(CAMPAIGN_IDS).optional().describe("The file states only how it differs from this campaign's pack."),
  rules: z.enum(CAMPAIGN_IDS).optional().describe("The file is a whole pack for this campaign's rules."),
  replace: z.array(z.enum(TABLES)).optional().describe("Tables that keep none of the shipped entries."),
});
