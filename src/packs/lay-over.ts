import type { JsonSchema } from "../engine/json-schema.ts";
import { own } from "../engine/known.ts";
import { clip, placeOf, type Problem } from "../engine/malformed.ts";
import { nearest } from "../engine/nearest.ts";
import { causedBy } from "../engine/phrase.ts";
import type { Path } from "../rules/campaign/references.ts";
import { asMeant, formAt, isMerged, isTable, isText, type Table } from "./forms.ts";

export const REMOVE = "remove";

/** Lays a file's differences over a pack: tables merge, `remove` takes an entry out, and all else replaces. */
export function layOver(base: Table, differences: Table, whole: JsonSchema): { laid: Table; problems: Problem[] } {
  const problems: Problem[] = [];

  function lay(under: unknown, over: unknown, form: JsonSchema | undefined, path: Path): unknown {
    if (!form) return over;
    if (Array.isArray(over)) return over.map((item, at) => lay(undefined, item, formAt(form, at), [...path, at]));
    if (!isTable(over)) return asMeant(over, form);
    if (isText(form)) return wordsOver(under, over);
    const before = isMerged(form) && isTable(under) ? under : {};
    const entries = new Map(Object.entries(before));
    for (const [key, value] of Object.entries(over)) {
      if (value !== REMOVE) entries.set(key, lay(own(before, key), value, formAt(form, key), [...path, key]));
      else if (!entries.delete(key)) {
        const cause = causedBy("pack-nothing-to-remove", { value: clip(key) });
        problems.push({ place: placeOf([...path, key]), cause, meant: nearest(key, Object.keys(before)) });
      }
    }
    return Object.fromEntries(entries);
  }

  return { laid: lay(base, differences, whole, []) as Table, problems };
}

/**
 * New English is a new rule, whose old translations would tell other players the old one. Words with no English
 * mend a translation, or serve every language if there is nothing under them.
 */
function wordsOver(under: unknown, over: Table): Table {
  if ("en" in over) return over;
  const before = isTable(under) ? under : { en: under ?? over.es ?? over.ru };
  return { ...before, ...over };
}
