import type { Effect } from "../engine/rejudge.ts";
import type { LinkHolder } from "../club/facts.ts";
import type { RuleTypes, Position, Standing } from "../engine/rule-set.ts";
import type { PlayerId, Seat } from "../engine/seat.ts";

// What the server answers and the web app reads, besides a snapshot and log entries.

export interface NewGame {
  readonly id: string;
  readonly tokens: {
    readonly organiser: string;
    readonly spectator: string;
    readonly players: Readonly<Record<PlayerId, string>>;
  };
  readonly warning?: string;
}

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

export interface GameSummary {
  readonly id: string;
  readonly rules: string;
  readonly title?: string;
  readonly createdAt: string;
}

export interface HostPage {
  /** Newest first. The newest few also say how far they have got. */
  readonly games: readonly (GameSummary & { readonly round?: number; readonly phase?: string })[];
  readonly address?: string;
  /** The address was given when the server started. */
  readonly addressFixed: boolean;
}

export interface LinkSummary {
  readonly id: string;
  readonly holder: LinkHolder;
  readonly madeAt: string;
  /** It is the one that asked. */
  readonly current: boolean;
}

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

export interface Launch {
  readonly title?: string;
  readonly seats: readonly (Seat & { readonly claimed: boolean })[];
}
