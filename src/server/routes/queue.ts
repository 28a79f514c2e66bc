import type { FastifyInstance, FastifyRequest } from "fastify";
import { z } from "zod";
import { viewOf } from "../../engine/game.ts";
import { LIMITS } from "../../engine/limits.ts";
import { read } from "../../engine/malformed.ts";
import { parseMove, type Move } from "../../engine/move.ts";
import { refuse, Refused } from "../../engine/phrase.ts";
import { listOf } from "../../engine/schemas.ts";
import { gameIdOf, hashSent, playerOf, PLAYERS } from "../access.ts";
import { runningCampaign } from "../campaign.ts";
import { Denied } from "../denied.ts";
import { Typed } from "../openapi/answers.ts";
import { described } from "../openapi/described.ts";
import type { Services } from "../services.ts";

const Queue = z.object({ orders: listOf(z.unknown().describe("An action."), LIMITS.queuedOrders) });

const Queued = z.object({ orders: z.array(Typed) });

const READ = described(PLAYERS, "Gives the player's queued orders", { answers: { 200: Queued } });
const REPLACE = described(PLAYERS, "Queues the player's orders, best first", { body: Queue, answers: { 200: Queued } });

/** A player's ranked orders for their next turn. Nobody else can read them, the organiser included. */
export function queueRoutes(api: FastifyInstance, { referee, store, timekeeper }: Services): void {
  async function queueOf(request: FastifyRequest) {
    const moves = await store.orders.queued(gameIdOf(request), playerOf(request));
    return { orders: moves.map(({ action, round }) => ({ ...action, round })) };
  }

  api.get("/games/:id/queue", READ, queueOf);

  api.put("/games/:id/queue", REPLACE, async (request) => {
    const id = gameIdOf(request);
    const player = playerOf(request);
    const { orders } = read(Queue, request.body);
    await referee.betweenChanges(id, async ({ game }) => {
      // The link may have been revoked while this waited for its turn, and its orders must end with it.
      if (!(await store.links.find(id, hashSent(request)))) throw new Denied(401, "unknown-link");
      const moves = orders.map((given, rank): Move => {
        const { action, round } = parseMove(game.rules, given, ["orders", rank]);
        if (!runningCampaign(game).tellOrder(action)) throw new Refused(refuse("not-an-order"));
        if (!game.rules.sender(viewOf(game, { role: "player", player }), action).players.includes(player))
          throw new Denied(403, "not-yours");
        return { action, round };
      });
      await store.orders.watch(id);
      await store.orders.queue(id, player, moves);
    });
    await timekeeper.attend(id);
    return queueOf(request);
  });
}
