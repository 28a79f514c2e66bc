import type { ReactElement } from "react";
import type { State } from "../../rules/vogen/state.ts";
import { CampaignMap } from "./CampaignMap.tsx";
import { useVogen } from "./use-vogen.ts";

export default function PastMap({ view, still }: { view: State; still?: boolean }): ReactElement {
  return <CampaignMap map={useVogen().setup.map} state={view} still={still} />;
}
