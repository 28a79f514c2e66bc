import type { Leg } from "../../../rules/ghosts/facts.ts";
import type { Colours } from "../../map/colours.ts";

/** All that the chart shows of one sector, besides the map's own features. */
export interface SectorLook {
  readonly name: string;
  /** The whole label for a screen reader. */
  readonly description: string;
  readonly owner?: Colours;
  readonly gainedBy?: Colours;
  readonly claims: readonly Colours[];
  readonly battle?: "planned" | "open" | "decided";
}

export interface MarchLook {
  readonly livery: Colours;
  /** Where the force stands. */
  readonly at: string;
  readonly legs: readonly Leg[];
}
