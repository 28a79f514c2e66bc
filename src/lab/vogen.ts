import { attackerChance } from "../bots/battle-model.ts";
import { perksOf } from "../bots/vogen/perks.ts";
import { own } from "../engine/known.ts";
import { LIMITS } from "../engine/limits.ts";
import type { CampaignPlayer } from "../rules/campaign/pack.ts";
import { makeCity } from "../rules/vogen/city.ts";
import type { Vogen } from "../rules/vogen/guide.ts";
import { vogen } from "../rules/vogen/index.ts";
import { drawStarts } from "../rules/vogen/lots.ts";
import { FIRST_EDITION } from "../rules/vogen/pack.ts";
import { DEFAULT_OPTIONS } from "../rules/vogen/setup.ts";
import { shippedCity } from "../rules/vogen/shipped-city.ts";
import type { Entrant, LabCampaign } from "./campaign.ts";
import { dealStarts } from "./seating.ts";

export const vogenInLab: LabCampaign<Vogen> = {
  rules: vogen,
  players: { least: 2, most: LIMITS.players },
  fresh: () => ({ setup: { options: DEFAULT_OPTIONS, pack: FIRST_EDITION, map: shippedCity() }, starts: [] }),
  drawStarts({ setup, starts }, entrants, random) {
    const drawn = drawStarts<Entrant & { start?: string }>(makeCity(setup), entrants, random);
    // A small map that was set up by hand may have too few squares that the lot can give.
    return drawn.every((each): each is CampaignPlayer => each.start !== undefined)
      ? drawn
      : dealStarts(starts, entrants, random);
  },
  atHome({ map, pack }, { faction, start }) {
    const location = map.territories.find(({ id }) => id === start)?.location;
    const right = location === undefined ? undefined : own(pack.locations, location)?.start;
    return typeof right === "object" && right.only === faction;
  },
  attackerChance: (model, { city }, battle) => attackerChance(model, battle, perksOf(city.pack)),
  // Here a win on victory points is as good as any other.
  result: ({ id }, winner) => ({ type: "report", battle: id, winner }),
};
