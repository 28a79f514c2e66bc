import type { FastifyInstance } from "fastify";
import { Launch, Token } from "../../api/answers.ts";
import { refuse, Refused } from "../../engine/phrase.ts";
import type { Bearer, Link } from "../../store/links.ts";
import { actorOf, gameIdOf, ORGANISER, type OfPlayer } from "../access.ts";
import { clubChange } from "../moves.ts";
import { Changed } from "../openapi/answers.ts";
import { described } from "../openapi/described.ts";
import type { Decision, OpenGame } from "../referee.ts";
import { refuseUnlessSeated, seatsOf } from "../seated.ts";
import { Ending } from "../seats/ending.ts";
import { absencesEnded, repeatableToken } from "../seats/hand-over.ts";
import { playedSeats, takenSeats } from "../seats/played.ts";
import type { Services } from "../services.ts";
import { newLink } from "../tokens.ts";

const NEWCOMERS = { config: { who: ["launch"] } } as const;

const Opened = Changed.extend({ token: Token });

const OPEN = described(ORGANISER, "Opens launch night, giving its token", { answers: { 201: Opened } });
const CLOSE = described(ORGANISER, "Closes launch night", { answers: { 200: Changed } });
const SEATS = described(NEWCOMERS, "Lists the seats", { answers: { 200: Launch } });
const CLAIM = described(
  NEWCOMERS,
  "Claims a seat, giving its token. A repeat with the same Idempotency-Key gets it again",
  { answers: { 201: Opened } },
);
const FREE = described(ORGANISER, "Frees a seat and revokes its links", { answers: { 200: Changed } });

/** Launch night: one projected code, with which everyone claims their own seat. */
export function launchRoutes(api: FastifyInstance, services: Services): void {
  const { referee, store, now } = services;

  api.post("/games/:id/launch", OPEN, async (request, reply) => {
    const { token, link } = newLink({ role: "launch" }, now());
    const { game } = await referee.change({ id: gameIdOf(request), actor: actorOf(request) }, () => ({
      ...clubChange("open-launch", { type: "club/launch-opened" }),
      made: [link],
    }));
    return reply.status(201).send({ version: game.version, token });
  });

  api.delete("/games/:id/launch", CLOSE, async (request) => {
    const id = gameIdOf(request);
    const { game } = await referee.change({ id, actor: actorOf(request) }, async ({ game }) => {
      if (!game.club.launchOpen) throw new Refused(refuse("launch-closed"));
      const revoked = await store.links.ofSeat(id, { role: "launch" });
      return { ...clubChange("close-launch", { type: "club/launch-closed" }), revoked };
    });
    return { version: game.version };
  });

  api.get("/games/:id/launch", SEATS, async (request): Promise<Launch> => {
    const open = await referee.read(gameIdOf(request));
    const taken = await takenSeats(services, open);
    const seats = seatsOf(open.game).map(({ id, name, colour }) => ({ id, name, colour, claimed: taken.has(id) }));
    return { title: open.game.title, seats };
  });

  api.post<OfPlayer>("/games/:id/claims/:player", CLAIM, async (request, reply) => {
    const id = gameIdOf(request);
    const { player } = request.params;
    const seat = { role: "player", player } as const;
    const { token, link } = newLink(seat, now(), repeatableToken(request, player));
    try {
      const { game } = await referee.change({ id, actor: seat }, (open) => claim(open, seat, link));
      return reply.status(201).send({ version: game.version, token });
    } catch (fault) {
      // Only a repeat of the claim that got the seat comes to the same link.
      if (!(await store.links.find(id, link.hash))) throw fault;
      return reply.status(201).send({ version: (await referee.read(id)).game.version, token });
    }
  });

  /** The seat's unused links end, or whoever has one could read it unseen. Those in other chapters may be in use. */
  async function claim(open: OpenGame, seat: Bearer & { role: "player" }, link: Link): Promise<Decision> {
    const { game, stored } = open;
    const { player } = seat;
    refuseUnlessSeated(game, player);
    if (!game.club.launchOpen) throw new Refused(refuse("launch-closed"));
    if ((await takenSeats(services, open)).has(player)) throw new Refused(refuse("seat-taken", { player }));
    const revoked = await store.links.ofSeat(stored.id, seat);
    const signedUp = (await store.notices.list(stored.id)).filter((to) => revoked.some(({ hash }) => hash === to.link));
    const change = clubChange("claim-seat", { type: "club/seat-claimed", player });
    return { ...change, made: [link], revoked, alongside: ({ links }) => links.inherit(link, signedUp) };
  }

  // Whoever took the seat by mistake must lose it, with all its links and all that they arranged.
  api.delete<OfPlayer>("/games/:id/claims/:player", FREE, async (request) => {
    const [id, actor] = [gameIdOf(request), actorOf(request)];
    const { player } = request.params;
    const seat = { role: "player", player } as const;
    const ending = new Ending(services, id, seat);
    const { game } = await referee.change({ id, actor }, async (open) => {
      refuseUnlessSeated(open.game, player);
      if (!(await playedSeats(services, open)).has(player)) throw new Refused(refuse("seat-free", { player }));
      const change = clubChange("free-seat", { type: "club/seat-freed", player }, ...absencesEnded(open.game, player));
      return { ...change, ...ending.of(await store.links.ofSeat(id, seat)) };
    });
    await ending.tellChapters(actor);
    return { version: game.version };
  });
}
