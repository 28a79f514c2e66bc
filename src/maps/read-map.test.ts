import fc from "fast-check";
import { zipSync } from "fflate";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { LIMITS, MEGABYTE } from "../engine/limits.ts";
import { Malformed } from "../engine/malformed.ts";
import { mutationsOf } from "../files/testing/mutations.ts";
import { en } from "../messages/en/index.ts";
import { MAP_LIMITS } from "./limits.ts";
import { readMapFile } from "./read-map.ts";
import { base64Of, bytesOf, cellsOf, faultOf, layerOf, tmj, tmx, zstdZeros } from "./testing/tiled.ts";

const ROWS = ["11.", "1.2", ".11"];
const named = (name) =>
  tmx(ROWS, { inside: `${layerOf(ROWS)}<objectgroup><object name="${name}" x="16" y="16"/></objectgroup>` });
const saved = (name) => JSON.stringify(readMapFile(bytesOf(named(name))), undefined, 1);
const packed = (compression, data = base64Of(cellsOf(ROWS), compression)) =>
  tmj(ROWS, { layer: { encoding: "base64", compression, data } });

test("what was read, once saved, reads the same", () => {
  expect(readMapFile(bytesOf(saved("Keep")))).toEqual(readMapFile(bytesOf(named("Keep"))));
});

test("a record gives its map, with its players' starts marked", () => {
  const record = { map: JSON.parse(saved("Keep")), players: [{ start: "B1" }, { start: "C3" }, {}] };
  const { territories } = readMapFile(bytesOf(JSON.stringify(record)));
  expect(territories.filter(({ start }) => start).map(({ id }) => id)).toEqual(["B1", "C3"]);
});

test.each([
  ["Пепелище на старой дороге", "win1251"],
  ["Пепелище", "utf16le"],
  ["Peñón del Águila", "utf16be"],
])("%s keeps its letters in %s, with or without a byte order mark", (name, encoding) => {
  for (const file of [named(name), saved(name)])
    for (const addBOM of [true, false]) {
      const bytes = iconv.encode(`\r\n${file.replaceAll("\n", "\r\n")}`, encoding, { addBOM });
      expect(readMapFile(bytes).territories[0].name).toBe(name);
    }
});

test.each([
  ["Пепелище", "windows-1251"],
  ["Peñón del Águila", "windows-1252"],
])("%s keeps its letters in a Tiled map that declares %s", (name, encoding) => {
  const file = named(name).replace(/^(<\?xml.*?\?>)?/, `<?xml version="1.0" encoding="${encoding}"?>`);
  expect(readMapFile(iconv.encode(file, encoding)).territories[0].name).toBe(name);
});

test.each([
  ["empty", bytesOf("")],
  ["not-a-map", bytesOf("<roster/>")],
  ["not-a-map", bytesOf("[1, 2]")],
  ["not-a-map", bytesOf("name,faction\nAnn,Orks\n")],
  ["bad-json", bytesOf(`// Our map\n${saved("Keep")}`)],
  ["map-is-tileset", bytesOf('<tileset name="Hexes"/>')],
  ["map-is-tileset", bytesOf('{ "tilecount": 4 }')],
  ["map-is-picture", Buffer.from("89504e470d0a1a0a", "hex")],
  ["map-is-archive", zipSync({ "town.tmx": new Uint8Array(8 * MEGABYTE) })],
  ["no-such-territory", bytesOf(saved("Keep").replace('"id": "B1"', '"id": "Z9"'))],
  ["bad-backdrop", bytesOf(saved("Keep").replace("{", '{"backdrop":{"image":"//club.test/map.png"},'))],
])("the wrong file is called by its name: %s", (code, bytes) => {
  expect(faultOf(bytes).code).toBe(code);
});

describe("limits", () => {
  const full = (width, height) => tmj(Array(height).fill("1".repeat(width)));
  const cell = (x) => ({ x, y: 0, width: 1, height: 1, data: [1] });

  test("the largest map is read, and one with a row more is refused", () => {
    expect(readMapFile(bytesOf(full(100, LIMITS.territories / 100))).territories).toHaveLength(LIMITS.territories);
    expect(faultOf(bytesOf(full(100, LIMITS.territories / 100 + 1))).code).toBe("too-many-hexes");
  });

  test.each(["zlib", "gzip"])("a %s layer that unpacks past its size is refused", (compression) => {
    const bomb = base64Of(new Uint32Array(4 * MEGABYTE), compression);
    expect(faultOf(bytesOf(packed(compression, bomb)))).toMatchObject({ code: "cell-count", kind: "more" });
  });

  test("so is a zstd layer of 8 GB", () => {
    const bomb = Buffer.from(zstdZeros(65_536)).toString("base64");
    expect(faultOf(bytesOf(packed("zstd", bomb)))).toMatchObject({ code: "cell-count", kind: "more" });
  });

  test.each([
    ["too-many-cells", tmj(ROWS, { layer: { width: 1e6, height: 1e6, encoding: "base64", data: "AAAA" } })],
    ["hexes-far-apart", tmj(ROWS, { layer: { chunks: [cell(0), cell(MAP_LIMITS.span)] } })],
    ["too-many", tmj(ROWS, { layer: { chunks: Array(MAP_LIMITS.parts + 1).fill(cell(0)) } })],
    ["xml-entities", tmx(ROWS).replace("<map", '<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><map')],
    ["nested-too-deep", tmx(ROWS, { inside: "<group>".repeat(100_000) })],
    ["nested-too-deep", '{"layers":['.repeat(100_000)],
    ["too-large", " ".repeat(MAP_LIMITS.fileBytes + 1)],
  ])("%s", (code, file) => {
    expect(faultOf(bytesOf(file)).code).toBe(code);
  });
});

test.each([
  ["TMX", named("Пепелище")],
  ["chunks", tmj(ROWS, { layer: { chunks: [{ x: -16, y: -16, width: 3, height: 3, data: cellsOf(ROWS) }] } })],
  ...["", "zlib", "gzip", "zstd"].map((compression) => [`base64 ${compression}`, packed(compression)]),
  ["a saved map", saved("Keep")],
])("%s, damaged at random, gives a sound map or a worded error", (_, file) => {
  const outcomes = new Set();
  fc.assert(
    fc.property(mutationsOf(bytesOf(file)), (bytes) => {
      let map;
      try {
        map = readMapFile(bytes);
      } catch (error) {
        if (!(error instanceof Malformed)) throw error;
        for (const { cause } of error.problems) expect(Object.hasOwn(en, `problem.${cause.code}`)).toBe(true);
        return void outcomes.add("error");
      }
      expect(readMapFile(bytesOf(JSON.stringify(map)))).toEqual(map);
      outcomes.add("map");
    }),
    { seed: 6, numRuns: 400 },
  );
  expect(outcomes).toEqual(new Set(["map", "error"]));
});
