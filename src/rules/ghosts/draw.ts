import { z } from "zod";
import { malformed, read } from "../../engine/malformed.ts";
import { shuffled, type Random } from "../../engine/random.ts";
import type { Drawn, CampaignOptions } from "../../engine/rule-set.ts";
import { mustFit, mustHaveRoom } from "../campaign/draw.ts";
import { MOST_PLAYERS } from "./features.ts";
import { furnish } from "./furnish.ts";
import { GENERATED_PLAYERS, generateMap } from "./generator/generate.ts";
import { SetupSchema, type Setup } from "./setup.ts";

const WishesSchema = z.object({ map: SetupSchema.shape.map.optional() });

export function drawCampaign(asked: CampaignOptions, random: Random): Drawn<Setup> {
  const { options, pack, players: entrants } = asked;
  mustFit(entrants.length, MOST_PLAYERS);
  const { map, starts, notes } = landFor(asked, random);
  const lot = shuffled(starts, random);
  const players = shuffled(entrants, random).map((entrant, seat) => ({ ...entrant, start: lot[seat] }));
  mustHaveRoom(players);
  return { setup: read(SetupSchema, { options, map, players, pack }), notes };
}

function landFor(asked: CampaignOptions, random: Random) {
  const found = asked.players.length;
  const { map } = read(WishesSchema, asked);
  if (map) {
    const { territories, ...chosen } = furnish(map.territories, asked.starts ?? [], found);
    return { map: { ...map, territories }, ...chosen };
  }
  if (found > GENERATED_PLAYERS.most) throw malformed("", "needs-own-map", { most: GENERATED_PLAYERS.most, found });
  return { ...generateMap(found, random), notes: [] };
}
