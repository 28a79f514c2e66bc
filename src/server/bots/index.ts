import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";
import { BotTermsSchema } from "../../club/bot-seats.ts";
import type { Snapshot } from "../../club/game.ts";
import { read } from "../../engine/malformed.ts";
import { Count } from "../../engine/schemas.ts";
import { actorOf, gameIdOf, MOVERS, type OfPlayer } from "../access.ts";
import { answerChange } from "../change.ts";
import { Denied } from "../denied.ts";
import { SNAPSHOT } from "../openapi/answers.ts";
import { described, describedChange } from "../openapi/described.ts";
import type { Services } from "../services.ts";
import { BotRunner } from "./runner.ts";
import { dismissBot, seatBot } from "./seating.ts";
import type { Decide } from "../referee.ts";

const Seating = BotTermsSchema.extend({ round: Count.optional() }).strict().prefault({});
const Dismissal = z.object({ round: z.coerce.number().pipe(Count).optional() });

const SEAT = describedChange(MOVERS, "Has a bot play a seat, for good or for one round", Seating);
const DISMISS = described(MOVERS, "Gives a bot's seat back", { query: Dismissal, answers: SNAPSHOT, once: true });

export function botRoutes(api: FastifyInstance, services: Services): void {
  const { referee, store } = services;
  const runner = new BotRunner(services, (fault) => api.log.error(fault));
  api.addHook("onReady", () => runner.start());
  api.addHook("onClose", () => runner.stop());

  /** A player may only arrange their own stand-in. */
  async function change(
    request: FastifyRequest<OfPlayer>,
    asked: { round?: number },
    decide: Decide,
  ): Promise<Snapshot> {
    const { player } = request.params;
    const actor = actorOf(request);
    if (actor.role === "player" && (actor.player !== player || asked.round === undefined))
      throw new Denied(403, "not-yours");
    await store.orders.watch(gameIdOf(request));
    return answerChange(referee, request, ["bot", request.method, player, asked], decide);
  }

  api.put<OfPlayer>("/games/:id/bots/:player", SEAT, (request) => {
    const asked = read(Seating, request.body);
    const { round, ...bot } = asked;
    return change(request, asked, ({ game }) => seatBot(game, request.params.player, bot, round));
  });

  api.delete<OfPlayer>("/games/:id/bots/:player", DISMISS, (request) => {
    const asked = read(Dismissal, request.query);
    return change(request, asked, ({ game }) => dismissBot(game, request.params.player, asked.round));
  });
}
