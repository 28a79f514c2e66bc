import { z } from "zod";
import { LIMITS } from "../../engine/limits.ts";
import { read } from "../../engine/malformed.ts";
import { shuffled, type Random } from "../../engine/random.ts";
import type { Drawn, CampaignOptions } from "../../engine/rule-set.ts";
import { mustFit, mustHaveRoom } from "../campaign/draw.ts";
import { checkReferences } from "../campaign/references.ts";
import { makeCity } from "./city.ts";
import { furnish } from "./furnish.ts";
import { drawStarts } from "./lots.ts";
import { SetupSchema, type Setup } from "./setup.ts";
import { cityFor } from "./shipped-city.ts";

const { options: Options, pack: Pack, map: CityMap } = SetupSchema.shape;
const WishesSchema = z
  .object({ options: Options, pack: Pack, map: CityMap.optional() })
  .superRefine(({ pack, map }, context) =>
    checkReferences({ ...pack, map }, { locations: ["map.territories.*.location"] }, context),
  );

export function drawCampaign(asked: CampaignOptions, random: Random): Drawn<Setup> {
  const { players: entrants, starts = [] } = asked;
  mustFit(entrants.length, LIMITS.players);
  const { options, pack, map: given = cityFor(pack) } = read(WishesSchema, asked);
  const { map, notes } = furnish(given, { pack, players: entrants.length, starts }, random);
  const unplaced = entrants.map((entrant) => ({ ...entrant, start: undefined as string | undefined }));
  const players = drawStarts(makeCity({ options, pack, map }), shuffled(unplaced, random), random);
  mustHaveRoom(players);
  return { setup: read(SetupSchema, { options, map, players, pack }), notes };
}
