import type { ReactElement } from "react";
import { FIRST_EDITION } from "../../rules/vogen/pack.ts";
import { DEFAULT_OPTIONS } from "../../rules/vogen/setup.ts";
import { shippedCity } from "../../rules/vogen/shipped-city.ts";
import { start } from "../../rules/vogen/state.ts";
import { CampaignMap } from "./CampaignMap.tsx";

const map = shippedCity();
const empty = start({ options: DEFAULT_OPTIONS, pack: FIRST_EDITION, map, players: [] });

export default function Cover(): ReactElement {
  return <CampaignMap still map={map} state={empty} />;
}
