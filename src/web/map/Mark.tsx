import type { ReactElement } from "react";
import { inkOn, type Colours } from "./colours.ts";
import "./mark.css";

export const MARK_RADIUS = 10;

/** Later seats show their number: more shapes could not be told apart at this size. */
const GLYPHS = [
  "M0-6.5 6 4.2H-6Z",
  "M-4.5-4.5h9v9h-9Z",
  "M0-7 1.8-2.4 6.7-2.2 2.9 1 4.1 5.7 0 3-4.1 5.7-2.9 1-6.7-2.2-1.8-2.4Z",
  "M-1.9-6.3h3.8v4.4h4.4v3.8H1.9v4.4h-3.8V1.9h-4.4v-3.8h4.4Z",
  "M0-7 5 0 0 7-5 0Z",
  "M0-6A6 6 0 1 0 0 6 6 6 0 1 0 0-6ZM0-3A3 3 0 1 1 0 3 3 3 0 1 1 0-3Z",
  "M-5.5-4.5h11v3.3h-11ZM-5.5 1.2h11v3.3h-11Z",
  "M2.5-7.5-5 1.3h4L-2.5 7.5 5-1.3H1Z",
  "M3-5.6A6.3 6.3 0 1 0 5.6 3 4.7 4.7 0 0 1 3-5.6Z",
  "M-5-5H5L1 0 5 5H-5L-1 0Z",
  "M-6-4.5 0 0 6-4.5V1L0 6-6 1Z",
  "M-5.5 4.5-6.3-4-2.6-1 0-6 2.6-1 6.3-4 5.5 4.5Z",
];

interface Props {
  readonly livery: Colours;
}

/** A player's badge beside their name, which says who it is. */
export function Mark({ livery }: Props): ReactElement {
  return (
    <svg className="map-mark" viewBox="-11 -11 22 22" aria-hidden="true">
      <circle className="map-mark-disc" r={MARK_RADIUS} fill={livery.colour} />
      <Glyph livery={livery} />
    </svg>
  );
}

/** The mark alone, for inside an SVG: centred on the origin, to go on a disc of `MARK_RADIUS` in the player's colour. */
export function Glyph({ livery: { colour, mark } }: Props): ReactElement {
  const glyph = GLYPHS[mark];
  return glyph ? (
    <path d={glyph} fill={inkOn(colour)} />
  ) : (
    <text className="map-mark-number" y="4.8" fill={inkOn(colour)}>
      {mark + 1}
    </text>
  );
}
