import { known, possible } from "../../engine/known.ts";
import type { Text } from "../../engine/text.ts";
import type { Backdrop } from "../../maps/backdrop.ts";
import { makeGraph, type Graph } from "../../maps/graph.ts";
import type { TerritoryId } from "../../maps/territory.ts";
import type { Feature } from "./features.ts";
import type { Pack } from "./pack.ts";
import type { Options, Sector, Setup } from "./setup.ts";

/** What only an overrule changes. Sectors go by their place in the map's list. */
export interface Land {
  readonly options: Options;
  readonly pack: Pack;
  readonly sectors: readonly Sector[];
  readonly backdrop?: Backdrop;
  readonly graph: Graph;
  /** With those that the hive counts as having. */
  readonly features: readonly ReadonlySet<Feature>[];
  readonly hive: TerritoryId;
}

export function makeLand({ options, pack, map }: Omit<Setup, "players">): Land {
  const { territories: sectors, backdrop } = map;
  const found = sectors.find(({ features }) => features?.includes("hive-city"));
  const hive = known(found, "hive-city");
  const features = sectors.map(
    (sector) => new Set([...(sector.features ?? []), ...(sector === hive ? pack.hive.countsAs : [])]),
  );
  return { options, pack, sectors, backdrop, graph: makeGraph(sectors), features, hive: hive.id };
}

/** A feature that the organiser has added or taken away. */
export interface Refit {
  readonly territory: TerritoryId;
  readonly feature: Feature;
  readonly present: boolean;
}

export function refit(land: Land, { territory, feature, present }: Refit): Land {
  const index = indexOf(land, territory);
  const sector = known(land.sectors[index], territory);
  possible(territory !== land.hive && feature !== "hive-city");
  const features = [...(sector.features ?? []).filter((each) => each !== feature), ...(present ? [feature] : [])];
  const sectors = land.sectors.with(index, { ...sector, features });
  return { ...land, sectors, features: land.features.with(index, new Set(features)) };
}

export function indexOf(land: Land, territory: TerritoryId): number {
  return known(land.graph.indexOf.get(territory), territory);
}

export function hasFeature(land: Land, territory: TerritoryId, feature: Feature): boolean {
  return land.features[indexOf(land, territory)]?.has(feature) === true;
}

export function neighboursOf(land: Land, territory: TerritoryId): readonly number[] {
  return land.graph.neighbours[indexOf(land, territory)] ?? [];
}

export function borders(land: Land, one: TerritoryId, other: TerritoryId): boolean {
  return neighboursOf(land, one).includes(indexOf(land, other));
}

export function sectorName(land: Land, territory: TerritoryId): Text {
  const name = land.sectors[land.graph.indexOf.get(territory) ?? -1]?.name;
  return name ?? (territory === land.hive ? land.pack.features["hive-city"].name : territory);
}
