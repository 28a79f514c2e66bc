import polylabel from "polylabel";
import type { Holding } from "../../engine/campaign.ts";
import { inkOn, liveryAmong } from "../../club/colours.ts";
import { nameOf, type Seat } from "../../engine/seat.ts";

export interface Drawing {
  readonly heading: string;
  readonly seats: readonly Seat[];
  readonly holdings: readonly (Holding & { readonly name: string })[];
}

type Point = [number, number];

const WIDTH = 1400;
const MARGIN = 30;
const TOP = 90;
const TALLEST_MAP = 1400;
const LEGEND = { columns: 3, row: 54, size: 30 };
const [PAPER, NOBODY, INK] = ["#faf6ec", "#e4ddcb", "#14110c"];
/** A letter's width as a share of its size, erring wide: the font is whichever the machine has. */
const LETTER = 0.62;
const SMALLEST_NAME = 10;
const FONTS = "'DejaVu Sans', 'Segoe UI', Arial, Helvetica, 'Liberation Sans', 'Noto Sans', sans-serif";

/** An SVG of who holds what, or undefined if the map has no shapes. Colours may repeat, so each seat has a number too. */
export function drawMap({ heading, seats, holdings }: Drawing): string | undefined {
  const points = holdings.flatMap(({ shape = [] }) => shape);
  const [left, width] = extent(points.map(([x]) => x));
  const [top, height] = extent(points.map(([, y]) => y));
  if (!(width > 0 && height > 0)) return undefined;
  const scale = Math.min((WIDTH - 2 * MARGIN) / width, TALLEST_MAP / height);
  const place = ([x, y]: readonly [number, number]): Point => [
    (WIDTH - width * scale) / 2 + (x - left) * scale,
    TOP + (y - top) * scale,
  ];
  const liveries = new Map(seats.map(({ id }) => [id, liveryAmong(seats, id)]));

  const [lands, labels] = [[] as string[], [] as string[]];
  for (const { name, shape = [], players } of holdings) {
    if (shape.length < 3) continue;
    const outline = shape.map(place);
    const livery = liveries.get(players[0] ?? "");
    const fill = livery?.colour ?? NOBODY;
    lands.push(
      `<polygon points="${outline.join(" ")}" fill="${fill}" stroke="${INK}" stroke-width="1.5" stroke-linejoin="round"/>`,
    );
    labels.push(label(outline, name, livery && String(livery.mark + 1), inkOn(fill)));
  }

  const legendTop = TOP + height * scale + MARGIN;
  const column = (WIDTH - 2 * MARGIN) / LEGEND.columns;
  const legend = seats.map((seat, index) => {
    const { colour } = liveryAmong(seats, seat.id);
    const [x, y] = [
      MARGIN + (index % LEGEND.columns) * column,
      legendTop + Math.floor(index / LEGEND.columns) * LEGEND.row,
    ];
    return (
      `<rect x="${x}" y="${y}" width="44" height="44" rx="6" fill="${colour}" stroke="${INK}"/>` +
      words(String(index + 1), [x + 22, y + 31], 24, inkOn(colour), "middle") +
      words(cut(nameOf(seat), (column - 64) / LEGEND.size), [x + 56, y + 32], LEGEND.size, INK, "start")
    );
  });
  const bottom = Math.ceil(legendTop + Math.ceil(seats.length / LEGEND.columns) * LEGEND.row + MARGIN / 2);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${bottom}" font-family="${FONTS}">`,
    `<rect width="100%" height="100%" fill="${PAPER}"/>`,
    words(cut(heading, (WIDTH - 2 * MARGIN) / 34), [MARGIN, 58], 34, INK, "start"),
    ...lands,
    ...labels,
    ...legend,
    "</svg>",
  ].join("");
}

/** Undefined if it cannot be drawn, as where the library has no build for the machine: the words then go alone. */
export async function toPng(svg: string): Promise<Buffer | undefined> {
  try {
    const { renderAsync } = await import("@resvg/resvg-js");
    return (await renderAsync(svg, { logLevel: "off" })).asPng();
  } catch {
    return undefined;
  }
}

/** The holder's number over the name, a word to a line. A name that would be too small to read is left out. */
function label(outline: Point[], name: string, mark: string | undefined, ink: string): string {
  const centre = polylabel([outline], 1);
  const [x = 0, y = 0] = centre;
  const room = centre.distance * 2;
  const parts = name.replace(/(?<=^| )(\S{1,3}) /g, "$1\u00a0").split(" ");
  const longest = Math.max(...parts.map(({ length }) => length));
  const size = Math.min(20, room / (longest * LETTER), (room * 0.75) / (parts.length + (mark ? 1.4 : 0)));
  const lines = size >= SMALLEST_NAME ? parts : [];
  const markSize = mark ? (lines.length > 0 ? size * 1.4 : Math.min(26, room * 0.6)) : 0;
  const start = y - (markSize + lines.length * size * 1.1) / 2;
  return [
    mark ? `<g font-weight="bold">${words(mark, [x, start + markSize * 0.85], markSize, ink, "middle")}</g>` : "",
    ...lines.map((line, row) => words(line, [x, start + markSize + (row + 0.85) * size * 1.1], size, ink, "middle")),
  ].join("");
}

function words(text: string, [x, y]: Point, size: number, fill: string, anchor: string): string {
  const safe = text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ")
    .replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `<text x="${x}" y="${y}" font-size="${size}" fill="${fill}" text-anchor="${anchor}">${safe}</text>`;
}

function cut(text: string, ems: number): string {
  const [letters, most] = [[...text], Math.floor(ems / LETTER)];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
}

/** The least, and how far the rest reach from it. */
function extent(numbers: readonly number[]): [number, number] {
  const least = numbers.reduce((one, other) => Math.min(one, other), Infinity);
  return [least, numbers.reduce((one, other) => Math.max(one, other), -Infinity) - least];
}
