import { z } from "zod";
import { BOT_BATTLES, BOT_KINDS } from "./bots-seated.ts";
import { Count, Id } from "../engine/schemas.ts";

export const BotTermsSchema = z.object({
  kind: z.enum(BOT_KINDS).default("good"),
  battles: z.enum(BOT_BATTLES).default("played"),
  /** Who brings its army to the table. With none, whoever is free does. */
  volunteer: Id.optional(),
});
export type BotTerms = z.infer<typeof BotTermsSchema>;

export const BotFactSchema = z.object({
  type: z.literal("club/bot-seated"),
  player: Id,
  /** Set for a stand-in, who plays this round only. */
  round: Count.optional(),
  /** Null gives the seat back. */
  bot: BotTermsSchema.nullable(),
});
export type BotFact = z.infer<typeof BotFactSchema>;

/** The seats that a record gives to bots, by a `bot` beside the player's `id`. */
export const RecordBotsSchema = z
  .object({ players: z.array(z.object({ id: Id, bot: z.enum(BOT_KINDS).optional() })) })
  .transform(({ players }) =>
    players.flatMap(({ id, bot }): BotFact[] =>
      bot ? [{ type: "club/bot-seated", player: id, bot: BotTermsSchema.parse({ kind: bot }) }] : [],
    ),
  );
