import type { z } from "zod";
import { own } from "../../engine/known.ts";
import { clip } from "../../engine/malformed.ts";
import { complain } from "../../engine/schemas.ts";

export type Path = readonly (string | number)[];

/** For each of a pack's tables, the places that hold its ids. `*` is every entry, and a last `#` every entry's key. */
export type References = Readonly<Record<string, readonly string[]>>;

/** An id that its table does not have. */
export interface Stray {
  readonly path: Path;
  readonly id: string;
  readonly table: string;
  readonly allowed: readonly string[];
}

/** It takes a pack of any shape, so that a file's wrong ids are found along with its other faults. */
export function straysIn(pack: Readonly<Record<string, unknown>>, references: References): Stray[] {
  return Object.entries(references).flatMap(([table, places]) => {
    const entries = pack[table];
    if (!isBranch(entries)) return [];
    const allowed = Object.keys(entries);
    return places
      .flatMap((place) => valuesAt(pack, place.split("."), []))
      .flatMap(([path, id]) =>
        typeof id === "string" && !Object.hasOwn(entries, id) ? [{ path, id, table, allowed }] : [],
      );
  });
}

export function checkReferences(pack: Record<string, unknown>, references: References, context: z.RefinementCtx): void {
  for (const { path, id, allowed } of straysIn(pack, references)) {
    complain(context, [...path], "not-one-of", { found: `"${clip(id)}"`, allowed: allowed.join(", ") });
  }
}

function valuesAt(data: unknown, [step, ...rest]: readonly string[], path: Path): [Path, unknown][] {
  if (step === undefined) return [[path, data]];
  if (!isBranch(data)) return [];
  if (step === "#") return Object.keys(data).map((key) => [[...path, key], key]);
  if (step !== "*") return valuesAt(own(data, step), rest, [...path, step]);
  return Object.entries(data).flatMap(([key, item]) =>
    valuesAt(item, rest, [...path, Array.isArray(data) ? Number(key) : key]),
  );
}

function isBranch(data: unknown): data is Record<string, unknown> {
  return typeof data === "object" && data !== null;
}
