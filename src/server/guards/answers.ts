import type { FastifyInstance } from "fastify";
import { LIMITS } from "../../engine/limits.ts";
import { gameIdOf } from "../access.ts";
import { Denied } from "../denied.ts";
import type { Services } from "../services.ts";
import { Allowance } from "./allowance.ts";
import { queueLongReads } from "./long-reads.ts";

/** An answer waits in memory until it has been read, so whoever asks for large ones and reads none gets no more. */
export function limitAnswers(api: FastifyInstance, services: Services): void {
  const { referee } = services;
  queueLongReads(api, services);
  const unread = new Allowance(LIMITS.unreadBytes);

  api.addHook("onSend", (request, reply, payload, done) => {
    const size = typeof payload === "string" || Buffer.isBuffer(payload) ? payload.length : 0;
    // A change has been made by now, and must be told.
    if (size <= LIMITS.requestBytes || request.method !== "GET") return done();
    const { link } = request;
    const open = link ? referee.read(gameIdOf(request)).catch(() => undefined) : Promise.resolve(undefined);
    void open.then((game) => {
      // Anyone can have any number of a demo's links, so all count as one.
      const reader = link && !game?.stored.demo ? link.hash : "visitors";
      // However long a game is, it can be exported.
      if (unread.take(reader, reply, Math.min(size, unread.most))) done();
      else done(new Denied(429, "too-fast"));
    });
  });
}
