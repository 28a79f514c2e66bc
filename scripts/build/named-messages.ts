import type { SourceFile } from "./source-file.ts";

/** The speaker and the narrator add these to a bare code. */
const ADDED = /^(problem|(\w+\.)?refusal)\./;
/** The narrator looks for a rule set's own word for a round. */
const ALWAYS = /^\w+\.round$/;

/** The keys that a file may ask for: each of its strings, and all that one of its templates could spell. */
export function messagesNamed({ strings, templates }: SourceFile, keys: readonly string[]): string[] {
  const said = new Set(strings);
  const patterns = templates
    .filter((pieces) => /^[\w.-]+$/.test(pieces.join("")) && /\w\.|\.\w/.test(pieces.join(" ")))
    .filter((pieces) => pieces.join("").replace(ADDED, "") !== "")
    .map((pieces) => new RegExp(`^${pieces.join("\0").replaceAll(".", "\\.").replaceAll("\0", ".*")}$`));
  return keys.filter(
    (key) =>
      said.has(key) || said.has(key.replace(ADDED, "")) || ALWAYS.test(key) || patterns.some((each) => each.test(key)),
  );
}
