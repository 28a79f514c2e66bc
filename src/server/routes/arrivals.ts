import type { FastifyInstance, FastifyRequest } from "fastify";
import { snapshotOf, type Snapshot } from "../../club/game.ts";
import { refuse, Refused } from "../../engine/phrase.ts";
import { actorOf, gameIdOf, holderOf, MOVERS, type OfPlayer } from "../access.ts";
import { Denied } from "../denied.ts";
import { clubChange } from "../moves.ts";
import { SNAPSHOT } from "../openapi/answers.ts";
import { described } from "../openapi/described.ts";
import { refuseUnlessSeated } from "../seated.ts";
import type { Services } from "../services.ts";

const CHECK_IN = described(MOVERS, "Checks a player in at the club", { answers: SNAPSHOT });
const CHECK_OUT = described(MOVERS, "Undoes a check-in", { answers: SNAPSHOT });

/** The list of who came to the club first. It informs the players, and binds nobody. */
export function arrivalRoutes(api: FastifyInstance, { referee }: Services): void {
  async function mark(request: FastifyRequest<OfPlayer>, here: boolean): Promise<Snapshot> {
    const { player } = request.params;
    const actor = actorOf(request);
    if (actor.role === "player" && actor.player !== player) throw new Denied(403, "not-yours");
    const { game } = await referee.change({ id: gameIdOf(request), actor }, ({ game }) => {
      refuseUnlessSeated(game, player);
      if (game.club.arrivals.some((arrival) => arrival.player === player) === here)
        throw new Refused(here ? refuse("checked-in", { player }) : refuse("not-checked-in", { player }));
      const step = here ? "in" : "out";
      return clubChange(`check-${step}`, { type: `club/checked-${step}`, player });
    });
    return snapshotOf(game, holderOf(request));
  }

  api.post<OfPlayer>("/games/:id/arrivals/:player", CHECK_IN, (request) => mark(request, true));
  api.delete<OfPlayer>("/games/:id/arrivals/:player", CHECK_OUT, (request) => mark(request, false));
}
