import { z } from "zod";
import { own } from "../../engine/known.ts";
import { LIMITS } from "../../engine/limits.ts";
import { complain } from "../../engine/schemas.ts";
import { BackdropSchema } from "../../maps/backdrop.ts";
import { ScenerySchema } from "../../maps/scenery.ts";
import { territoriesOf, TerritorySchema } from "../../maps/schemas.ts";
import { campaignPlayers, checkCampaignPlayers, mustBeIn } from "../campaign/pack.ts";
import { FIRST_EDITION, PackSchema } from "./pack.ts";
import { teamsOf } from "./teams.ts";

const OptionsSchema = z.strictObject({
  turnOrder: z.enum(["fixed", "rotating", "arrival"]).default("fixed"),
  rounds: z.int().min(1).max(LIMITS.actions).default(10),
  contestedHolder: z.enum(["defender", "nobody"]).default("defender"),
});
export type Options = z.infer<typeof OptionsSchema>;
export const DEFAULT_OPTIONS: Options = OptionsSchema.parse({});

const DistrictSchema = TerritorySchema.extend({ road: z.boolean().optional(), location: z.string().optional() });
export type District = z.infer<typeof DistrictSchema>;

export const CityMapSchema = z.object({
  territories: territoriesOf(DistrictSchema),
  scenery: ScenerySchema.optional(),
  backdrop: BackdropSchema.optional(),
});
export type CityMap = z.infer<typeof CityMapSchema>;

export const SetupSchema = z
  .object({
    options: OptionsSchema.default(DEFAULT_OPTIONS),
    map: CityMapSchema,
    players: campaignPlayers(LIMITS.players),
    pack: PackSchema.default(FIRST_EDITION),
  })
  .superRefine(checkCampaignPlayers)
  .superRefine(({ map, players, pack }, context) => {
    if (teamsOf(players).length < 2) complain(context, ["players"], "one-team");
    const seen = new Set<string>();
    map.territories.forEach(({ location }, index) => {
      if (location === undefined) return;
      const path = ["map", "territories", index, "location"];
      mustBeIn(pack.locations, location, path, context);
      const once = own(pack.locations, location)?.several !== true;
      if (once && seen.has(location)) complain(context, path, "repeated", { value: location });
      seen.add(location);
    });
  });
export type Setup = z.infer<typeof SetupSchema>;
