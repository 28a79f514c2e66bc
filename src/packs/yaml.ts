import {
  Composer,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
  type CST,
  type ParsedNode,
  type Scalar,
} from "yaml";
import { MEGABYTE } from "../engine/limits.ts";
import { clip, malformed, Malformed, placeOf, type Problem } from "../engine/malformed.ts";
import { causedBy } from "../engine/phrase.ts";
import type { Path } from "../rules/campaign/references.ts";
import { PACK_LIMITS } from "./limits.ts";

export interface Yaml {
  readonly data: unknown;
  /** The line of each place, as `placeOf` spells it. */
  readonly lines: ReadonlyMap<string, number>;
  /** Faults that leave the rest readable. */
  readonly problems: readonly Problem[];
}

/** A value with its colon, comma and spaces takes about this many of the lexer's pieces. */
const PIECES_A_VALUE = 5;

const tooMany = () => malformed("", "yaml-too-many-values", { most: PACK_LIMITS.values });

/** Throws `Malformed` on what is not one YAML document, or is past a limit. */
export function parseYaml(given: string): Yaml {
  // Text copied from a web page or a chat often has no-break spaces, and a code fence round it.
  const text = given
    .replace(/(?<=^|[:,{[-])[ \u00A0]+/gm, (spaces) => " ".repeat(spaces.length))
    .replace(/^```\w* *$/gm, "");
  const counter = new LineCounter();
  const end = text.trimEnd().length;
  const lineAt = (offset: number) => counter.linePos(Math.min(offset, end)).line;
  const documents = [...new Composer({ uniqueKeys: false }).compose(tokensOf(text, counter))];
  const [document, second] = documents.filter(
    ({ contents, errors }) => errors.length > 0 || (contents && !(isScalar(contents) && contents.value === null)),
  );
  if (!document?.contents) throw malformed("", "empty");
  // What follows a slip in the syntax is misread too, so only the first is worth telling.
  const [slip] = document.errors.toSorted((one, other) => one.pos[0] - other.pos[0]);
  if (slip) {
    const line = lineAt(openedBefore(document.contents, slip.pos[0], text) ?? slip.pos[0]);
    throw new Malformed([{ place: "", line, cause: causedBy("bad-yaml", { kind: slip.code }) }]);
  }
  if (second)
    throw new Malformed([{ place: "", line: lineAt(second.range[0]), cause: causedBy("yaml-two-documents") }]);
  return dataOf(document.contents, lineAt);
}

/** The library builds its tree by recursion, so depth is measured before it does. */
function* tokensOf(text: string, counter: LineCounter): Generator<CST.Token> {
  const parser = new Parser(counter.addNewLine);
  counter.addNewLine(0);
  let pieces = 0;
  for (const piece of new Lexer().lex(text)) {
    yield* parser.next(piece);
    // Its stack also holds the document and the value being read.
    if (parser.stack.length > PACK_LIMITS.depth + 2)
      throw malformed("", "nested-too-deep", { line: counter.lineStarts.length, most: PACK_LIMITS.depth });
    if (++pieces > PACK_LIMITS.values * PIECES_A_VALUE) throw tooMany();
  }
  yield* parser.end();
}

/** Where a quote or a bracket starts that is still open at `end`: the library notices it only there. */
function openedBefore(node: ParsedNode | null, end: number, text: string): number | undefined {
  if (!node?.range) return undefined;
  const parts = isMap(node) ? node.items.flatMap(({ key, value }) => [key, value]) : isSeq(node) ? node.items : [];
  const inner = parts.map((part) => openedBefore(part as ParsedNode, end, text)).find((start) => start !== undefined);
  return inner ?? (node.range[1] === end && /["'[{]/.test(text.charAt(node.range[0])) ? node.range[0] : undefined);
}

/** To YAML 1.000 is one, and to a Spanish club a thousand. Only a map has fractions. */
function scalarOf({ value, source }: Scalar.Parsed, path: Path): unknown {
  return path[0] !== "map" && /^[1-9]\d{0,2}\.\d{3}$/.test(source) ? source : value;
}

/** The library's own `toJS` keeps no lines, and takes quadratic time over aliases and repeated keys. */
function dataOf(root: ParsedNode, lineAt: (offset: number) => number): Yaml {
  const lines = new Map([["", lineAt(root.range[0])]]);
  const problems: Problem[] = [];
  const anchors = new Map<string, { value: unknown; size: number; length: number }>();
  let [size, length] = [0, 0];

  function valueOf(node: ParsedNode | null, path: Path): unknown {
    if (!node) return null;
    const before = { size, length };
    const known = isAlias(node) ? anchors.get(node.source) : undefined;
    size += known?.size ?? 1;
    length += known?.length ?? (isScalar(node) ? node.source.length : 0);
    if (size > PACK_LIMITS.values) throw tooMany();
    if (length > PACK_LIMITS.bytes) throw malformed("", "yaml-too-long", { most: PACK_LIMITS.bytes / MEGABYTE });
    if (isAlias(node)) {
      const cause = causedBy("yaml-no-anchor", { value: clip(node.source) });
      if (!known) throw new Malformed([{ place: placeOf(path), line: lineAt(node.range[0]), cause }]);
      return known.value;
    }
    const value = isScalar(node)
      ? scalarOf(node, path)
      : isMap(node)
        ? entriesOf(node.items, path)
        : node.items.map((item, at) => {
            // `!!pairs` and `!!omap` make a list of pairs, which no pack has a use for.
            if (!("range" in item)) return null;
            lines.set(placeOf([...path, at]), lineAt(item.range[0]));
            return valueOf(item, [...path, at]);
          });
    if (node.anchor) anchors.set(node.anchor, { value, size: size - before.size, length: length - before.length });
    return value;
  }

  function entriesOf(pairs: readonly { key: ParsedNode; value: ParsedNode | null }[], path: Path): object {
    const entries = new Map<string, unknown>();
    const merged: unknown[] = [];
    for (const { key: node, value } of pairs) {
      // As it is written, since ids such as 007 and true are valid.
      const key = isScalar(node) ? node.source : "?";
      length += key.length;
      const [place, line] = [placeOf([...path, key]), lineAt(node.range[0])];
      if (key === "<<") merged.unshift(valueOf(value, path));
      else if (entries.has(key)) {
        problems.push({ place, line, cause: causedBy("yaml-twice", { first: lines.get(place) ?? line }) });
      } else {
        lines.set(place, line);
        entries.set(key, valueOf(value, [...path, key]));
      }
    }
    const inherited = merged.flatMap((each) => [each].flat().reverse());
    const pairsOf = (each: unknown) => (typeof each === "object" && each ? Object.entries(each) : [["<<", each]]);
    return Object.fromEntries([...inherited.flatMap(pairsOf), ...entries]);
  }

  return { data: valueOf(root, []), lines, problems };
}
