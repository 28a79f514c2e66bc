import { z } from "zod";
import { known } from "../engine/known.ts";
import { LIMITS } from "../engine/limits.ts";
import { read } from "../engine/malformed.ts";
import { seededRandom } from "../engine/random.ts";
import { RECORD_FORMAT } from "../engine/rule-set.ts";
import { distinct, Id, listOf, SeatSchema } from "../engine/schemas.ts";
import { RULE_SETS } from "../rules/registry.ts";
import { secretOf } from "./seed.ts";
import type { GameOptions, GameRecord, Player } from "./shapes.ts";
import { copyOf, speakerOf, worded } from "./worded.ts";

export interface CampaignWishes<Rules> {
  readonly rules: Rules;
  readonly players: readonly (Player & { readonly faction: string })[];
  readonly options?: object;
}

const CampaignOptions = z.strictObject({
  rules: z.enum([...RULE_SETS.values()].filter(({ draw }) => draw).map(({ id }) => id)),
  players: listOf(SeatSchema.extend({ faction: Id }), LIMITS.players).superRefine(distinct("id")),
  options: z.looseObject({}).optional(),
});

/**
 * A campaign's opening, on Vogen's shipped city or a new Ghosts map, with seats and starts drawn by lot.
 * @throws {WarroomError} if the wishes make no campaign.
 */
export function drawCampaign<Rules extends "vogen" | "ghosts">(
  wishes: CampaignWishes<Rules>,
  options: GameOptions = {},
): GameRecord<Rules> {
  return worded(speakerOf(options.language), () => {
    const { rules, ...rest } = read(CampaignOptions, wishes);
    const { setup } = known(RULE_SETS.get(rules)?.draw, rules)(rest, seededRandom(secretOf(options.seed)));
    return copyOf({ format: RECORD_FORMAT, rules, ...setup });
  });
}
