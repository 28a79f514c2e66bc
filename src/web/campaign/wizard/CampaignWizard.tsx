import type { ReactElement } from "react";
import { useSpeaker } from "../../app/language.tsx";
import { freshRandom } from "../../host/fresh-random.ts";
import { Steps, type Step } from "../../host/Steps.tsx";
import type { WizardProps } from "../../product.ts";
import type { CampaignSetUp } from "../../set-up.ts";
import { entrantFaults } from "./entrants.ts";
import { FirstStep } from "./FirstStep.tsx";
import { Fairness, LastStep } from "./LastStep.tsx";
import { reseated } from "./seated.ts";
import { useLand } from "./use-land.ts";
import { useWizard } from "./use-wizard.ts";

export function CampaignWizard({ setUp, ...props }: WizardProps & { setUp: CampaignSetUp }): ReactElement {
  const speaker = useSpeaker();
  const { t, say } = speaker;
  const wizard = useWizard(setUp, props);
  const { draft, pack, players, factions } = wizard;
  const { entrants, options, seated } = draft;
  const { land, seat } = useLand(wizard);
  const onChange = (changed: object) => wizard.change({ options: changed });
  const faults = entrantFaults(entrants, setUp.rules.mostPlayers);
  const room = seated.filter(({ start }) => start !== undefined).length;
  const crowded = room < seated.length ? t("wizard.no-room", { room, players: seated.length }) : undefined;
  const record = land && !crowded ? wizard.recordOf(land.map) : undefined;

  const before: Step[] = [
    {
      title: t("wizard.players"),
      faults: faults.map(say),
      render: (tried) => <FirstStep wizard={wizard} faults={tried ? faults : []} />,
    },
    {
      title: t("wizard.options"),
      faults: setUp.optionFaults?.(options, speaker),
      render: () => <setUp.Options options={options} onChange={onChange} />,
    },
    ...(setUp.moreSteps?.({ options, onChange, pack, factions }, speaker) ?? []),
  ];
  const drawLots = () => seat(reseated(seated, players, freshRandom()));
  const steps: Step[] = [
    ...before.map((step) => (step === before.at(-1) ? { ...step, leave: drawLots } : step)),
    {
      title: t(setUp.lastStep),
      faults: crowded ? [crowded] : [],
      render: (tried) =>
        land && (
          <LastStep {...{ wizard, land, seat }} crowded={crowded && <p className="bad">{!tried && crowded}</p>} />
        ),
      below: record && <Fairness wizard={wizard} record={record} />,
    },
  ];
  return <Steps steps={steps} finish={t("wizard.start")} onFinish={() => record && wizard.start(record)} />;
}
