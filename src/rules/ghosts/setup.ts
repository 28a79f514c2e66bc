import { z } from "zod";
import { complain } from "../../engine/schemas.ts";
import { BackdropSchema } from "../../maps/backdrop.ts";
import { territoriesOf, TerritorySchema } from "../../maps/schemas.ts";
import { campaignPlayers, checkCampaignPlayers, mustBeIn } from "../campaign/pack.ts";
import { MOST_PLAYERS } from "./features.ts";
import { ControlPointsSchema, FeaturesSchema, FIRST_EDITION, PackSchema } from "./pack.ts";

const OptionsSchema = z.strictObject({
  attackerConquers: z.enum(["attacked", "any"]).default("attacked"),
  defenderConquers: z.boolean().default(true),
  cededBy: z.enum(["loser", "winner"]).default("loser"),
  openPlans: z.boolean().default(false),
  tierAgainstNone: z.int().min(0).max(3).default(3),
  /** Only the factions that differ from the pack's table. */
  controlPoints: ControlPointsSchema.default({}),
});
export type Options = z.infer<typeof OptionsSchema>;
export const DEFAULT_OPTIONS: Options = OptionsSchema.parse({});

const SectorSchema = TerritorySchema.extend({
  features: FeaturesSchema.superRefine((features, context) => {
    const repeat = features.find((feature, index) => features.indexOf(feature) < index);
    if (repeat) complain(context, [], "repeated", { value: repeat });
  }).optional(),
});
export type Sector = z.infer<typeof SectorSchema>;

export const SectorMapSchema = z.object({
  territories: territoriesOf(SectorSchema),
  backdrop: BackdropSchema.optional(),
});

export const SetupSchema = z
  .object({
    options: OptionsSchema.default(DEFAULT_OPTIONS),
    map: SectorMapSchema,
    players: campaignPlayers(MOST_PLAYERS),
    pack: PackSchema.default(FIRST_EDITION),
  })
  .superRefine(checkCampaignPlayers)
  .superRefine(({ options, map, players, pack }, context) => {
    for (const faction of Object.keys(options.controlPoints)) {
      mustBeIn(pack.factions, faction, ["options", "controlPoints", faction], context);
    }
    const hives = map.territories.filter(({ features }) => features?.includes("hive-city"));
    if (hives.length !== 1) complain(context, ["map", "territories"], "one-hive", { found: hives.length });
    players.forEach(({ start }, seat) => {
      if (start === hives[0]?.id) complain(context, ["players", seat, "start"], "start-in-hive");
    });
  });
export type Setup = z.infer<typeof SetupSchema>;
