import { stepsFrom } from "../../../maps/graph.ts";
import { FACILITIES } from "../features.ts";
import { indexOf, type Land } from "../land.ts";

export interface Site {
  readonly stepsToHive: number;
  readonly facilities: number;
  readonly spaceport: boolean;
}

/** What a bot reads off the bare map. */
export interface Chart {
  readonly hive: number;
  readonly sites: readonly Site[];
  /** The sectors that are worth a flight. */
  readonly prizes: readonly number[];
}

const CHARTS = new WeakMap<Land["sectors"], Chart>();

export function chartOf(land: Land): Chart {
  let chart = CHARTS.get(land.sectors);
  if (!chart) CHARTS.set(land.sectors, (chart = draw(land)));
  return chart;
}

function draw(land: Land): Chart {
  const hive = indexOf(land, land.hive);
  const steps = stepsFrom(land.graph, hive);
  const sites = land.features.map((features, index) => ({
    // With no way there, one sector is as far as the next.
    stepsToHive: Math.min(steps[index] ?? Infinity, steps.length),
    facilities: FACILITIES.filter((facility) => features.has(facility)).length,
    spaceport: features.has("spaceport"),
  }));
  const prizes = sites.flatMap(({ stepsToHive, facilities, spaceport }, index) =>
    spaceport || facilities > 0 || stepsToHive <= 1 ? [index] : [],
  );
  return { hive, sites, prizes };
}
