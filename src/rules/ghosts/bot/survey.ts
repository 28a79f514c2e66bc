import { known } from "../../../engine/known.ts";
import type { PlayerId } from "../../../engine/seat.ts";
import type { View } from "../state.ts";
import { chartOf, type Chart } from "./chart.ts";

/** Only the hive wins, so all else is worth what it does for taking the hive and keeping it. */
const WORTH = { hive: 60, onlySpaceport: 12, spareSpaceport: 3, onlyFoothold: 4, spareFoothold: 1.5, facility: 3 };
/** Bare land keeps a small realm in the game. To a larger one it is a burden, since each sector swells the enemy's army. */
const BARE_LAND = { enough: 6, wanted: 0.6, unwanted: -0.4 };
/** How much of a rival's loss is the bot's gain. Whoever holds the hive has everyone to fear. */
const SPITE = { usual: 0.5, inTheHive: 1 };

export interface Realm {
  readonly player: PlayerId;
  readonly sectors: number[];
  readonly spaceports: number[];
  /** Sectors beside the hive. */
  footholds: number;
}

/** Who has what as a round begins, and what it is worth to whom. All of it is public, so every seat can share one. */
export class Survey {
  readonly chart: Chart;
  private readonly realms = new Map<PlayerId, Realm>();
  private readonly owners: (Realm | undefined)[];

  constructor(readonly map: Pick<View, "land" | "owners">) {
    this.chart = chartOf(map.land);
    this.owners = map.owners.map((owner, index) => {
      if (owner === null) return undefined;
      const realm = this.realmOf(owner);
      const { spaceport, stepsToHive } = known(this.chart.sites[index], index);
      realm.sectors.push(index);
      if (spaceport) realm.spaceports.push(index);
      if (stepsToHive === 1) realm.footholds++;
      return realm;
    });
  }

  realmOf(player: PlayerId): Realm {
    let realm = this.realms.get(player);
    if (!realm) this.realms.set(player, (realm = { player, sectors: [], spaceports: [], footholds: 0 }));
    return realm;
  }

  ownerOf(index: number): Realm | undefined {
    return this.owners[index];
  }

  /** To a player who either has the sector and might lose it, or might gain it. */
  worthTo(realm: Realm, index: number): number {
    if (index === this.chart.hive) return WORTH.hive;
    const { facilities, spaceport, stepsToHive } = known(this.chart.sites[index], index);
    const itself = this.owners[index] === realm ? 1 : 0;
    const cramped = realm.sectors.length - itself < BARE_LAND.enough || this.map.land.pack.army.perSectorBehind === 0;
    let worth = (cramped ? BARE_LAND.wanted : BARE_LAND.unwanted) + facilities * WORTH.facility;
    if (spaceport) worth += realm.spaceports.length > itself ? WORTH.spareSpaceport : WORTH.onlySpaceport;
    if (stepsToHive === 1) worth += realm.footholds > itself ? WORTH.spareFoothold : WORTH.onlyFoothold;
    return worth;
  }

  /** What taking a sector brings, with the harm that it does its owner. */
  prizeTo(realm: Realm, index: number): number {
    const owner = this.owners[index];
    const spite = this.owners[this.chart.hive] === realm ? SPITE.inTheHive : SPITE.usual;
    return this.worthTo(realm, index) + (owner ? spite * this.worthTo(owner, index) : 0);
  }

  /** What a lost attack is expected to cost: the defender tries for the best of the loser's sectors, bar the hive. */
  costOfDefeat(realm: Realm): number {
    if (!this.map.land.options.defenderConquers) return 0;
    const dearest = (most: number, index: number) =>
      index === this.chart.hive ? most : Math.max(most, this.worthTo(realm, index));
    return realm.sectors.reduce(dearest, 0);
  }
}

const SURVEYS = new WeakMap<View["owners"], Survey>();

export function surveyOf({ land, owners }: View): Survey {
  let survey = SURVEYS.get(owners);
  if (survey?.map.land !== land) SURVEYS.set(owners, (survey = new Survey({ land, owners })));
  return survey;
}
