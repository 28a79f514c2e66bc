import { parseJson } from "../engine/json.ts";
import { LIMITS } from "../engine/limits.ts";
import { parseRecord, type GameRecord } from "../record/record.ts";
import type { Speaker } from "../messages/speaker.ts";
import { RULE_SETS } from "../rules/registry.ts";
import { readFile } from "./read-file.ts";

export function readRecord(file: string, speaker: Speaker): Promise<GameRecord> {
  return readFile(file, LIMITS.recordBytes, speaker, (bytes) => parseRecord(parseJson(bytes), RULE_SETS));
}
