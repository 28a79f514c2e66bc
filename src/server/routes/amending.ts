import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";
import { alternatives, correcting, gameBefore, type Correction } from "../../engine/amend.ts";
import type { ClubGame } from "../../club/game.ts";
import { loggedActionOf } from "../../engine/history.ts";
import { Reason } from "../../engine/log.ts";
import { read } from "../../engine/malformed.ts";
import { parseMove, type Move } from "../../engine/move.ts";
import { refuse, Refused } from "../../engine/phrase.ts";
import { Count } from "../../engine/schemas.ts";
import { takingBack, type TakeBack, type ThisRound } from "../../engine/take-back.ts";
import { gameIdOf, ORGANISER, playerOf, PLAYERS } from "../access.ts";
import { amending, organisersPosition, previewing, takeBack } from "../amendments.ts";
import { answerChange } from "../change.ts";
import { unlockedByTakeBack } from "../lists/fair-play.ts";
import { handedIn } from "../lists/handed.ts";
import { AcceptedAction, Phrase, Position, Version } from "../openapi/answers.ts";
import { described, describedChange } from "../openapi/described.ts";
import { paced } from "../paced.ts";
import type { OpenGame } from "../referee.ts";
import type { Services } from "../services.ts";

const Seq = z.object({ seq: z.coerce.number().pipe(Count) });
/** `null` drops the action. Leaving it out is refused, so that a slip cannot. */
const Replacement = z.object({ action: z.looseObject({}).nullable().describe("An action, or null to drop it.") });
const Why = z.object({ reason: Reason.min(1) });

const Alternatives = z.object({ deed: AcceptedAction, position: Position, alternatives: z.array(AcceptedAction) });
const Preview = z.object({
  version: Version,
  effects: z.array(
    z.object({
      was: AcceptedAction,
      now: AcceptedAction.optional(),
      refusal: Phrase.optional(),
      returns: z.literal(true).optional(),
    }),
  ),
  needsRoll: z.boolean(),
  hasSealed: z.boolean(),
  mayFall: Count,
  undoesGames: z.boolean(),
  before: Position,
  after: Position.optional(),
  then: z.object({ before: Position, after: Position.optional() }).optional(),
});

const ALTERNATIVES = described(ORGANISER, "Lists what could stand in an action's place", {
  answers: { 200: Alternatives },
});
const PREVIEW = described(ORGANISER, "Shows what an amendment would change or undo", {
  body: Replacement,
  answers: { 200: Preview },
});
const AMEND = describedChange(ORGANISER, "Replaces or drops an action, or strikes an amendment out", [
  Replacement,
  Why,
]);
const LAST = described(PLAYERS, "Gives the action that the player may take back", {
  answers: { 200: z.object({ last: AcceptedAction.nullable() }) },
});
const TAKE_BACK = describedChange(PLAYERS, "Takes the player's last action back");

export function amendingRoutes(api: FastifyInstance, { referee, store }: Services): void {
  const logOf = ({ game, stored }: OpenGame) => store.games.log(stored.id, 0, game.version);

  async function correctionIn(request: FastifyRequest, open: OpenGame, replacement?: Move): Promise<Correction> {
    return paced(correcting(open.game, await logOf(open), read(Seq, request.params).seq, replacement));
  }

  async function replacementIn(request: FastifyRequest) {
    const { action } = read(Replacement, request.body);
    return action ? parseMove((await referee.read(gameIdOf(request))).game.rules, action, ["action"]) : undefined;
  }

  /** Every player's page asks about the same version. */
  const rounds = new WeakMap<ClubGame, Promise<ThisRound>>();
  async function thisRound({ game, stored }: OpenGame): Promise<ThisRound> {
    const start = await referee.at(stored, game.roundAfter);
    return { start, log: await store.games.log(stored.id, game.roundAfter, game.version) };
  }

  async function ownLast(open: OpenGame, player: string): Promise<TakeBack> {
    const { game } = open;
    const round = rounds.get(game) ?? thisRound(open).catch((fault) => (rounds.delete(game), Promise.reject(fault)));
    rounds.set(game, round);
    const last = await paced(takingBack(game, await round, player));
    const unlocked = unlockedByTakeBack(game, last.before, player);
    const lists = unlocked.length > 0 ? handedIn(game, await logOf(open)) : [];
    if (lists.some(({ side }) => unlocked.some((own) => own.match === side.match && own.player !== side.player)))
      throw new Refused(refuse("list-seen"));
    return last;
  }

  api.get("/games/:id/log/:seq/alternatives", ALTERNATIVES, (request) =>
    referee.betweenChanges(gameIdOf(request), async (open) => {
      const asked = await correctionIn(request, open);
      const { target, standing, undoes } = asked;
      if (undoes !== undefined) throw new Refused(refuse("not-standing"));
      const before = await paced(gameBefore(asked, standing, target.seq));
      const others = before.state.round === target.round ? await paced(alternatives(before, target)) : [];
      return { deed: loggedActionOf(target), position: organisersPosition(before), alternatives: others };
    }),
  );

  api.post("/games/:id/log/:seq/preview", PREVIEW, async (request) => {
    const replacement = await replacementIn(request);
    return referee.betweenChanges(gameIdOf(request), async (open) =>
      paced(previewing(open.game, await correctionIn(request, open, replacement))),
    );
  });

  api.post("/games/:id/log/:seq/amend", AMEND, async (request) => {
    const replacement = await replacementIn(request);
    const { reason } = read(Why, request.body);
    return answerChange(referee, request, ["amend", request.params, replacement, reason], async (open) =>
      paced(amending(open, await correctionIn(request, open, replacement), reason)),
    );
  });

  api.get("/games/:id/take-back", LAST, async (request) => {
    try {
      return { last: loggedActionOf((await ownLast(await referee.read(gameIdOf(request)), playerOf(request))).target) };
    } catch (error) {
      if (error instanceof Refused) return { last: null };
      throw error;
    }
  });

  api.post("/games/:id/log/:seq/take-back", TAKE_BACK, async (request) => {
    const { seq } = read(Seq, request.params);
    return answerChange(referee, request, ["take-back", seq], async (open) => {
      const last = await ownLast(open, playerOf(request));
      if (last.target.seq !== seq) throw new Refused(refuse("stale"));
      return takeBack(open.game, last);
    });
  });
}
