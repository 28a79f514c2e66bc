import { basename, resolve } from "node:path";
import { normalizePath, runnerImport, type Plugin } from "vite";
import { LANGUAGES } from "../../src/engine/text.ts";
import { ENTRY, isPage, LOADER, partsOf } from "./parts.ts";
import { readSourceFile } from "./source-file.ts";

const PART = /^\0?messages:(\d+)\/.*\.(\w+)$/;

/** Has the entry, and each `import()` in the pages, bring the messages that its code names. */
export function messageParts(): Plugin {
  const catalogues = new Map<string, Record<string, string>>();
  let parts: [path: string, keys: string[]][] = [];

  function loadersOf(path: string): string {
    const index = parts.findIndex(([each, keys]) => each === path && keys.length > 0);
    const name = `messages:${index}/${basename(path).split(".")[0]}`;
    const loaders = LANGUAGES.map((language) => `${language}: () => import("${name}.${language}")`);
    return index < 0 ? "undefined" : `{ ${loaders.join()} }`;
  }

  return {
    name: "message-parts",
    enforce: "pre",
    async buildStart() {
      for (const language of LANGUAGES) {
        const index = resolve(`src/messages/${language}/index.ts`);
        const { module } = await runnerImport<Record<string, Record<string, string>>>(index);
        catalogues.set(language, module[language] ?? {});
      }
      parts = [...partsOf(Object.keys(catalogues.get("en") ?? {}))];
    },
    resolveId: { filter: { id: PART }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: PART },
      handler(id) {
        const [, index, language = ""] = PART.exec(id) ?? [];
        const messages = parts[Number(index)]?.[1].map((key) => [key, catalogues.get(language)?.[key]]) ?? [];
        return `export default ${JSON.stringify(Object.fromEntries(messages))}`;
      },
    },
    transform: {
      filter: { id: /\.tsx?$/, code: /import\(|createRoot\(/ },
      handler(code, id) {
        const path = resolve(id);
        if (!isPage(path)) return undefined;
        const wrapped = readSourceFile(path, code).lazy.reduceRight(
          (text, { path, start, end }) =>
            `${text.slice(0, start)}withMessages(${text.slice(start, end)}, ${loadersOf(path)})${text.slice(end)}`,
          code,
        );
        const start = path === ENTRY ? `startWith(${loadersOf(ENTRY)});` : "";
        return `import { startWith, withMessages } from ${JSON.stringify(normalizePath(LOADER))};${start}${wrapped}`;
      },
    },
  };
}
