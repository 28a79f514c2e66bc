import { z } from "zod";
import script from "../../../packs/iten/demo.yaml";
import { withId } from "../../engine/known.ts";
import type { Random } from "../../engine/random.ts";
import { RECORD_FORMAT } from "../../engine/rule-set.ts";
import { NameText } from "../../engine/schemas.ts";
import { inLanguage, type Language } from "../../engine/text.ts";
import { PointSchema } from "./actions.ts";
import { makeSides } from "./deploy.ts";
import { shippedLayouts } from "./layouts.ts";
import { SAMPLE_RETINUES } from "./samples.ts";

const PlayerSchema = z.object({ id: z.string(), name: NameText, retinue: z.string(), at: z.array(PointSchema) });
const ScriptSchema = z.object({
  title: NameText,
  layout: z.string(),
  players: z.tuple([PlayerSchema, PlayerSchema]),
  actions: z.array(z.unknown()),
});

/** Staged, and the same for every visitor: retinues that wander at random seldom leave a shot worth taking. */
export function demo(_random: Random, language: Language): object {
  const { title, layout, players, actions } = ScriptSchema.parse(script);
  const entrant = ({ id, name, retinue, at }: z.infer<typeof PlayerSchema>) => ({
    id,
    name: inLanguage(name, language),
    figures: withId(SAMPLE_RETINUES, retinue).figures.map((figure, index) => ({ ...figure, at: at[index] })),
  });
  return {
    format: RECORD_FORMAT,
    rules: "iten",
    title: inLanguage(title, language),
    table: withId(shippedLayouts(), layout).table,
    players: makeSides([entrant(players[0]), entrant(players[1])]),
    actions,
  };
}
