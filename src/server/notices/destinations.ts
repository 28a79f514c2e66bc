import type { FastifyInstance, FastifyRequest } from "fastify";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { known } from "../../engine/known.ts";
import { malformed, read } from "../../engine/malformed.ts";
import { refuse, Refused } from "../../engine/phrase.ts";
import { seatKey } from "../../engine/seat.ts";
import { LANGUAGES } from "../../engine/text.ts";
import { SERVICES, type Destination, type Service } from "../../store/notices.ts";
import { ANSWERERS, gameIdOf, holderOf } from "../access.ts";
import { Denied } from "../denied.ts";
import { speakerFor } from "../errors.ts";
import { Nothing } from "../openapi/answers.ts";
import { described } from "../openapi/described.ts";
import type { Services } from "../services.ts";
import { hashOf, newId, newToken } from "../tokens.ts";
import { CODE_LASTS_MS, type Bot } from "./bot.ts";
import { readWebhook } from "./carriers/discord.ts";
import type { Carriers } from "./carriers/index.ts";
import { readerOf, SHARED } from "./reader.ts";
import { later } from "../time.ts";
import { isTimeZone } from "../../club/deadlines.ts";
import type { HostSettings } from "./settings.ts";
import { firstTopics, rowsOf } from "./topics.ts";

/** For each seat, and again for the club's shared channels. */
const MOST_DESTINATIONS = 3;
/** Anyone's mailbox can be typed in, so a seat may not make the host send at will. */
const TESTS_AN_HOUR = 12;

const Language = z.enum(LANGUAGES);
const Asked = z.object({
  service: z.enum(SERVICES),
  address: z.string().trim().max(500).default(""),
  shared: z.boolean().default(false),
  language: Language.optional(),
  timeZone: z.string().max(60).optional(),
});
const Mailbox = z.email().max(254);

const Spoken = z.object({ language: Language });
const Shown = z.object({
  id: z.string(),
  service: z.enum(SERVICES),
  shared: z.boolean(),
  language: Language,
  label: z.string().nullish(),
  status: z.string(),
  sentAt: z.iso.datetime().optional(),
});
const Listed = z.object({
  services: z.array(z.enum(SERVICES)),
  most: z.int(),
  destinations: z.array(Shown),
  calendar: z.boolean(),
});
const Added = Shown.extend({
  connect: z.object({ link: z.string(), command: z.string(), bot: z.string() }).optional(),
});

const LIST = described(ANSWERERS, "Lists where the seat's notices go", { answers: { 200: Listed } });
const ADD = described(ANSWERERS, "Adds a destination for notices", { body: Asked, answers: { 201: Added } });
const TRANSLATE = described(ANSWERERS, "Changes a destination's language", { body: Spoken, answers: { 200: Shown } });
const REMOVE = described(ANSWERERS, "Removes a destination", { answers: { 200: Nothing } });
const TEST = described(ANSWERERS, "Sends a test, and starts a stopped destination again", {
  answers: { 202: Nothing },
});

interface Post {
  readonly host: HostSettings;
  readonly carriers: Carriers;
  readonly bot?: Bot;
}

export function destinationRoutes(api: FastifyInstance, services: Services, { host, carriers, bot }: Post): void {
  const { store, referee, now } = services;
  const tests = new LRUCache<string, string[]>({ max: 10_000 });

  /** A seat's own, from whichever of its links they were added. The organiser also has the shared ones. */
  async function own(request: FastifyRequest): Promise<Destination[]> {
    const [game, seat] = [gameIdOf(request), seatKey(holderOf(request))];
    const links = (await store.links.list(game)).filter(({ bearer }) => seatKey(bearer) === seat);
    const mine = ({ link }: Destination) =>
      link === null ? seat === "organiser" : links.some(({ hash }) => hash === link);
    return (await store.notices.list(game)).filter(mine);
  }

  async function named(request: FastifyRequest): Promise<Destination> {
    const found = (await own(request)).find(({ id }) => id === (request.params as { destination: string }).destination);
    if (!found) throw new Denied(404, "not-found");
    return found;
  }

  function countTest(request: FastifyRequest): void {
    const key = `${gameIdOf(request)} ${seatKey(holderOf(request))}`;
    const recent = (tests.get(key) ?? []).filter((at) => at > later(now(), -60 * 60_000));
    if (recent.length >= TESTS_AN_HOUR) throw new Denied(429, "too-many-tests", { most: TESTS_AN_HOUR });
    tests.set(key, [...recent, now()]);
  }

  function addressOf(service: Service, typed: string): string | null {
    if (service === "telegram") return null;
    const address = service === "discord" ? readWebhook(typed, host.webhookOrigins) : Mailbox.safeParse(typed).data;
    if (address !== undefined) return address;
    throw service === "discord" ? malformed("", "not-a-webhook") : malformed("", "not-a-mailbox");
  }

  api.get("/games/:id/notices", LIST, async (request) => ({
    services: SERVICES.filter((service) => carriers[service]),
    most: MOST_DESTINATIONS,
    destinations: (await own(request)).map((destination) => describe(destination, now())),
    calendar:
      (await store.notices.calendar({ game: gameIdOf(request), link: known(request.link, "link").hash })) !== undefined,
  }));

  api.post("/games/:id/notices", ADD, async (request, reply) => {
    const { service, shared, timeZone, language = speakerFor(request).language, ...asked } = read(Asked, request.body);
    const [id, holder] = [gameIdOf(request), holderOf(request)];
    if (shared && holder.role !== "organiser") throw new Denied(403, "not-yours");
    if ((await referee.read(id)).stored.demo) throw new Denied(403, "not-in-a-demo");
    if (!carriers[service]) throw new Refused(refuse("service-off"));
    const address = addressOf(service, asked.address);
    const code = address === null ? newToken() : undefined;
    const botName = code && (await bot?.name());
    if (code && !botName) throw new Refused(refuse("bot-unreachable"));

    const added = await referee.betweenChanges(id, async ({ game }) => {
      const alike = (await own(request)).filter(({ link }) => (link === null) === shared);
      if (address !== null && alike.some((each) => each.address === address))
        throw new Refused(refuse("destination-known"));
      if (alike.length >= MOST_DESTINATIONS)
        throw new Refused(refuse("too-many-destinations", { most: MOST_DESTINATIONS }));
      countTest(request);
      const at = now();
      const destination: Destination = {
        id: newId(),
        game: id,
        link: shared ? null : known(request.link, "link").hash,
        service,
        address,
        code_hash: code ? hashOf(code) : null,
        language,
        time_zone: isTimeZone(timeZone) ? timeZone : null,
        seen: game.version,
        failures: 0,
        trouble: null,
        stopped: 0,
        wait_until: at,
        busy_until: at,
        sent_at: null,
        made_at: at,
      };
      await store.notices.add(
        destination,
        rowsOf(destination.id, game.version, firstTopics(game, shared ? SHARED : holder)),
      );
      return destination;
    });
    const connect = code && {
      link: `https://t.me/${botName}?${shared ? "startgroup" : "start"}=${code}`,
      command: `/start@${botName} ${code}`,
      bot: `@${botName}`,
    };
    return reply.status(201).send({ ...describe(added, now()), connect });
  });

  api.put("/games/:id/notices/:destination", TRANSLATE, async (request) => {
    const { language } = read(Spoken, request.body);
    const destination = await named(request);
    await store.notices.update(destination.id, { language });
    return describe({ ...destination, language }, now());
  });

  api.delete("/games/:id/notices/:destination", REMOVE, async (request) => {
    await store.notices.remove((await named(request)).id);
    return {};
  });

  // It also starts a stopped destination again, and cuts a retry's wait short, though not a service's own.
  api.post("/games/:id/notices/:destination/test", TEST, async (request, reply) => {
    const destination = await named(request);
    const { id, stopped } = destination;
    countTest(request);
    const { game } = await referee.read(destination.game);
    const topics = firstTopics(game, known(await readerOf(store, destination), "reader"));
    await store.notices.enqueue(rowsOf(id, game.version, stopped ? topics : topics.slice(0, 1)));
    await store.notices.update(id, { stopped: 0, failures: 0, trouble: null, sent_at: null, wait_until: now() });
    return reply.status(202).send({});
  });
}

/** Enough to tell it from the others. Whoever has a webhook can post with it, so not even its owner is shown it again. */
function describe({ id, service, link, language, address, trouble, sent_at, made_at }: Destination, now: string) {
  const connecting = later(made_at, CODE_LASTS_MS) > now ? "connecting" : "expired";
  const status = address === null ? connecting : (trouble ?? (sent_at ? "working" : "sending"));
  const label =
    service === "email" ? address : service === "discord" ? address?.match(/webhooks\/\d*(\d{4})\//)?.[1] : undefined;
  return { id, service, shared: link === null, language, label, status, sentAt: sent_at ?? undefined };
}
