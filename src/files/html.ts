import { DomHandler, DomUtils, Parser } from "htmlparser2";
import { malformed } from "../engine/malformed.ts";
import { FILE_LIMITS } from "./limits.ts";

export type HtmlPage = DomHandler["root"];
export type HtmlElement = ReturnType<typeof DomUtils.findAll>[number];

/** A page as a tree, however loosely it is written. Nothing in it is run or fetched. */
export function parseHtml(text: string, mostElements: number = FILE_LIMITS.elements): HtmlPage {
  const tree = new DomHandler();
  let [count, depth] = [0, 0];
  const parser: Parser = new Parser({
    onopentag(name, attributes) {
      if (++count > mostElements) throw malformed("", "too-many-elements", { most: mostElements });
      if (++depth > FILE_LIMITS.depth) {
        const line = text.slice(0, parser.startIndex).split("\n").length;
        throw malformed("", "nested-too-deep", { line, most: FILE_LIMITS.depth });
      }
      tree.onopentag(name, attributes);
    },
    onclosetag() {
      if (depth === 0) return;
      depth--;
      tree.onclosetag();
    },
    ontext: (words) => tree.ontext(words),
  });
  parser.end(text);
  return tree.root;
}

/** The outermost elements within it that are wanted, in the page's order. */
export function findAll(within: HtmlPage | HtmlElement, wanted: (each: HtmlElement) => boolean): HtmlElement[] {
  return within.children.filter(DomUtils.isTag).flatMap((child) => (wanted(child) ? [child] : findAll(child, wanted)));
}

/** Its words as a browser shows them, on one line. */
export function textOf(element: HtmlElement): string {
  return DomUtils.textContent(element).replace(/\s+/g, " ").trim();
}
