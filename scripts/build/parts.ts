import { resolve, sep } from "node:path";
import { known } from "../../src/engine/known.ts";
import { messagesNamed } from "./named-messages.ts";
import { readSourceFile } from "./source-file.ts";

const WEB = resolve("src/web") + sep;
export const ENTRY = resolve(WEB, "main.tsx");
export const LOADER = resolve(WEB, "app/catalogue.ts");

/** Code that is loaded in one go: the entry or a lazily loaded file, with all that it imports. */
interface Piece {
  readonly named: ReadonlySet<string>;
  readonly loads: readonly string[];
}

export function isPage(path: string): boolean {
  return path.startsWith(WEB) && path !== LOADER;
}

/** For each piece, the keys that it names, less those that have come by then on every way to it. */
export function partsOf(keys: readonly string[]): Map<string, string[]> {
  const pieces = piecesOf(keys);
  const before = new Map([[ENTRY, new Set<string>()]]);
  const queue = [ENTRY];
  for (const path of queue) {
    const { named, loads } = known(pieces.get(path), path);
    const here = new Set([...(before.get(path) ?? []), ...named]);
    for (const next of loads) {
      const sure = new Set([...(before.get(next) ?? here)].filter((key) => here.has(key)));
      if (sure.size !== before.get(next)?.size) queue.push(next);
      before.set(next, sure);
    }
  }
  return new Map(
    [...pieces].map(([path, { named }]) => [path, keys.filter((key) => named.has(key) && !before.get(path)?.has(key))]),
  );
}

function piecesOf(keys: readonly string[]): Map<string, Piece> {
  const fileAt = once(readSourceFile);
  const namedIn = once((path) => messagesNamed(fileAt(path), keys));
  const pieces = new Map<string, Piece>();
  const starts = new Set([ENTRY]);
  for (const start of starts) {
    const together = new Set([start]);
    const loads: string[] = [];
    for (const path of together) {
      const { needs, lazy } = fileAt(path);
      const later = path === LOADER ? [] : lazy.map((each) => each.path);
      for (const each of isPage(path) ? needs : [...needs, ...later]) together.add(each);
      if (isPage(path)) loads.push(...later);
    }
    for (const each of loads) starts.add(each);
    pieces.set(start, { named: new Set([...together].flatMap(namedIn)), loads });
  }
  return pieces;
}

function once<Result>(work: (path: string) => Result): (path: string) => Result {
  const done = new Map<string, Result>();
  return (path) => done.get(path) ?? known(done.set(path, work(path)).get(path), path);
}
