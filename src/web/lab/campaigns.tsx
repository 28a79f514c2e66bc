import { useMemo, type ComponentType, type ReactElement, type ReactNode } from "react";
import { known } from "../../engine/known.ts";
import type { View } from "../../rules/ghosts/state.ts";
import type { Setup } from "../../rules/vogen/setup.ts";
import type { State } from "../../rules/vogen/state.ts";
import { useSpeaker } from "../app/language.tsx";
import { CampaignMap } from "../ghosts/CampaignMap.tsx";
import { OptionsStep as GhostsOptions } from "../ghosts/wizard/OptionsStep.tsx";
import type { Place } from "../map/places.ts";
import { useMapWords } from "../map/words.ts";
import { CityMap } from "../vogen/chart/CityMap.tsx";
import { looksOf } from "../vogen/looks.ts";
import { OptionsStep as VogenOptions } from "../vogen/wizard/OptionsStep.tsx";
import type { Study } from "./study.ts";

interface ChartProps {
  readonly study: Study;
  readonly overlay: (places: readonly Place[], scale: number) => ReactNode;
}

/** What the page needs of each campaign. */
export interface LabPages {
  readonly Chart: ComponentType<ChartProps>;
  readonly Options: ComponentType<{ options: never; onChange: (options: object) => void }>;
  /** Its starts come from a lot over the whole map, which nobody has tuned. */
  startsAnywhere(study: Study): boolean;
}

function CityChart({ study: { setup, view }, overlay }: ChartProps): ReactElement {
  const speaker = useSpeaker();
  const lookOf = useMemo(() => looksOf(view as State, speaker), [view, speaker]);
  return (
    <CityMap map={(setup as Setup).map} lookOf={lookOf} words={useMapWords(speaker.t("vogen.map"))} overlay={overlay} />
  );
}

const PAGES: Readonly<Record<string, LabPages>> = {
  vogen: {
    Chart: CityChart,
    Options: VogenOptions as LabPages["Options"],
    startsAnywhere: ({ setup }) => setup.players.length > (setup as Setup).pack.roadStartsUpTo,
  },
  ghosts: {
    Chart: ({ study, overlay }) => <CampaignMap state={study.view as View} overlay={overlay} />,
    Options: GhostsOptions as LabPages["Options"],
    startsAnywhere: () => false,
  },
};

export function pagesOf({ trial }: Study): LabPages {
  return known(PAGES[trial.rules.id], trial.rules.id);
}
