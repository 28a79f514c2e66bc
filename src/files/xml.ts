import { SaxesParser } from "saxes";
import { malformed } from "../engine/malformed.ts";
import { FILE_LIMITS } from "./limits.ts";

export interface XmlElement {
  /** Without its namespace prefix. */
  readonly name: string;
  /** Has no prototype, so any name may be looked up. */
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: readonly XmlElement[];
  /** Its own text, untrimmed, without its children's. */
  readonly text: string;
  readonly line: number;
}

interface Open extends XmlElement {
  readonly children: XmlElement[];
  text: string;
}

/** The root element. A DTD may be named, and is never fetched; one that declares entities is refused. */
export function parseXml(whole: string, mostElements: number = FILE_LIMITS.elements): XmlElement {
  // Pasted XML often has blank lines before its declaration, which a strict parser refuses.
  const text = whole.trimStart();
  if (text === "") throw malformed("", "empty");
  const skipped = whole.slice(0, whole.length - text.length).split("\n").length - 1;

  const parser = new SaxesParser();
  const open: Open[] = [];
  let root: XmlElement | undefined;
  let count = 0;
  let line = 0;
  let ended = false;
  const addText = (words: string) => {
    const element = open.at(-1);
    if (element) element.text += words;
  };

  parser.on("error", ({ message }) => {
    const place = { line: parser.line + skipped, column: parser.column };
    throw malformed("", "bad-xml", { ...place, kind: ended ? "CutShort" : kindOf(message) });
  });
  parser.on("doctype", (doctype) => {
    if (doctype.includes("<!ENTITY")) throw malformed("", "xml-entities");
  });
  parser.on("opentagstart", () => {
    line = parser.line + skipped;
    if (open.length >= FILE_LIMITS.depth) throw malformed("", "nested-too-deep", { line, most: FILE_LIMITS.depth });
    if (++count > mostElements) throw malformed("", "too-many-elements", { most: mostElements });
  });
  parser.on("opentag", ({ name, attributes }) => {
    const element: Open = { name: name.slice(name.indexOf(":") + 1), attributes, children: [], text: "", line };
    open.at(-1)?.children.push(element);
    open.push(element);
    root ??= element;
  });
  parser.on("closetag", () => open.pop());
  parser.on("text", addText);
  parser.on("cdata", addText);

  parser.write(text);
  ended = true;
  parser.close();
  if (!root) throw malformed("", "empty");
  return root;
}

export function childrenNamed(element: XmlElement, name: string): XmlElement[] {
  return element.children.filter((child) => child.name === name);
}

function kindOf(message: string): string {
  if (message.includes("entity")) return "Entity";
  if (/clos(e|ing) tag/.test(message)) return "CloseTag";
  if (message.includes("attribute")) return "Attribute";
  return message.includes("root") ? "Outside" : "other";
}
