import type { GameSummary } from "./answers.ts";

/** A game as one backup has it. */
export interface Copy {
  readonly file: string;
  readonly madeAt: string;
  readonly version: number;
  /** That of its last entry. */
  readonly round: number;
  /** Its log cannot be read to the end. */
  readonly damaged: boolean;
}

/** What the host can bring back. */
export interface HostBackups {
  readonly folder?: string;
  /** Each with its copies, newest first. One that is `gone` is in the backups alone. */
  readonly games: readonly (GameSummary & { readonly gone: boolean; readonly copies: readonly Copy[] })[];
  /** The games that were lately restored with links that may have been replaced since their backup. */
  readonly doubted: readonly string[];
}
