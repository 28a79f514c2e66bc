import { own } from "../../../engine/known.ts";
import { read } from "../../../engine/malformed.ts";
import { seededRandom } from "../../../engine/random.ts";
import { RECORD_FORMAT } from "../../../engine/rule-set.ts";
import type { Speaker } from "../../../messages/speaker.ts";
import { makeCity } from "../../../rules/vogen/city.ts";
import { drawStarts } from "../../../rules/vogen/lots.ts";
import { FIRST_EDITION, type Pack } from "../../../rules/vogen/pack.ts";
import { type CityMap, CityMapSchema, DEFAULT_OPTIONS } from "../../../rules/vogen/setup.ts";
import { cityFor } from "../../../rules/vogen/shipped-city.ts";
import { SQUARE_SIZE } from "../../vogen/chart/chart.ts";
import { vpRange } from "../../vogen/looks.ts";
import { fileOf } from "../draft/draft.ts";
import { type Campaign, flagStamp, samplePlayers, type Stamp } from "./campaign.ts";
import { CityArt, CityPreview, LandmarkIcon, RoadIcon } from "./CityArt.tsx";
import { warnOfCity } from "./city-warnings.ts";

export function cityCampaign(pack: Pack, players: number, { t, text, language }: Speaker): Campaign {
  const locations = Object.entries(pack.locations)
    .map(([id, location]): Stamp => ({
      id,
      name: `${text(location.name)} (${t("vogen.square.vp", { vp: vpRange(location) }).replaceAll(" ", "\u00a0")})`,
      icon: <LandmarkIcon location={location.drawing ?? id} />,
      once: !location.several,
      isLocation: true,
      isOn: (plot) => plot.location === id,
      set: (plot, on) => ({ ...plot, location: on ? id : undefined }),
    }))
    .sort((a, b) => a.name.localeCompare(b.name, language));
  const isVogen = locations.some(({ id }) => own(FIRST_EDITION.locations, id));

  return {
    rules: "vogen",
    players,
    least: players,
    stamps: [flagStamp("road", t("editor.road"), <RoadIcon />), ...locations],
    chart: { className: "chart-city", size: SQUARE_SIZE, Art: (props) => <CityArt {...props} pack={pack} /> },
    nameOf: ({ id, name, location = "" }) => name || (own(pack.locations, location)?.name ?? id),
    groundOf: ({ road, location }) => (road ? "chart-park" : location ? "chart-court" : "editor-town"),
    usualMap: isVogen ? () => cityFor(pack) : undefined,
    adopt: ({ start, ...territory }) => ({ ...territory, road: start || territory.road, features: undefined }),
    warn: (draft, graph) => warnOfCity(draft, graph, { pack, players, text }),
    finish(draft) {
      const map = read(CityMapSchema, { ...fileOf(draft), ...(draft.tracingOnly && { backdrop: undefined }) });
      return { map, starts: [] };
    },
    sample({ map }) {
      const city = makeCity({ options: DEFAULT_OPTIONS, pack, map: map as CityMap });
      const entrants = samplePlayers(players, pack.factions, (number) => t("editor.sample-player", { number }));
      return { format: RECORD_FORMAT, rules: "vogen", map, pack, players: drawStarts(city, entrants, seededRandom(1)) };
    },
    Preview: CityPreview,
  };
}
