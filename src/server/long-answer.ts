import type { FastifyReply } from "fastify";
import { readableJson } from "../engine/json.ts";
import { paced } from "./paced.ts";
import { JSON_TYPE } from "./snapshot-json.ts";
import type { Work } from "../engine/work.ts";

/** Answers with JSON whose lists grow with a game's log: a line for each item, written while other requests go on. */
export async function sendLong(reply: FastifyReply, answer: object): Promise<FastifyReply> {
  return reply.type(JSON_TYPE).send(await paced(bytesOf(answer)));
}

function* bytesOf(answer: object): Work<Buffer> {
  const parts: Buffer[] = [];
  const write = (text: string) => void parts.push(Buffer.from(text));
  for (const [key, value] of Object.entries(answer)) {
    if (value === undefined) continue;
    write(`${parts.length === 0 ? "{" : ","}\n  ${JSON.stringify(key)}: `);
    if (Array.isArray(value) && value.length > 0) {
      for (const [at, item] of value.entries()) yield write(`${at === 0 ? "[" : ","}\n    ${JSON.stringify(item)}`);
      write("\n  ]");
    } else yield write(readableJson(value, "  "));
  }
  write("\n}\n");
  return Buffer.concat(parts);
}
