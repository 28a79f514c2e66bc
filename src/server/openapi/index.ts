import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { ANYONE } from "../access.ts";
import { paced } from "../paced.ts";
import type { Services } from "../services.ts";
import { described } from "./described.ts";
import { openApiDocument, type Route } from "./document.ts";
import schema from "../../../packs/pack.schema.json?raw";

declare module "fastify" {
  interface FastifyInstance {
    /** Every route but the web app's files. */
    routes: readonly Route[];
  }
}

/** Must come before any route. */
export function noteRoutes(server: FastifyInstance): void {
  const routes: Route[] = [];
  server.decorate("routes", routes);
  server.addHook("onRoute", ({ method, url, bodyLimit, config }) => {
    const methods = [method].flat().filter((each) => each !== "HEAD" && url !== "/*");
    for (const method of methods) routes.push({ method, url, bodyLimit, ...config });
  });
}

export function openApiRoutes(api: FastifyInstance, { registry }: Services): void {
  let document: Promise<string> | undefined;
  const answers = { 200: z.looseObject({ openapi: z.string() }) };
  api.get("/openapi.json", described(ANYONE, "This document", { answers }), async (_request, reply) =>
    reply
      .type("application/json")
      .send(await (document ??= paced(openApiDocument(api.routes, registry)).then(JSON.stringify))),
  );
}

const MEDIA_TYPE = "application/schema+json";
const SCHEMA = described(ANYONE, "Gives the JSON Schema of house rules", { answers: { 200: MEDIA_TYPE } });

export function packSchemaRoutes(api: FastifyInstance): void {
  api.get("/pack.schema.json", SCHEMA, (_request, reply) => reply.type(MEDIA_TYPE).send(schema));
}
