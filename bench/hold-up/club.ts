import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { Agent, request, type IncomingMessage } from "node:http";
import { startNode } from "../load/process.ts";

export const HOST_KEY = randomUUID();

export interface Answer {
  json<Body>(): Body;
  bytes(): Buffer;
}

export interface Club {
  /** Throws unless the answer has a status below 300, or the one that is `expected`. */
  ask(route: string, token?: string, body?: object, expected?: number): Promise<Answer>;
  readonly port: number;
  stop(): Promise<void>;
}

export const encoded = (body: object): Buffer => (Buffer.isBuffer(body) ? body : Buffer.from(JSON.stringify(body)));

/** The built command, with the rate limit lifted and notices allowed to go to one origin. */
export async function openClub(data: string, webhooks: string): Promise<Club> {
  const { port, stop } = await startNode(["dist/cli.js", "serve", "--port", "0", "--data", data], {
    WARROOM_HOST_KEY: HOST_KEY,
    WARROOM_RATE_LIMIT: "off",
    WARROOM_WEBHOOK_ORIGINS: webhooks,
  });
  return { port, stop, ask: askerAt(port) };
}

export function askerAt(port: number): Club["ask"] {
  const agent = new Agent({ keepAlive: true });
  return async (route, token, body, expected) => {
    const [method, path] = route.split(" ");
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    const sent = request(`http://127.0.0.1:${port}/api${path}`, { method, headers, agent }).end(body && encoded(body));
    const [answer] = (await once(sent, "response")) as [IncomingMessage];
    const parts: Buffer[] = await answer.toArray();
    const bytes = () => Buffer.concat(parts);
    const { statusCode: status = 0 } = answer;
    if (status >= 300 && status !== expected) throw new Error(`${route}: ${status} ${bytes()}`);
    return { bytes, json: () => JSON.parse(bytes().toString()) };
  };
}
