import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";
import { awayIn } from "../../club/club.ts";
import { DeadlinesSchema, type Clocks } from "../../club/deadlines.ts";
import { snapshotOf, type ClubGame, type Snapshot } from "../../club/game.ts";
import type { Change } from "../../engine/game.ts";
import { read } from "../../engine/malformed.ts";
import { refuse, Refused } from "../../engine/phrase.ts";
import { Count } from "../../engine/schemas.ts";
import { actorOf, gameIdOf, holderOf, MOVERS, ORGANISER } from "../access.ts";
import { runningCampaign } from "../campaign.ts";
import { changeOnce } from "../change.ts";
import { clocksSet, dueAt, keepWaiting, putBack } from "../deadlines/clocks.ts";
import { SNAPSHOT } from "../openapi/answers.ts";
import { described } from "../openapi/described.ts";
import { between, HOUR, later } from "../time.ts";
import { Denied } from "../denied.ts";
import { clubChange } from "../moves.ts";
import { refuseUnlessSeated } from "../seated.ts";
import type { Services } from "../services.ts";

const Extension = z.object({ hours: DeadlinesSchema.shape.turnHours });
const Away = z.object({ round: Count, away: z.boolean() });
const ROUNDS_AHEAD = 20;

const SET = described(ORGANISER, "Sets the deadlines", { body: DeadlinesSchema, answers: SNAPSHOT, once: true });
const LIFT = described(ORGANISER, "Does away with deadlines", { answers: SNAPSHOT, once: true });
const PAUSE = described(ORGANISER, "Stops the clocks", { answers: SNAPSHOT, once: true });
const RESUME = described(ORGANISER, "Starts the clocks again", { answers: SNAPSHOT, once: true });
const EXTEND = described(ORGANISER, "Puts the present deadline back", {
  body: Extension,
  answers: SNAPSHOT,
  once: true,
});
const MARK_AWAY = described(MOVERS, "Says whether a player is away in a round", {
  body: Away,
  answers: SNAPSHOT,
  once: true,
});

export function deadlineRoutes(api: FastifyInstance, { referee, store, now }: Services): void {
  async function change(
    request: FastifyRequest,
    asked: unknown,
    decide: (game: ClubGame) => Change,
  ): Promise<Snapshot> {
    await store.orders.watch(gameIdOf(request));
    const { game } = await changeOnce(referee, request, [request.method, request.url, asked], (open) =>
      decide(open.game),
    );
    return snapshotOf(game, holderOf(request));
  }

  api.put("/games/:id/deadlines", SET, (request) => {
    const deadlines = read(DeadlinesSchema, request.body);
    return change(request, deadlines, (game) => {
      runningCampaign(game);
      return clubChange(
        "set-deadlines",
        { type: "club/deadlines-set", deadlines },
        ...keepWaiting(game.club, deadlines, now()),
      );
    });
  });

  api.delete("/games/:id/deadlines", LIFT, (request) =>
    change(request, null, () => clubChange("set-deadlines", { type: "club/deadlines-set", deadlines: null })),
  );

  api.post("/games/:id/deadlines/pause", PAUSE, (request) =>
    change(request, null, (game) => {
      const clocks = clocksOf(game);
      if (clocks.pausedAt) throw new Refused(refuse("paused"));
      return clubChange("pause", clocksSet({ ...clocks, pausedAt: now() }, "paused"));
    }),
  );

  api.post("/games/:id/deadlines/resume", RESUME, (request) =>
    change(request, null, (game) => {
      const { pausedAt, ...clocks } = clocksOf(game);
      if (!pausedAt) throw new Refused(refuse("not-paused"));
      const at = now();
      return clubChange("resume", clocksSet(putBack(clocks, between(pausedAt, at), at), "resumed"));
    }),
  );

  api.post("/games/:id/deadlines/extend", EXTEND, (request) => {
    const { hours } = read(Extension, request.body);
    return change(request, hours, (game) => {
      const clocks = clocksOf(game);
      const { stage, answers } = clocks;
      const at = now();
      const due = later(clocks.overdue ? (clocks.pausedAt ?? at) : clocks.due, hours * HOUR);
      return clubChange("extend", clocksSet({ at, stage, answers, ...dueAt(due, clocks) }, "extended"));
    });
  });

  api.put<{ Params: { player: string } }>("/games/:id/away/:player", MARK_AWAY, (request) => {
    const { player } = request.params;
    const { round, away } = read(Away, request.body);
    const actor = actorOf(request);
    if (actor.role === "player" && actor.player !== player) throw new Denied(403, "not-yours");
    return change(request, { round, away }, (game) => {
      runningCampaign(game);
      refuseUnlessSeated(game, player);
      const ahead = round - game.state.round;
      if (ahead < 0 || ahead > ROUNDS_AHEAD || awayIn(game.club, round).includes(player) === away)
        throw new Refused(refuse("stale"));
      return clubChange("mark-away", { type: "club/away", player, round, away });
    });
  });
}

function clocksOf({ club }: ClubGame): Clocks {
  if (!club.clocks) throw new Refused(refuse("no-deadlines"));
  return club.clocks;
}
