import type { Seal } from "../engine/secret-dice.ts";

/** One return of a game from a backup. */
export interface Restore {
  /** When the backup was made, and the last entry that it had. */
  readonly madeAt: string;
  readonly version: number;
  /** The secret of the dice until then. Later play may have given it away, so it rolls no more. */
  readonly secret: string;
  /** The hashes that players may have saved in the play that was undone. */
  readonly lost: readonly string[];
  /** The highest version that any undone play came to, if that is known. */
  readonly reached?: number;
  /** For a game that came back alone, the milliseconds that its deadlines are owed. */
  readonly timeLost?: number;
  /** How late the links are known to be right. */
  readonly linksAt: string;
  /** When links came back with no way to tell whether they had been replaced. */
  readonly doubtedAt?: string;
}

/** Where a game has come from, as the column `imported` has it. */
export interface Origins {
  /** The version at which an export came in, and the seals that prove the rolls made before that. */
  readonly imported?: { readonly version: number; readonly seals: readonly Seal[] };
  /** Oldest first. */
  readonly restores?: readonly Restore[];
}

export function readOrigins(text: string | null): Origins {
  const { restores, ...imported } = JSON.parse(text ?? "{}");
  return { imported: "version" in imported ? imported : undefined, restores };
}

export function originsText({ imported, restores }: Origins): string | null {
  return imported || restores ? JSON.stringify({ ...imported, restores }) : null;
}
