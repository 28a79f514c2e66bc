import { fstatSync, fsync, openSync, read, readSync, writeSync } from "node:fs";
import { promisify } from "node:util";
import { standAside } from "./stand-aside.ts";

// SQLite zeroes a row that it deletes, but a row that once moved between pages may have left a copy in the unused middle
// of a page. VACUUM would remove those, and stop every game meanwhile. This zeroes them in place, a few pages at a time,
// so a write that is cut short spoils nothing. See https://sqlite.org/fileformat.html#b_tree_pages.

const PAGES_AT_ONCE = 256;
/** A b-tree page's header, by its first byte. Any other page starts with a page's number, whose first byte is 0 or 1. */
const HEADER_BYTES: Readonly<Record<number, number>> = { 2: 12, 5: 12, 10: 8, 13: 8 };
const MOST_PAGES = 2 ** 25;
/** Windows lets nobody read the page on which SQLite takes its locks. */
const LOCKS_AT = 2 ** 30;

/** Runs `work` while the file holds the whole database and nobody can write to it. False if that cannot be had now. */
export type WhileStill = (work: () => void) => Promise<boolean>;

export class Wiper {
  /** Never closed: on POSIX that would drop the locks which SQLite holds on the same file. */
  private readonly file: number;

  constructor(path: string) {
    this.file = openSync(path, "r+");
  }

  /** False if it has to be tried again. */
  async wipe(whileStill: WhileStill): Promise<boolean> {
    const head = this.bytesAt(0, 100);
    const size = head.readUInt16BE(16) === 1 ? 65536 : head.readUInt16BE(16);
    const { size: length } = fstatSync(this.file);
    // With auto-vacuum, which Warroom never turns on, or so many pages, a page's first byte does not tell its kind.
    if (head.readUInt32BE(52) !== 0 || length / size >= MOST_PAGES) return true;
    const places = await this.pagesWithLeftovers(size, length);
    while (places.length > 0) {
      const some = places.splice(0, PAGES_AT_ONCE);
      if (!(await whileStill(() => some.forEach((place) => this.wipePage(place, size))))) return false;
      await standAside();
    }
    await promisify(fsync)(this.file);
    return true;
  }

  /** The first page, which has only the names of tables, starts with no header and is passed over. */
  private async pagesWithLeftovers(size: number, length: number): Promise<number[]> {
    const [places, pages] = [[] as number[], Buffer.alloc(size * PAGES_AT_ONCE)];
    for (let from = 0; from < length; from += pages.length) {
      const skipped = from === LOCKS_AT ? size : 0;
      await promisify(read)(this.file, pages.fill(0), skipped, pages.length - skipped, from + skipped);
      for (let at = 0; at < pages.length; at += size) {
        const page = pages.subarray(at, at + size);
        if (page.subarray(...unusedPart(page)).some(Boolean)) places.push(from + at);
      }
    }
    return places;
  }

  /** It is read afresh, since it may have been filled or put to another use. */
  private wipePage(place: number, size: number): void {
    const [start, end] = unusedPart(this.bytesAt(place, size));
    if (start < end) writeSync(this.file, Buffer.alloc(end - start), 0, end - start, place + start);
  }

  private bytesAt(place: number, length: number): Buffer {
    const bytes = Buffer.alloc(length);
    readSync(this.file, bytes, 0, length, place);
    return bytes;
  }
}

/** From the end of the list of cells to the start of their contents. */
function unusedPart(page: Buffer): [start: number, end: number] {
  const header = HEADER_BYTES[page.readUInt8(0)];
  if (header === undefined) return [0, 0];
  const end = page.readUInt16BE(5) || 65536;
  return end > page.length ? [0, 0] : [header + 2 * page.readUInt16BE(3), end];
}
