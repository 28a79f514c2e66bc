import type { z } from "zod";
import type { JsonSchema } from "../engine/json-schema.ts";
import { own } from "../engine/known.ts";
import { causeOf, clip, faultsWithin, Malformed, placeOf, type Problem } from "../engine/malformed.ts";
import { nearest } from "../engine/nearest.ts";
import { causedBy } from "../engine/phrase.ts";
import type { Stray } from "../rules/campaign/references.ts";
import { formAt, isTable, isText, settingsIn, HeadSchema, type Table } from "./forms.ts";
import { PACK_LIMITS } from "./limits.ts";

type Lines = ReadonlyMap<string, number>;

interface Fault extends Problem {
  /** The place that a mistyped setting was meant for, which is then not missing as well. */
  readonly inPlaceOf?: string;
}

/** Every issue of a schema as a problem, with a guess at what each typo was meant to be. */
export function shapeProblems(issues: readonly z.core.$ZodIssue[], form?: JsonSchema, base: Table = {}): Problem[] {
  let guesses = PACK_LIMITS.problems;
  const guess = (word: unknown, known: readonly unknown[]) =>
    typeof word === "string" && guesses-- > 0 ? nearest(word, known.map(String)) : undefined;

  function faultsOf(issue: z.core.$ZodIssue, at: PropertyKey[]): Fault[] {
    const path = [...at, ...issue.path];
    const within = faultsWithin(issue);
    if (within.length > 0) return within.flatMap((inner) => faultsOf(inner, path));
    if (issue.code === "unrecognized_keys") {
      const here = path.reduce(formAt, form);
      const settings = [...settingsIn(here), ...(path.length === 0 ? Object.keys(HeadSchema.shape) : [])];
      return issue.keys.map((key) => {
        const place = placeOf([...path, key]);
        if (issue.input?.[key] === null && (isText(here) || key.includes(" ")))
          return { place, cause: causedBy("pack-stray-words", { value: clip(key) }) };
        const meant = guess(key, settings);
        const cause = causedBy("unknown-field", { value: clip(key) });
        return { place, cause, meant, inPlaceOf: meant && placeOf([...path, meant]) };
      });
    }
    const place = placeOf(path);
    if (issue.input === null) return [{ place, cause: causedBy("pack-left-empty") }];
    const [table = "", id = "", field = ""] = path.map(String);
    const shipped = own(base, table);
    if (issue.input === undefined && path.length === 3 && isTable(shipped) && !Object.hasOwn(shipped, id))
      return [{ place, cause: causedBy("pack-new-entry", { value: field }), meant: guess(id, Object.keys(shipped)) }];
    return [{ place, cause: causeOf(issue), meant: "values" in issue ? guess(issue.input, issue.values) : undefined }];
  }

  const faults = issues.flatMap((issue) => faultsOf(issue, []));
  const mistyped = new Set(faults.map(({ inPlaceOf }) => inPlaceOf));
  return faults
    .filter(({ place, cause }) => !(mistyped.has(place) && ["missing", "pack-new-entry"].includes(cause.code)))
    .map(({ place, cause, meant }) => ({ place, cause, meant }));
}

/** An id that the file did not write itself has gone astray because the file took its entry out. */
export function strayProblems(strays: readonly Stray[], lines: Lines, base: Table): Problem[] {
  return strays.map(({ path, id, table, allowed }, at) => {
    const place = placeOf(path);
    const shipped = own(base, table);
    const written = lines.has(place) || !isTable(shipped) || !Object.hasOwn(shipped, id);
    if (!written) return { place: placeOf([table, id]), cause: causedBy("pack-still-named", { value: id, by: place }) };
    const meant = at < PACK_LIMITS.problems ? nearest(id, allowed) : undefined;
    return { place, cause: causedBy("pack-not-in-table", { value: clip(id), table }), meant };
  });
}

/** In the file's order. A place that the file does not have takes the line of the nearest part that it does. */
export function onTheirLines(problems: readonly Problem[], lines: Lines): Malformed {
  function lineOf(place: string): number {
    const above = place.slice(0, Math.max(place.lastIndexOf("."), place.lastIndexOf("["), 0));
    return lines.get(place) ?? lineOf(above);
  }
  const placed = problems.map((problem) => ({ ...problem, line: problem.line ?? lineOf(problem.place) }));
  const shown: Problem[] = placed.sort((one, other) => one.line - other.line).slice(0, PACK_LIMITS.problems);
  const count = placed.length - shown.length;
  return new Malformed(count > 0 ? [...shown, { place: "", cause: causedBy("more-problems", { count }) }] : shown);
}
