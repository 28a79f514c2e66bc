import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { malformed } from "../engine/malformed.ts";

/** What Russian and western editors and spreadsheets save. Each one more makes a short file likelier to be misread. */
const ENCODINGS = ["utf-8", "utf-16", "utf-16le", "utf-16be", "windows-1251", "windows-1252"];

/** A file's text, with every line end as `\n`. The detector is large, so a page imports its readers only when needed. */
export function decodeText(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: Number.MAX_SAFE_INTEGER });
  if (!encoding) throw malformed("", "not-text");
  return iconv.decode(bytes, encoding).replace(/\r\n?/g, "\n");
}
