import { z } from "zod";
import { ROLL_SOURCES, type Roll } from "./dice.ts";
import { LIMITS } from "./limits.ts";
import type { AcceptedAction, RuleSet } from "./rule-set.ts";
import { Count, Face, Id, listOf } from "./schemas.ts";
import { Upshot } from "./upshot.ts";

/** `import` did the actions that a record came with, `clock` those that a deadline or an absence called for, and `bot` a computer player's. */
export const ActorSchema = z.discriminatedUnion("role", [
  z.object({ role: z.enum(["organiser", "deputy", "host", "import", "clock", "bot"]) }),
  z.object({ role: z.literal("player"), player: Id }),
]);
export type Actor = z.infer<typeof ActorSchema>;

export interface LoggedAction extends AcceptedAction {
  /** From 1, with no gaps. The last one is the game's version. */
  readonly seq: number;
  readonly dice: readonly Roll[];
}

/** One accepted change. Entries are stored for ever, so this shape only grows. */
export interface Entry extends LoggedAction {
  readonly at: string;
  readonly actor: Actor;
}

export const Reason = z.string().trim().max(LIMITS.textLength);
export const Label = z.string().max(200);

export const Rolls = listOf(z.object({ key: Label, faces: listOf(Face, 1000), source: z.enum(ROLL_SOURCES) }), 1000);

/** A player who has to plan or lock again, and why. */
export const Redo = z.object({ player: Id, why: z.enum(["plan-shown", "map-changed", "list-shown"]) });

// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- `Amendment` is inferred from it.
export function amendmentSchema({ action, fact }: RuleSet["schemas"]) {
  const facts = listOf(fact, LIMITS.territories);
  const seqs = listOf(Count, LIMITS.entries);
  const deed: z.ZodType<LoggedAction> = z.object({ seq: Count, round: Count, action, dice: Rolls, facts });
  return z.object({
    type: z.literal("club/amended"),
    was: deed,
    /** The organiser's. A player who takes an action back gives none. */
    reason: Reason.optional(),
    /** The actions that stand with other facts than they had. Those not named here or in `fell` stand as they were. */
    revised: listOf(deed, LIMITS.entries),
    fell: seqs,
    /** Fallen actions that stand again. */
    returned: seqs.optional(),
    /** Plans and locks that go so that nobody gains by what was shown. Only striking this out brings them back. */
    withdrawn: seqs.optional(),
    /** Whose those were. */
    redo: listOf(Redo, LIMITS.entries).optional(),
    upshot: Upshot.optional(),
    /** The amendment that this strikes out. */
    undoes: Count.optional(),
  });
}
export type Amendment = z.infer<ReturnType<typeof amendmentSchema>>;
