import { z } from "zod";
import { GameSummary } from "./answers.ts";

/** A game as one backup has it. */
export const Copy = z.object({
  file: z.string().max(300),
  madeAt: z.iso.datetime(),
  version: z.int(),
  /** That of its last entry. */
  round: z.int(),
  /** Its log cannot be read to the end. */
  damaged: z.boolean(),
});
export type Copy = z.infer<typeof Copy>;

/** What the host can bring back. */
export const HostBackups = z.object({
  folder: z.string().optional(),
  /** Each with its copies, newest first. One that is `gone` is in the backups alone. */
  games: z.array(GameSummary.extend({ gone: z.boolean(), copies: z.array(Copy) })),
  /** The games that were lately restored with links that may have been replaced since their backup. */
  doubted: z.array(z.string()),
});
export type HostBackups = z.infer<typeof HostBackups>;
