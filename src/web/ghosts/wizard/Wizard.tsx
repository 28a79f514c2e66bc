import { useMemo, type ReactElement } from "react";
import { MOST_PLAYERS } from "../../../rules/ghosts/features.ts";
import { FIRST_EDITION } from "../../../rules/ghosts/pack.ts";
import { DEFAULT_OPTIONS, type Setup } from "../../../rules/ghosts/setup.ts";
import { useSpeaker } from "../../app/language.tsx";
import { entrantFaults } from "../../campaign/wizard/entrants.ts";
import { FirstStep } from "../../campaign/wizard/FirstStep.tsx";
import { Fairness } from "../../campaign/wizard/LastStep.tsx";
import { reseated } from "../../campaign/wizard/seated.ts";
import { useWizard, type Usual } from "../../campaign/wizard/use-wizard.ts";
import { freshRandom } from "../../host/fresh-random.ts";
import { Steps, type Step } from "../../host/Steps.tsx";
import type { WizardProps } from "../../product.ts";
import { ControlStep, fitsTable, mostControlPoints } from "./ControlStep.tsx";
import { landFor } from "./land.ts";
import { MapStep, seat } from "./MapStep.tsx";
import { OptionsStep } from "./OptionsStep.tsx";

const USUAL: Usual<Setup> = {
  rules: "ghosts",
  pack: FIRST_EDITION,
  options: DEFAULT_OPTIONS,
  most: MOST_PLAYERS,
  hasTeams: false,
};

export default function Wizard(props: WizardProps): ReactElement {
  const { t, say } = useSpeaker();
  const wizard = useWizard(USUAL, props);
  const { draft, pack, players, change } = wizard;
  const { entrants, house, own, seed, seated } = draft;
  const faults = entrantFaults(entrants, USUAL.most);
  const factions = [...new Set(players.map(({ faction }) => faction))];
  const edited = Object.entries(draft.options.controlPoints).filter(([faction]) => factions.includes(faction));
  const options = { ...draft.options, controlPoints: Object.fromEntries(edited) };
  const most = mostControlPoints(pack);
  const seats = seated.length;
  const land = useMemo(() => (seats > 0 ? landFor(own ?? house, seats, seed) : undefined), [own, house, seats, seed]);
  const room = land?.starts.length ?? 0;
  const record = land && room >= seats ? wizard.recordOf({ options, map: land.map }) : undefined;
  const crowded = t("wizard.no-room", { room, players: seats });

  const steps: Step[] = [
    {
      title: t("wizard.players"),
      faults: faults.map(say),
      render: (tried) => <FirstStep wizard={wizard} faults={tried ? faults : []} />,
    },
    {
      title: t("wizard.options"),
      render: () => <OptionsStep options={options} onChange={(changed) => change({ options: changed })} />,
    },
    {
      title: t("ghosts.score.control"),
      faults: edited.every(([, row]) => Object.values(row).every((points) => fitsTable(points, most)))
        ? []
        : [t("ghosts.wizard.bad-control", { most })],
      render: () => (
        <ControlStep
          pack={pack}
          factions={factions}
          edited={options.controlPoints}
          onChange={(controlPoints) => change({ options: { ...options, controlPoints } })}
        />
      ),
      leave: () => seat(wizard, reseated(seated, players, freshRandom())),
    },
    {
      title: t("ghosts.wizard.map"),
      faults: record ? [] : [crowded],
      render: (tried) =>
        land && (
          <MapStep
            wizard={wizard}
            land={land}
            crowded={record ? undefined : <p className="bad">{!tried && crowded}</p>}
            last={props.previous?.setup as Setup | undefined}
          />
        ),
      below: record && <Fairness wizard={wizard} record={record} />,
    },
  ];
  return <Steps steps={steps} finish={t("wizard.start")} onFinish={() => record && wizard.start(record)} />;
}
