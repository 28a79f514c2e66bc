import { z } from "zod";
import { BotFactSchema } from "./bot-seats.ts";
import { DEADLINE_FACTS } from "./deadlines.ts";
import { ROLL_SOURCES, type Roll } from "./dice.ts";
import { LIMITS } from "./limits.ts";
import type { Deed, RuleSet, Typed } from "./rule-set.ts";
import { Count, Face, Id, listOf, Name, readWithin } from "./schemas.ts";
import { isClubs } from "./club.ts";

/** Whom a link stands for. */
export const LinkHolderSchema = z.discriminatedUnion("role", [
  z.object({ role: z.enum(["organiser", "deputy", "spectator"]) }),
  z.object({ role: z.literal("player"), player: Id }),
]);
export type LinkHolder = z.infer<typeof LinkHolderSchema>;

/** `import` did the actions that a record came with, `clock` those that a deadline or an absence called for, and `bot` a computer player's. */
const ActorSchema = z.discriminatedUnion("role", [
  z.object({ role: z.enum(["organiser", "deputy", "host", "import", "clock", "bot"]) }),
  z.object({ role: z.literal("player"), player: Id }),
]);
export type Actor = z.infer<typeof ActorSchema>;

export interface JudgedDeed extends Deed {
  /** From 1, with no gaps. The last one is the game's version. */
  readonly seq: number;
  readonly dice: readonly Roll[];
}

/** One accepted change. Entries are stored for ever, so this shape only grows. */
export interface Entry extends JudgedDeed {
  readonly at: string;
  readonly actor: Actor;
}

export const MOST_ENTRIES = LIMITS.entries;

export const Reason = z.string().trim().max(LIMITS.textLength);
const Label = z.string().max(200);

/** The log is public, so it names an army list and holds nothing of what is in it. */
const OF_LIST = { list: Id, match: Label, battle: Label, player: Id, opponent: Id };

const Rolls = listOf(z.object({ key: Label, faces: listOf(Face, 1000), source: z.enum(ROLL_SOURCES) }), 1000);

function clubFactSchema({ action, fact }: RuleSet["schemas"]) {
  const facts = listOf(fact, LIMITS.territories);
  const seqs = listOf(Count, MOST_ENTRIES);
  const deed: z.ZodType<JudgedDeed> = z.object({ seq: Count, round: Count, action, dice: Rolls, facts });
  return z.discriminatedUnion("type", [
    z.object({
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
      /** The amendment that this strikes out. */
      undoes: Count.optional(),
    }),
    z.object({
      type: z.literal(["club/date-proposed", "club/date-agreed", "club/date-dropped"]),
      match: Label,
      battle: Label,
      at: z.iso.datetime(),
      player: Id,
    }),
    z.object({
      type: z.literal("club/battle-told"),
      /** The round in which it was fought, which may be over by now. */
      round: Count,
      match: Label,
      battle: Label,
      /** The `seq` of the report whose place it takes, or 0 for none. Left out, it is the same seat's last. */
      replaces: Count.optional(),
      /** A removal has no text and no photos, and nor has a report once it is removed or replaced. */
      text: Reason,
      photos: listOf(Id, 20),
      /** Whose report it is, when that is not the actor: the organiser may remove a player's. */
      player: Id.optional(),
    }),
    z.object({ type: z.literal("club/list-handed-in"), ...OF_LIST, commander: Id.optional() }),
    z.object({ type: z.literal(["club/list-withdrawn", "club/list-unaccepted"]), ...OF_LIST }),
    z.object({ type: z.literal("club/lists-opened"), match: Label }),
    /** It holds for as long as the side has these `points`. */
    z.object({ type: z.literal("club/list-accepted"), ...OF_LIST, points: Count, reason: Reason }),
    ...DEADLINE_FACTS,
    BotFactSchema,
    z.object({ type: z.literal("club/dice-chosen"), tableDice: z.boolean() }),
    z.object({
      type: z.literal("club/proposed"),
      proposal: Id,
      action,
      subjects: listOf(Label, 10),
      by: Id,
      awaits: Id,
    }),
    z.object({ type: z.literal("club/disputed"), proposal: Id, action, reason: Reason.optional() }),
    z.object({
      type: z.literal("club/proposal-closed"),
      proposal: Id,
      action,
      outcome: z.enum(["confirmed", "replaced", "dismissed", "declined", "cancelled"]),
    }),
    z.object({
      type: z.literal(["club/checked-in", "club/checked-out", "club/seat-claimed", "club/seat-freed"]),
      player: Id,
    }),
    z.object({ type: z.literal(["club/follows", "club/continued"]), game: Id, title: Name.optional() }),
    z.object({ type: z.literal(["club/launch-opened", "club/launch-closed"]) }),
    z.object({ type: z.literal(["club/link-made", "club/link-revoked"]), holder: LinkHolderSchema }),
  ]);
}
export type ClubFact = z.infer<ReturnType<typeof clubFactSchema>>;
export type Amendment = Extract<ClubFact, { type: "club/amended" }>;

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
