import type { FastifyInstance } from "fastify";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { read } from "../../engine/malformed.ts";
import { Id } from "../../engine/schemas.ts";
import { gameIdOf, holderOf, MOVERS, VIEWERS } from "../access.ts";
import { soleTurnIn } from "../campaign.ts";
import { Denied } from "../denied.ts";
import { described } from "../openapi/described.ts";
import type { Services } from "../services.ts";

const Pointer = z.object({ territory: Id.nullable() });

const READ = described(VIEWERS, "Gives the territory that the awaited player has picked", {
  answers: { 200: Pointer },
});
const POINT = described(MOVERS, "Shows everyone the territory that the awaited player has picked", {
  body: Pointer,
  answers: { 200: Pointer },
});

/** A finger on the map, for the projector to follow. It decides nothing, so it is not stored, and the next change ends it. */
export function pointerRoutes(api: FastifyInstance, { referee }: Services): void {
  const pointers = new LRUCache<string, z.infer<typeof Pointer> & { version: number }>({ max: 1000 });

  api.get("/games/:id/pointer", READ, async (request) => {
    const { game, stored } = await referee.read(gameIdOf(request));
    const pointer = pointers.get(stored.id);
    return { territory: pointer?.version === game.version ? pointer.territory : null };
  });

  api.put("/games/:id/pointer", POINT, async (request) => {
    const { territory } = read(Pointer, request.body);
    const { game, stored } = await referee.read(gameIdOf(request));
    const holder = holderOf(request);
    if (holder.role === "player" && holder.player !== soleTurnIn(game)) throw new Denied(403, "not-yours");
    pointers.set(stored.id, { territory, version: game.version });
    return { territory };
  });
}
