import type { FastifyInstance, FastifyRequest } from "fastify";
import { gameIdOf } from "../access.ts";
import { CHECKPOINT_EVERY } from "../checkpoints.ts";
import type { Services } from "../services.ts";
import { Turns } from "../turns.ts";

const READS_A_WHOLE_LOG = /\/(log|record|story|battles\.ics)$/;

/** Each holds a whole log in memory while it stands aside for other requests, so a game has one under way at a time. */
export function queueLongReads(api: FastifyInstance, { referee }: Services): void {
  const turns = new Turns();
  const ends = new WeakMap<FastifyRequest, () => void>();

  async function queueOf(request: FastifyRequest): Promise<string | undefined> {
    if (!request.link) return "calendars";
    const open = await referee.read(gameIdOf(request)).catch(() => undefined);
    const { after = 0 } = request.query as { after?: string };
    if (open && open.game.version - Number(after) < CHECKPOINT_EVERY && request.routeOptions.url?.endsWith("/log"))
      return undefined;
    return open?.stored.demo ? "visitors" : gameIdOf(request);
  }

  async function preHandler(request: FastifyRequest): Promise<void> {
    const queue = await queueOf(request);
    if (queue === undefined) return;
    await new Promise<void>((begin) => {
      void turns.take(queue, () => new Promise<void>((end) => (ends.set(request, end), begin())));
    });
  }

  // The turn ends when the answer is made, so a slow reader keeps nobody waiting.
  const onSend = async (request: FastifyRequest) => ends.get(request)?.();

  api.addHook("onRoute", (route) => {
    if (!READS_A_WHOLE_LOG.test(route.url)) return;
    route.preHandler = [route.preHandler ?? [], preHandler].flat();
    route.onSend = [route.onSend ?? [], onSend].flat();
  });
}
