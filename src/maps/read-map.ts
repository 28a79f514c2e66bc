import { z } from "zod";
import { LIMITS } from "../engine/limits.ts";
import { malformed, read } from "../engine/malformed.ts";
import { Id, listOf } from "../engine/schemas.ts";
import { parseJsonFile } from "../files/json.ts";
import { tooLarge } from "../files/limits.ts";
import { decodeText } from "../files/text.ts";
import { parseXml } from "../files/xml.ts";
import { MAP_LIMITS } from "./limits.ts";
import { type MapFile, MapFileSchema, withStarts } from "./map-file.ts";
import { readTiled } from "./tiled/read-tiled.ts";
import { tmxAsJson } from "./tiled/tmx.ts";

const RecordSchema = z.object({
  map: MapFileSchema,
  players: listOf(z.object({ start: Id.optional() }), LIMITS.players).default([]),
});
const PICTURE = /^(?:.PNG|\xff\xd8\xff|GIF8|RIFF)/;
const ARCHIVES = ["PK\x03\x04", "\x1f\x8b", "Rar!", "7z\xbc\xaf"];

/** Reads a Tiled hexagonal map, a map that Warroom saved, or a whole record, going by its content and not its name. */
export function readMapFile(bytes: Uint8Array): MapFile {
  if (bytes.length > MAP_LIMITS.fileBytes) throw tooLarge(MAP_LIMITS.fileBytes);
  const signature = String.fromCharCode(...bytes.subarray(0, 4));
  if (PICTURE.test(signature)) throw malformed("", "map-is-picture");
  if (ARCHIVES.some((start) => signature.startsWith(start))) throw malformed("", "map-is-archive");
  const text = decodeText(bytes);
  if (text.trimStart().startsWith("<")) return readTiled(tmxAsJson(parseXml(text)));
  // JSON with a comment above it is better told of its first wrong character.
  if (text.trim() !== "" && !text.includes("{")) throw malformed("", "not-a-map");

  const given = parseJsonFile(text, MAP_LIMITS.jsonParts);
  const has = (field: string) => typeof given === "object" && given !== null && field in given;
  if (has("territories")) return read(MapFileSchema, given);
  if (has("layers")) return readTiled(given);
  if (has("map")) return mapOfRecord(given);
  throw malformed("", has("tilecount") ? "map-is-tileset" : "not-a-map");
}

function mapOfRecord(record: unknown): MapFile {
  const { map, players } = read(RecordSchema, record);
  const starts = players.map(({ start }) => start);
  return withStarts(map, starts);
}
