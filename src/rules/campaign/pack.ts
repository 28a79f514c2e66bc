import { z } from "zod";
import { own } from "../../engine/known.ts";
import { clip } from "../../engine/malformed.ts";
import {
  byId,
  complain,
  Count,
  distinct,
  Id,
  listOf,
  LongText,
  Name,
  NameText,
  SeatSchema,
} from "../../engine/schemas.ts";

export const PACK_ITEMS = 500;

const Described = z.strictObject({ name: NameText, text: LongText.optional() });
const DieTable = z.array(Id).length(6).describe("What each face of a die gives, from 1 to 6.");

const FactionSchema = z.strictObject({
  name: NameText,
  aliases: listOf(Name, 50).optional().describe("What else sign-up sheets and army lists may call it."),
  imperial: z.boolean().default(false).describe("Which of the two camps it is in."),
  ruling: LongText.optional(),
});

const ArmiesSchema = z.strictObject({
  ownFaction: z.boolean().optional().describe("A list must be of its player's faction."),
  namedCharacters: z.boolean().optional().describe("Named characters are allowed."),
  mostArmour: Count.nullable().optional().describe("The most that a vehicle's front, side and rear add up to."),
  judge: listOf(LongText, 20).optional().describe("The judge's checklist for the models."),
});

/** The part of a pack that both campaigns have. */
export const BattlesPackSchema = z.strictObject({
  name: NameText.optional().describe("What the campaign is called."),
  factions: byId(FactionSchema, PACK_ITEMS),
  camps: z
    .strictObject({ imperial: NameText, others: NameText })
    .optional()
    .describe("What the factions with `imperial: true` are called together, and what the rest are."),
  armies: ArmiesSchema.optional().describe("Restrictions on army lists. What is left out is as the campaign has it."),
  missions: byId(Described, PACK_ITEMS),
  deployments: byId(Described, PACK_ITEMS),
  missionTable: DieTable,
  deploymentTable: DieTable,
});
export type BattlesPack = z.infer<typeof BattlesPackSchema>;

/** Complains unless `id` is absent or one of the table's. */
export function mustBeIn(
  table: Record<string, unknown>,
  id: string | undefined,
  path: PropertyKey[],
  context: z.RefinementCtx,
): void {
  if (id === undefined || own(table, id) !== undefined) return;
  complain(context, path, "not-one-of", { found: `"${clip(id)}"`, allowed: Object.keys(table).join(", ") });
}

export const BATTLES_REFERENCES = { missions: ["missionTable.*"], deployments: ["deploymentTable.*"] };

const CampaignPlayerSchema = SeatSchema.extend({ faction: z.string(), start: Id });
export type CampaignPlayer = z.infer<typeof CampaignPlayerSchema>;

export function campaignPlayers(most: number): z.ZodType<CampaignPlayer[]> {
  return listOf(CampaignPlayerSchema, most, 2).superRefine(distinct("id")).superRefine(distinct("start"));
}

interface CampaignSetup {
  players: readonly CampaignPlayer[];
  map: { territories: readonly { id: string }[] };
  pack: BattlesPack;
}

/** Each player's faction is in the pack, and their start on the map. */
export function checkCampaignPlayers({ players, map, pack }: CampaignSetup, context: z.RefinementCtx): void {
  players.forEach(({ faction, start }, index) => {
    mustBeIn(pack.factions, faction, ["players", index, "faction"], context);
    if (!map.territories.some(({ id }) => id === start)) {
      complain(context, ["players", index, "start"], "no-such-territory", { value: start });
    }
  });
}
