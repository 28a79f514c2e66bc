import { z } from "zod";
import { LinkHolderSchema, type LinkHolder } from "../club/facts.ts";
import type { Effect } from "../engine/rejudge.ts";
import type { RuleTypes, Position, Standing } from "../engine/rule-set.ts";
import { Id, SeatSchema } from "../engine/schemas.ts";

// What the server answers and the web app reads, besides a snapshot and log entries. A schema describes its route in
// the OpenAPI document and gives both ends their type. The pages import only the types, which keeps zod out of them.

export const Token = z.string().describe("Shown only this once.");

export const NewGame = z
  .object({
    id: Id,
    tokens: z.object({ organiser: Token, spectator: Token, players: z.record(Id, Token) }),
    warning: z.string().optional(),
  })
  .meta({ id: "NewGame" });
export type NewGame = z.infer<typeof NewGame>;

/** What a viewer needs only once. */
export interface About {
  readonly rules: string;
  readonly title?: string;
  readonly setup: RuleTypes["setup"];
  readonly viewer: LinkHolder;
  readonly demo: boolean;
  /** What links start with, if the host has set it. */
  readonly address?: string;
}

export const GameSummary = z.object({
  id: z.string(),
  rules: z.string(),
  title: z.string().optional(),
  createdAt: z.iso.datetime(),
});
export type GameSummary = z.infer<typeof GameSummary>;

export const HostPage = z.object({
  /** Newest first. The newest few also say how far they have got. */
  games: z.array(GameSummary.extend({ round: z.int().optional(), phase: z.string().optional() })),
  address: z.string().optional(),
  /** The address was given when the server started. */
  addressFixed: z.boolean(),
});
export type HostPage = z.infer<typeof HostPage>;

export const LinkSummary = z.object({
  id: z.string(),
  holder: LinkHolderSchema,
  madeAt: z.iso.datetime(),
  /** It is the one that asked. */
  current: z.boolean(),
});
export type LinkSummary = z.infer<typeof LinkSummary>;

export interface AmendmentPreview {
  /** For `If-Match`, so that what is confirmed is what was seen. */
  readonly version: number;
  /** The amended action first. */
  readonly effects: readonly Effect[];
  /** It stops at a roll that has not been made. */
  readonly needsRoll: boolean;
  /** It takes away sealed actions, or stops short of showing them. */
  readonly hasSealed: boolean;
  /** How many more actions come after such a stop, any of which may fall. */
  readonly mayFall: number;
  /** A result falls, or may. */
  readonly undoesGames: boolean;
  readonly before: Position;
  /** Left out after a stop. */
  readonly after?: Position;
  /** After a stop: the game just after the amended action, as it was and as it would be. */
  readonly then?: { readonly before: Position; readonly after?: Position };
}

/** The standings if the campaign were finished now. */
export interface Provisional {
  readonly version: number;
  readonly standings: readonly Standing[];
  /** False when orders or rolls are still to come. */
  readonly certain: boolean;
}

export const Launch = z.object({
  title: z.string().optional(),
  seats: z.array(SeatSchema.extend({ claimed: z.boolean() })),
});
export type Launch = z.infer<typeof Launch>;
