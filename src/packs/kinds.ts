import { z } from "zod";
import type { Random } from "../engine/random.ts";
import type { Drawn, CampaignOptions } from "../engine/rule-set.ts";
import { byId, Id } from "../engine/schemas.ts";
import { PACK_ITEMS, type BattlesPack, type CampaignPlayer } from "../rules/campaign/pack.ts";
import type { References } from "../rules/campaign/references.ts";
import { drawCampaign as drawGhosts } from "../rules/ghosts/draw.ts";
import * as ghosts from "../rules/ghosts/pack.ts";
import { DEFAULT_OPTIONS as GHOSTS_OPTIONS, SetupSchema as GhostsSetup } from "../rules/ghosts/setup.ts";
import { drawCampaign as drawVogen } from "../rules/vogen/draw.ts";
import * as vogen from "../rules/vogen/pack.ts";
import { DEFAULT_OPTIONS as VOGEN_OPTIONS, SetupSchema as VogenSetup } from "../rules/vogen/setup.ts";

export const CAMPAIGNS = ["vogen", "ghosts"] as const;
export type CampaignId = (typeof CAMPAIGNS)[number];

/** What a campaign's pack files are made of. */
export interface PackKind {
  readonly shipped: BattlesPack & Readonly<Record<string, unknown>>;
  readonly options: object;
  /** A file once its differences are laid over the shipped pack: the pack, and what a new game starts with. */
  readonly file: z.ZodObject;
  readonly references: References;
  readonly hasTeams: boolean;
  draw(asked: CampaignOptions, random: Random): Drawn<{ map: object; players: CampaignPlayer[] }>;
}

const OPTIONS = "The choices that the wizard starts with.";
const MAP = "The campaign's own map, as in a record.";

export const PACK_KINDS: Readonly<Record<CampaignId, PackKind>> = {
  vogen: {
    shipped: vogen.FIRST_EDITION,
    options: VOGEN_OPTIONS,
    file: vogen.PackShape.extend({
      options: VogenSetup.shape.options.unwrap().optional().describe(OPTIONS),
      map: VogenSetup.shape.map.optional().describe(MAP),
      squares: byId(Id, PACK_ITEMS).optional().describe("Puts a location on a square of the map, by their ids."),
    }),
    references: {
      ...vogen.REFERENCES,
      locations: [...(vogen.REFERENCES.locations ?? []), "map.territories.*.location", "squares.*"],
    },
    hasTeams: true,
    draw: drawVogen,
  },
  ghosts: {
    shipped: ghosts.FIRST_EDITION,
    options: GHOSTS_OPTIONS,
    file: ghosts.PackShape.extend({
      options: GhostsSetup.shape.options.unwrap().optional().describe(OPTIONS),
      map: GhostsSetup.shape.map.optional().describe(MAP),
    }),
    references: { ...ghosts.REFERENCES, factions: ["controlPoints.#", "options.controlPoints.#"] },
    hasTeams: false,
    draw: drawGhosts,
  },
};

/** The tables that a file may start afresh. */
const TABLES = ["factions", "missions", "deployments", "locations", "effects", "controlPoints", "specialRules"];

/** The lines that say what the rest of a file is laid over. */
export const HeadSchema = z.object({
  $schema: z.string().optional(),
  extends: z.enum(CAMPAIGNS).optional().describe("The file states only how it differs from this campaign's pack."),
  rules: z.enum(CAMPAIGNS).optional().describe("The file is a whole pack for this campaign's rules."),
  replace: z.array(z.enum(TABLES)).optional().describe("Tables that keep none of the shipped entries."),
});
