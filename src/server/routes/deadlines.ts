import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";
import { awayIn } from "../../club/club.ts";
import { DeadlinesSchema, type Clocks } from "../../club/deadlines.ts";
import type { ClubGame, Snapshot } from "../../club/game.ts";
import { read } from "../../engine/malformed.ts";
import { refuse, Refused } from "../../engine/phrase.ts";
import { Count } from "../../engine/schemas.ts";
import { actorOf, gameIdOf, MOVERS, ORGANISER, type OfPlayer } from "../access.ts";
import { runningCampaign, ROUNDS_AHEAD } from "../campaign.ts";
import { answerChange } from "../change.ts";
import { clocksSet, dueAt, keepWaiting, putBack } from "../deadlines/clocks.ts";
import { describedChange } from "../openapi/described.ts";
import { between, HOUR, later } from "../time.ts";
import { Denied } from "../denied.ts";
import { clubChange } from "../moves.ts";
import { refuseUnlessSeated } from "../seated.ts";
import type { Services } from "../services.ts";
import type { Decide } from "../referee.ts";

const Extension = z.object({ hours: DeadlinesSchema.shape.turnHours });
const Away = z.object({ round: Count, away: z.boolean() });

const SET = describedChange(ORGANISER, "Sets the deadlines", DeadlinesSchema);
const LIFT = describedChange(ORGANISER, "Does away with deadlines");
const PAUSE = describedChange(ORGANISER, "Stops the clocks");
const RESUME = describedChange(ORGANISER, "Starts the clocks again");
const EXTEND = describedChange(ORGANISER, "Puts the present deadline back", Extension);
const MARK_AWAY = describedChange(MOVERS, "Says whether a player is away in a round", Away);

export function deadlineRoutes(api: FastifyInstance, { referee, store, now }: Services): void {
  async function change(request: FastifyRequest, asked: unknown, decide: Decide): Promise<Snapshot> {
    await store.orders.watch(gameIdOf(request));
    return answerChange(referee, request, [request.method, request.url, asked], decide);
  }

  api.put("/games/:id/deadlines", SET, (request) => {
    const deadlines = read(DeadlinesSchema, request.body);
    return change(request, deadlines, ({ game }) => {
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
    change(request, null, ({ game }) => {
      const clocks = clocksOf(game);
      if (clocks.pausedAt) throw new Refused(refuse("paused"));
      return clubChange("pause", clocksSet({ ...clocks, pausedAt: now() }, "paused"));
    }),
  );

  api.post("/games/:id/deadlines/resume", RESUME, (request) =>
    change(request, null, ({ game }) => {
      const { pausedAt, ...clocks } = clocksOf(game);
      if (!pausedAt) throw new Refused(refuse("not-paused"));
      const at = now();
      return clubChange("resume", clocksSet(putBack(clocks, between(pausedAt, at), at), "resumed"));
    }),
  );

  api.post("/games/:id/deadlines/extend", EXTEND, (request) => {
    const { hours } = read(Extension, request.body);
    return change(request, hours, ({ game }) => {
      const clocks = clocksOf(game);
      const { stage, answers } = clocks;
      const at = now();
      const due = later(clocks.overdue ? (clocks.pausedAt ?? at) : clocks.due, hours * HOUR);
      return clubChange("extend", clocksSet({ at, stage, answers, ...dueAt(due, clocks) }, "extended"));
    });
  });

  api.put<OfPlayer>("/games/:id/away/:player", MARK_AWAY, (request) => {
    const { player } = request.params;
    const { round, away } = read(Away, request.body);
    const actor = actorOf(request);
    if (actor.role === "player" && actor.player !== player) throw new Denied(403, "not-yours");
    return change(request, { round, away }, ({ game }) => {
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
