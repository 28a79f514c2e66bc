import type { FastifyInstance } from "fastify";
import { z } from "zod";
import { read } from "../../engine/malformed.ts";
import { SealSchema } from "../../record/record.ts";
import { gameIdOf, ORGANISER, VIEWERS } from "../access.ts";
import { answerChange } from "../change.ts";
import { clubChange } from "../moves.ts";
import { described, describedChange } from "../openapi/described.ts";
import { sealsOf } from "../seals.ts";
import type { Services } from "../services.ts";

const DiceBody = z.object({ tableDice: z.boolean() });

const SEALS = described(VIEWERS, "Gives the hashes and revealed secrets that prove the dice", {
  answers: { 200: z.object({ seals: z.array(SealSchema) }) },
});
const CHOOSE = describedChange(ORGANISER, "Chooses between the server's dice and real ones", DiceBody);

export function diceRoutes(api: FastifyInstance, { referee }: Services): void {
  api.get("/games/:id/dice", SEALS, async (request) => ({ seals: sealsOf(await referee.read(gameIdOf(request))) }));

  api.put("/games/:id/dice", CHOOSE, async (request) => {
    const { tableDice } = read(DiceBody, request.body);
    return answerChange(referee, request, ["dice", tableDice], () =>
      clubChange("choose-dice", { type: "club/dice-chosen", tableDice }),
    );
  });
}
