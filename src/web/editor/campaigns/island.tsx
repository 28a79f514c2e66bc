import { read } from "../../../engine/malformed.ts";
import { RECORD_FORMAT } from "../../../engine/rule-set.ts";
import { makeGraph } from "../../../maps/graph.ts";
import { withStarts } from "../../../maps/map-file.ts";
import type { Speaker } from "../../../messages/speaker.ts";
import { FEATURES } from "../../../rules/ghosts/features.ts";
import { GENERATED_PLAYERS, generateMap } from "../../../rules/ghosts/generator/generate.ts";
import type { Pack } from "../../../rules/ghosts/pack.ts";
import { SectorMapSchema } from "../../../rules/ghosts/setup.ts";
import { SECTOR_SIZE } from "../../ghosts/chart/chart.ts";
import { FeatureIcon } from "../../ghosts/chart/FeatureIcon.tsx";
import { groundOf } from "../../ghosts/chart/Land.tsx";
import { freshRandom } from "../../host/fresh-random.ts";
import { fileOf } from "../draft/draft.ts";
import { type Campaign, flagStamp, samplePlayers, type Stamp } from "./campaign.ts";
import { IslandArt, IslandPreview, StartIcon } from "./IslandArt.tsx";
import { featuresOf, isHive, startsOf, warnOfIsland, withFeature } from "./island-warnings.ts";

export function islandCampaign(pack: Pack, players: number, { t, text }: Speaker): Campaign {
  const features = FEATURES.map((feature): Stamp => ({
    id: feature,
    name: text(pack.features[feature].name),
    icon: <FeatureIcon feature={feature} />,
    once: feature === "hive-city",
    isOn: (plot) => featuresOf(plot).includes(feature),
    set: (plot, on) => ({ ...plot, ...withFeature(plot, feature, on) }),
  })).sort((a, b) => Number(b.once) - Number(a.once));

  return {
    rules: "ghosts",
    players,
    least: players + 1,
    stamps: features.toSpliced(1, 0, flagStamp("start", t("editor.start"), <StartIcon />)),
    chart: { className: "hex-chart", size: SECTOR_SIZE, Art: IslandArt },
    nameOf: (plot) => plot.name || (isHive(plot) ? pack.features["hive-city"].name : plot.id),
    groundOf: (plot) => `hex-ground-${groundOf({ id: "", features: featuresOf(plot) })}`,
    usualMap() {
      const { map, starts } = generateMap(Math.min(players, GENERATED_PLAYERS.most), freshRandom());
      return withStarts(map, starts);
    },
    adopt: ({ features, ...territory }) => ({
      ...territory,
      features: features && [...new Set(features)],
      road: undefined,
      location: undefined,
    }),
    warn: (draft, graph) => warnOfIsland(draft, graph, { pack, players, text }),
    finish(draft) {
      const map = read(SectorMapSchema, { ...fileOf(draft), ...(draft.tracingOnly && { backdrop: undefined }) });
      const starts = startsOf(draft, makeGraph(draft.territories), players);
      return { map, starts: starts.flatMap((index) => draft.territories[index]?.id ?? []) };
    },
    sample({ map, starts }) {
      const seats = samplePlayers(players, pack.factions, (number) => t("editor.sample-player", { number }));
      const seated = seats.map((player, seat) => ({ ...player, start: starts[seat] }));
      return { format: RECORD_FORMAT, rules: "ghosts", map, pack, players: seated };
    },
    Preview: IslandPreview,
  };
}
