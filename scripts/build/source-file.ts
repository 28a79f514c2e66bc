import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { parseSync, Visitor } from "vite";

export interface LazyImport {
  readonly path: string;
  readonly start: number;
  readonly end: number;
}

export interface SourceFile {
  /** What comes with it: its imports, and the workers that it starts. */
  readonly needs: readonly string[];
  readonly lazy: readonly LazyImport[];
  readonly strings: readonly string[];
  /** The fixed pieces of each template. */
  readonly templates: readonly (readonly string[])[];
}

/** What one of our own TypeScript files loads, and the strings in it. */
export function readSourceFile(path: string, code = readFileSync(path, "utf8")): SourceFile {
  const file = {
    needs: [] as string[],
    lazy: [] as LazyImport[],
    strings: [] as string[],
    templates: [] as string[][],
  };
  const ours = (name: unknown) =>
    typeof name === "string" && /^\..*\.tsx?$/.test(name) ? [resolve(dirname(path), name)] : [];
  new Visitor({
    ImportDeclaration: ({ source, importKind }) =>
      void (importKind === "type" || file.needs.push(...ours(source.value))),
    ExportNamedDeclaration: ({ source, exportKind }) =>
      void (exportKind === "type" || file.needs.push(...ours(source?.value))),
    ExportAllDeclaration: ({ source }) => void file.needs.push(...ours(source.value)),
    NewExpression({ arguments: [first] }) {
      if (first?.type === "Literal") file.needs.push(...ours(first.value));
    },
    ImportExpression({ source, start, end }) {
      if (source.type === "Literal") file.lazy.push(...ours(source.value).map((path) => ({ path, start, end })));
    },
    Literal: ({ value }) => void (typeof value === "string" && file.strings.push(value)),
    TemplateLiteral: ({ quasis }) => void file.templates.push(quasis.map(({ value }) => value.raw)),
  }).visit(parseSync(path, code).program);
  return file;
}
