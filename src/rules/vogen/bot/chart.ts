import type { City } from "../city.ts";

/** What a bot reads off the bare map. */
export interface Chart {
  /** Where a pin on each square opens the way to. */
  readonly exits: readonly (readonly number[])[];
  /** The pack's sets that this map has whole, each with its squares. */
  readonly sets: readonly { readonly squares: readonly number[]; readonly size: number; readonly vp: number }[];
}

const CHARTS = new WeakMap<City, Chart>();

export function chartOf(city: City): Chart {
  let chart = CHARTS.get(city);
  if (!chart) CHARTS.set(city, (chart = { exits: exitsOf(city), sets: setsOf(city) }));
  return chart;
}

function exitsOf({ graph, locations, districts }: City): Chart["exits"] {
  return graph.neighbours.map((near, index) => {
    const { pin, holder } = locations[index] ?? {};
    if (!pin && !holder) return near;
    const named = [...(pin?.reaches ?? []), ...(holder?.reaches ?? [])];
    const far = districts.flatMap(({ location }, other) =>
      (location === undefined ? holder?.reachesUnnamed : named.includes(location)) ? [other] : [],
    );
    return [...near, ...far];
  });
}

function setsOf({ pack, landmarks }: City): Chart["sets"] {
  return pack.sets
    .filter(({ locations }) => locations.every((location) => landmarks.some(({ id }) => id === location)))
    .map(({ locations, vp }) => ({
      squares: landmarks.filter(({ id }) => locations.includes(id)).map(({ index }) => index),
      size: locations.length,
      vp,
    }));
}
