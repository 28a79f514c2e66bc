import type { FastifyRequest } from "fastify";
import { z } from "zod";
import { canonicalJson } from "../engine/json.ts";
import { read } from "../engine/malformed.ts";
import { refuse, Refused } from "../engine/phrase.ts";
import { seatKey } from "../engine/seat.ts";
import { actorOf, gameIdOf, holderOf } from "./access.ts";
import type { Decide, Outcome, Referee } from "./referee.ts";
import { hashOf } from "./tokens.ts";
import { snapshotOf, type Snapshot } from "../club/game.ts";

export const Headers = z.object({
  "idempotency-key": z.string().min(1).max(200).optional(),
  "if-match": z.string().optional(),
});

/**
 * Makes a request's change, heeding its `If-Match` and `Idempotency-Key`.
 * `asked` is all that it asks for, to tell a repeat from another use of the key.
 */
export function changeOnce(
  referee: Referee,
  request: FastifyRequest,
  asked: unknown,
  decide: Decide,
): Promise<Outcome> {
  const { "idempotency-key": key, "if-match": wanted } = read(Headers, request.headers);
  const requestKey =
    key === undefined ? undefined : { key, seat: seatKey(holderOf(request)), hash: hashOf(canonicalJson(asked)) };
  return referee.change({ id: gameIdOf(request), actor: actorOf(request), request: requestKey }, (open) => {
    if (wanted !== undefined && !matches(wanted, open.game.version)) throw new Refused(refuse("stale"));
    return decide(open);
  });
}

/** Takes the version bare, or quoted as HTTP would have it. */
function matches(ifMatch: string, version: number): boolean {
  return ["*", `${version}`, `"${version}"`].includes(ifMatch.trim());
}

/** {@link changeOnce}, answered with the game as the sender may now see it. */
export async function answerChange(...asked: Parameters<typeof changeOnce>): Promise<Snapshot> {
  const [, request] = asked;
  return snapshotOf((await changeOnce(...asked)).game, holderOf(request));
}
