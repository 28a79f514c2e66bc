import { z } from "zod";
import { RecordBotsSchema, type BotFact } from "../club/bot-seats.ts";
import { disclose, type Opening } from "../engine/game.ts";
import type { ClubGame } from "../club/game.ts";
import { standingEntries, isClubs } from "../engine/history.ts";
import { LIMITS } from "../engine/limits.ts";
import { ActorSchema, Label, Rolls, type Entry } from "../engine/log.ts";
import { read } from "../engine/malformed.ts";
import { withoutRemoved } from "../club/reports.ts";
import { RECORD_FORMAT, type Registry, type RuleSet, type Typed } from "../engine/rule-set.ts";
import { Count, listOf, Name, readWithin } from "../engine/schemas.ts";
import type { Viewer } from "../engine/seat.ts";
import type { Seal } from "../engine/secret-dice.ts";
import { known } from "../engine/known.ts";
import { clubFactSchema } from "../club/facts.ts";

const Digest = z.string().regex(/^[0-9a-f]{64}$/);
export const SealSchema = z.object({
  round: Count,
  after: Count,
  hash: Digest,
  secret: Digest.optional(),
  lost: listOf(Digest, LIMITS.entries).optional(),
});

export interface GameRecord extends Opening {
  /** Each is read when it is played, so that one malformed action does not hide the rest. */
  readonly actions: readonly unknown[];
  readonly log?: readonly Entry[];
  readonly seals: readonly Seal[];
  /** The seats that it gives to bots. An export has them in its log. */
  readonly bots: readonly BotFact[];
}

/** What every record has, whatever its rules. */
interface Envelope extends Pick<GameRecord, "title" | "actions" | "seals"> {
  readonly rules: string;
  readonly log?: unknown;
}

export function envelopeOf(registry: Registry, mostActions: number = LIMITS.actions): z.ZodType<Envelope> {
  return z.object({
    format: z.literal(RECORD_FORMAT),
    rules: z.enum([...registry.keys()]),
    title: Name.optional(),
    actions: listOf(z.unknown(), mostActions).default([]),
    seals: listOf(SealSchema, LIMITS.entries).default([]),
    log: z.unknown().optional(),
  });
}

export function parseRecord(given: unknown, registry: Registry): GameRecord {
  // An export holds all that its game did, however long that went on.
  const isExport = Array.isArray((given as Partial<Envelope> | null)?.log);
  const envelope = envelopeOf(registry, isExport ? LIMITS.entries : undefined);
  const { title, actions, seals, log, rules: id } = read(envelope, given);
  const rules = known(registry.get(id), id);
  const setup = read(rules.schemas.setup, given);
  return {
    rules,
    title,
    setup,
    actions,
    seals,
    bots: read(RecordBotsSchema, given),
    log: log === undefined ? undefined : withoutRemoved(read(logSchema(rules), log, ["log"])),
  };
}

/** A log or its end, less what is still sealed from the viewer and the reports that were removed. */
export function* shownLog(game: ClubGame, log: readonly Entry[], viewer: Viewer): Generator<Entry> {
  for (const entry of withoutRemoved(log)) yield disclose(game, entry, viewer);
}

/** The export: the opening, the actions that stand, and the log as it is shown to the viewer. */
export function makeRecord(
  game: ClubGame,
  wholeLog: readonly Entry[],
  viewer: Viewer,
  seals?: readonly Seal[],
): object {
  return recordWith(game, [...shownLog(game, wholeLog, viewer)], seals);
}

export function recordWith(game: ClubGame, log: readonly Entry[], seals?: readonly Seal[]): object {
  const actions = standingEntries(log).map(recordedAction);
  return { format: RECORD_FORMAT, rules: game.rules.id, title: game.title, ...game.setup, actions, seals, log };
}

export function recordedAction({ action, dice }: Entry): object {
  return dice.length === 0 ? action : { ...action, dice: dice.flatMap(({ faces }) => faces) };
}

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
  return listOf(entry, LIMITS.entries);
}
