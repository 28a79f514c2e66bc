import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import type { ClubGame } from "../club/game.ts";
import { clip, Malformed } from "../engine/malformed.ts";
import { Refused } from "../engine/phrase.ts";
import { chooseLanguage, type Speaker } from "../messages/speaker.ts";
import { explain, SPEAKERS, type Explained } from "../messages/speakers.ts";
import { Denied } from "./denied.ts";
import { Damaged, TooNew, Unavailable } from "../store/faults.ts";

/** A fault with the game in which it happened, whose names its message needs. */
export class FaultInGame extends Error {
  constructor(
    readonly fault: Refused | Malformed,
    readonly game: ClubGame,
    /** Set when the fault is in one of a record's actions. */
    readonly actionNumber?: number,
  ) {
    super(fault.message);
  }
}

/** A fault that another thread has put into words. */
export class Worded extends Error {
  constructor(
    readonly status: number,
    readonly explained: Explained,
  ) {
    super(explained.code);
  }
}

export function speakerFor(request: FastifyRequest): Speaker {
  const weight = (tag: string) => Number(/;\s*q=([\d.]+)/i.exec(tag)?.[1] ?? 1);
  const wanted = (request.headers["accept-language"]?.split(",") ?? []).filter((tag) => weight(tag) > 0);
  return SPEAKERS[chooseLanguage(wanted.sort((one, other) => weight(other) - weight(one)))];
}

export function sendError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const [status, explained] = describe(error, request);
  if (status >= 500) request.log.error(error);
  if (status === 401) reply.header("www-authenticate", "Bearer");
  void reply.status(status).type("application/json").send({ error: explained });
}

function describe(error: unknown, request: FastifyRequest): [number, Explained] {
  const speaker = speakerFor(request);
  if (error instanceof Worded) return [error.status, error.explained];
  if (error instanceof FaultInGame || error instanceof Malformed || error instanceof Refused)
    return explainFault(error, speaker);
  const { status, code, values } =
    error instanceof Denied ? error : (fromStorage(error) ?? fromFastify(error as FastifyError, request));
  return [status, { code, message: speaker.say({ code: `error.${code}`, values }) }];
}

export function explainFault(error: FaultInGame | Refused | Malformed, speaker: Speaker): [number, Explained] {
  const { fault, game, actionNumber } = error instanceof FaultInGame ? error : { fault: error };
  if (fault instanceof Malformed) return [400, explain(speaker, fault)];
  const { code, message: reason } = explain(speaker, fault, game);
  const message = actionNumber ? speaker.t("record.refused", { number: actionNumber, reason }) : reason;
  // With table dice, this is how a page learns what to ask the player to roll.
  return [409, { code, message, ...(code === "too-few-dice" && { dice: fault.refusal.values }) }];
}

function fromFastify({ statusCode = 500, message }: FastifyError, request: FastifyRequest): Denied {
  if (statusCode === 413) return new Denied(413, "too-large", { kilobytes: request.routeOptions.bodyLimit / 1024 });
  if (statusCode === 429) return new Denied(429, "too-fast");
  if (statusCode < 500) return new Denied(400, "bad-request", { cause: clip(message) });
  return new Denied(500, "server-fault");
}

/** What a player is told when the fault lies with the stored data, or with where it is kept. */
function fromStorage(fault: unknown): Denied | undefined {
  if (fault instanceof Damaged) return new Denied(500, "game-damaged", { entry: fault.entry });
  if (fault instanceof TooNew) return new Denied(500, "game-too-new");
  if (!(fault instanceof Unavailable)) return undefined;
  if (fault.why === "full") return new Denied(507, "disk-full");
  return new Denied(503, fault.why === "away" ? "database-away" : "read-only");
}
