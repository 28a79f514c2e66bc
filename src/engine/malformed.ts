import type { z } from "zod";
import { causedBy, type Phrase, type ProblemCode, type Values } from "./phrase.ts";

/** A fault in untrusted data. The cause's message is `problem.<code>`. */
export interface Problem {
  /** A path such as `players[2].start`, or empty for the whole. */
  readonly place: string;
  readonly cause: Phrase;
  /** In a file that people write by hand. */
  readonly line?: number;
  /** What a mistyped word most likely stands for. */
  readonly meant?: string;
}

export class Malformed extends Error {
  constructor(readonly problems: readonly Problem[]) {
    super(problems.map(({ place, cause }) => `${place}: ${cause.code}`).join("; "));
  }
}

export function malformed(place: string, code: ProblemCode, values?: Values): Malformed {
  return new Malformed([{ place, cause: causedBy(code, values) }]);
}

const PROBLEMS_SHOWN = 5;
const LONGEST_QUOTE = 60;

/** zod adds `async` to a copy of this, which is slow in Node 20 unless it is there already. */
const HOW = { reportInput: true, async: false };

/** Untrusted data becomes typed data here, or a {@link Malformed} is thrown. */
export function read<Schema extends z.ZodType>(
  schema: Schema,
  given: unknown,
  at: PropertyKey[] = [],
): z.output<Schema> {
  const result = schema.safeParse(given, HOW);
  if (result.success) return result.data;
  const issues = result.error.issues.slice(0, PROBLEMS_SHOWN);
  throw new Malformed(issues.map((issue) => problemOf(issue, at)));
}

function problemOf(issue: z.core.$ZodIssue, at: PropertyKey[]): Problem {
  const path = [...at, ...issue.path];
  const [inner] = faultsWithin(issue);
  return inner ? problemOf(inner, path) : { place: placeOf(path), cause: causeOf(issue) };
}

/** Of several allowed forms, the one whose type fits is the one that was meant. */
export function faultsWithin(issue: z.core.$ZodIssue): z.core.$ZodIssue[] {
  if (issue.code !== "invalid_union") return [];
  const fits = ({ code, path, input }: z.core.$ZodIssue) =>
    path.length > 0 || (code !== "invalid_type" && (code !== "invalid_value" || typeof input !== "object"));
  return issue.errors.find(([first]) => first && fits(first)) ?? issue.errors[0] ?? [];
}

export function placeOf(path: readonly PropertyKey[]): string {
  const steps = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${clip(String(step))}`));
  return steps.join("").replace(/^\./, "");
}

export function causeOf(issue: z.core.$ZodIssue): Phrase {
  switch (issue.code) {
    case "invalid_type":
      if (issue.input === undefined) return causedBy("missing");
      return causedBy("wrong-type", { expected: issue.expected, found: quote(issue.input) });
    case "invalid_value":
      return notOneOf(issue.input, issue.values);
    case "invalid_union": {
      const given = (issue.input as Record<string, unknown>)[issue.discriminator ?? ""];
      return notOneOf(given, "options" in issue ? (issue.options ?? []) : []);
    }
    case "unrecognized_keys":
      return causedBy("unknown-field", { value: clip(issue.keys.join(", ")) });
    case "too_big":
      return causedBy("too-big", { kind: issue.origin, most: Number(issue.maximum) });
    case "too_small":
      return causedBy("too-small", { kind: issue.origin, least: Number(issue.minimum) });
    case "custom":
      return issue.params as Phrase;
    default:
      return causedBy("bad-value", { found: quote(issue.input) });
  }
}

function notOneOf(given: unknown, allowed: readonly unknown[]): Phrase {
  if (given === undefined) return causedBy("missing");
  return causedBy("not-one-of", { found: quote(given), allowed: allowed.join(", ") });
}

function quote(given: unknown): string {
  if (Array.isArray(given)) return "[…]";
  if (typeof given === "object" && given !== null) return "{…}";
  return typeof given === "string" ? `"${clip(given)}"` : String(given);
}

/** What the user wrote, kept short and on one line. */
export function clip(words: string): string {
  const short = words.length > LONGEST_QUOTE ? `${words.slice(0, LONGEST_QUOTE)}…` : words;
  return short.replace(/\p{Cc}/gu, " ");
}
