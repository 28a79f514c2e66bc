import type { Text } from "../../../engine/text.ts";
import type { Point } from "../../../rules/iten/geometry/measure.ts";
import type { Markers } from "../../../rules/iten/skirmish.ts";
import type { Colours } from "../../map/colours.ts";
import { shortLabels } from "./labels.ts";

interface Standing extends Partial<Markers> {
  readonly id: string;
  readonly name?: Text;
  readonly at: Point;
}

/** A figure as the table shows it. */
export interface Counter extends Standing {
  readonly name: string;
  readonly label: string;
  readonly livery: Colours;
  /** Whose it is, in words. */
  readonly owner: string;
}

export function countersOf(
  figures: readonly Standing[],
  side: Pick<Counter, "livery" | "owner">,
  text: (text: Text) => string,
): Counter[] {
  const named = figures.map((figure) => ({ ...figure, ...side, name: text(figure.name ?? figure.id) }));
  const labels = shortLabels(named.map(({ name }) => name));
  return named.map((figure, index) => ({ ...figure, label: labels[index] ?? "" }));
}

export const SHOWN_MARKERS = ["hidden", "suppressing", "moved", "ran"] as const;
export type ShownMarker = (typeof SHOWN_MARKERS)[number];

export function markersOn(figure: Partial<Markers>): ShownMarker[] {
  return SHOWN_MARKERS.filter((marker) => figure[marker]);
}

/** A label goes under its base, unless an enemy in contact stands there. */
export function isLabelledAbove({ at, engagedWith = [] }: Counter, counters: readonly Counter[]): boolean {
  return counters.some((other) => engagedWith.includes(other.id) && other.at[1] > at[1]);
}
