import fc from "fast-check";
import { gzipSync, strToU8, Zip, ZipDeflate, zipSync, zlibSync } from "fflate";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { Malformed } from "../engine/malformed.ts";
import { inflate } from "./inflate.ts";
import { parseJsonFile } from "./json.ts";
import { mutationsOf } from "./testing/mutations.ts";
import { decodeText } from "./text.ts";
import { parseXml } from "./xml.ts";
import { zipEntries } from "./zip.ts";

const MB = 1024 * 1024;

function faultOf(read) {
  try {
    read();
  } catch (error) {
    if (!(error instanceof Malformed)) throw error;
    return { code: error.problems[0].cause.code, ...error.problems[0].cause.values };
  }
}

describe("text", () => {
  const RUSSIAN = ["Химера 55 очков", "Tactical Squad, Rhino и ещё - 170", "Ann,Orks\nСергей,Eldar", "Cергей"];
  const WESTERN = ["Íñigo", "Escuadra táctica – 170", "5 × Boyz", "T’au Empire", "Größe", "¿Año?", "Conceição"];

  test.each([...RUSSIAN, ...WESTERN])("%j reads the same in every Unicode", (text) => {
    for (const encoding of ["utf8", "utf16le", "utf16be"])
      for (const addBOM of [true, false]) expect(decodeText(iconv.encode(text, encoding, { addBOM }))).toBe(text);
  });

  test.each([
    ["win1251", [...RUSSIAN, "Ян", "ОРКИ 170", "орки 170", "МакКрагг;ТауКадр", "Химера ± 5°, © Клуб™", "Євген;Їжак"]],
    ["win1252", [...WESTERN, "à", "Žofia, Šimon", "Nobz‡ – 120 (Escuadra táctica)", "Boyz – 90\u00a0pts •••• «Ù»"]],
  ])("%s is told from the other code page on a few words", (page, texts) => {
    expect(texts.map((text) => decodeText(iconv.encode(text, page)))).toEqual(texts);
  });

  test("UTF-8 is known though its first letter beyond ASCII comes late", () => {
    expect(decodeText(strToU8(`${"1,2,3\n".repeat(50_000)}Химера`)).slice(-6)).toBe("Химера");
  });

  test("every kind of line end is one", () => {
    expect(decodeText(strToU8("a\r\nb\rc\n"))).toBe("a\nb\nc\n");
  });

  test("a picture is not text", () => {
    expect(faultOf(() => decodeText(Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"))).code).toBe("not-text");
  });
});

describe("XML", () => {
  test("an element has its name, attributes, children, text and line", () => {
    const xml = '\n<?xml version="1.0"?><!DOCTYPE a SYSTEM "a.dtd">\n<x:a b="&lt;">\n<c>d<![CDATA[&]]></c></x:a>';
    expect(parseXml(xml)).toMatchObject({
      name: "a",
      attributes: { b: "<" },
      line: 3,
      children: [{ name: "c", text: "d&", line: 4 }],
    });
  });

  test("a file is read though it was saved again in another encoding than it declares", () => {
    const name = "Орки Газгкулла";
    const saved = (declared, real) => iconv.encode(`<?xml version="1.0" encoding="${declared}"?><a>${name}</a>`, real);
    const files = [saved("UTF-8", "win1251"), saved("windows-1251", "utf8"), saved("UTF-8", "utf16le")];
    expect(files.map((file) => parseXml(decodeText(file)).text)).toEqual([name, name, name]);
  });

  test.each([
    ['<!DOCTYPE a [<!ENTITY b "cc"><!ENTITY d "&b;&b;">]><a>&d;</a>', { code: "xml-entities" }],
    ["<a>".repeat(100_000), { code: "nested-too-deep", most: 100 }],
    [`<a>${"<b/>".repeat(1000)}</a>`, { code: "too-many-elements" }],
    ["<a>\n<b></a>", { code: "bad-xml", line: 2, kind: "CloseTag" }],
    ["<a><b>", { code: "bad-xml", kind: "CutShort" }],
    [" ", { code: "empty" }],
  ])("bad file %# is refused with its cause", (xml, fault) => {
    expect(faultOf(() => parseXml(xml, 1000))).toMatchObject(fault);
  });
});

test("JSON is refused when it nests too deep, and brackets in its text do not count", () => {
  expect(faultOf(() => parseJsonFile("[".repeat(100_000))).code).toBe("nested-too-deep");
  const words = `"${"[".repeat(200)}Орки`;
  expect(parseJsonFile(JSON.stringify([words]))).toEqual([words]);
});

describe("packed data", () => {
  const content = strToU8("Boyz - 90\n".repeat(5000));

  test("zlib and gzip unpack up to the limit, and no further", () => {
    for (const [format, pack] of Object.entries({ zlib: zlibSync, gzip: gzipSync })) {
      expect(decodeText(inflate(pack(content), format, content.length))).toBe(decodeText(content));
      expect(faultOf(() => inflate(pack(content), format, content.length - 1)).code).toBe("unpacks-too-large");
      expect(faultOf(() => inflate(pack(content).subarray(0, 30), format, MB)).code).toBe("damaged-archive");
    }
  });

  test("a zip may give its sizes only in its directory", () => {
    const pieces = [];
    const zip = new Zip((_error, piece) => pieces.push(piece));
    const file = new ZipDeflate("орки.ros");
    zip.add(file);
    file.push(content, true);
    zip.end();
    const [entry] = zipEntries(Buffer.concat(pieces));
    expect([entry.name, decodeText(entry.read(MB))]).toEqual(["орки.ros", decodeText(content)]);
  });

  test("a zip bomb is refused though it declares a small size", () => {
    const bomb = Buffer.from(zipSync({ a: new Uint8Array(12 * MB) }, { level: 1 }));
    bomb.writeUInt32LE(100, 22);
    bomb.writeUInt32LE(100, bomb.lastIndexOf("PK\x01\x02") + 24);
    expect(faultOf(() => zipEntries(bomb)[0].read(MB))).toEqual({ code: "unpacks-too-large", megabytes: 1 });
  });

  test("a zip with any byte changed gives its true content or a clear error", () => {
    const small = strToU8("Boyz - 90\nNobz - 120\n".repeat(5));
    const property = fc.property(mutationsOf(zipSync({ a: small })), (bytes) => {
      faultOf(() => zipEntries(bytes).forEach((entry) => expect(entry.read(MB).join()).toBe(small.join())));
    });
    fc.assert(property, { seed: 6, numRuns: 500 });
  });
});
