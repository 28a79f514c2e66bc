import { z } from "zod";
import { clubFactSchema } from "../club/facts.ts";
import { isClubs } from "../engine/history.ts";
import { LIMITS } from "../engine/limits.ts";
import { ActorSchema, Label, MOST_ENTRIES, Rolls, type Entry } from "../engine/log.ts";
import type { RuleSet, Typed } from "../engine/rule-set.ts";
import { Count, listOf, readWithin } from "../engine/schemas.ts";

/** Reads the log of an export. */
export function logSchema({ schemas }: RuleSet): z.ZodType<Entry[]> {
  const eitherKind = (clubs: z.ZodType<Typed>, rules: z.ZodType<Typed>) =>
    z
      .looseObject({ type: Label })
      .transform((given, context) => readWithin(isClubs(given) ? clubs : rules, given, context));
  const entry = z.object({
    seq: Count,
    at: z.iso.datetime(),
    round: Count,
    actor: ActorSchema,
    action: eitherKind(z.object({ type: Label }), schemas.action),
    dice: Rolls,
    facts: listOf(eitherKind(clubFactSchema(schemas), schemas.fact), LIMITS.territories),
  });
  return listOf(entry, MOST_ENTRIES);
}
