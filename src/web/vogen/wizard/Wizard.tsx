import { useMemo, type ReactElement } from "react";
import { LIMITS } from "../../../engine/limits.ts";
import { seededRandom, shuffled } from "../../../engine/random.ts";
import { makeCity } from "../../../rules/vogen/city.ts";
import { furnish } from "../../../rules/vogen/furnish.ts";
import { drawStarts } from "../../../rules/vogen/lots.ts";
import { FIRST_EDITION, type Pack } from "../../../rules/vogen/pack.ts";
import { DEFAULT_OPTIONS, type CityMap, type Setup } from "../../../rules/vogen/setup.ts";
import { cityFor, shippedCity } from "../../../rules/vogen/shipped-city.ts";
import { useSpeaker } from "../../app/language.tsx";
import { entrantFaults } from "../../campaign/wizard/entrants.ts";
import { FirstStep } from "../../campaign/wizard/FirstStep.tsx";
import { Fairness, LastStep } from "../../campaign/wizard/LastStep.tsx";
import { onlyOn, reseated, withoutLots, type Seated } from "../../campaign/wizard/seated.ts";
import { useWizard, type Land, type Usual } from "../../campaign/wizard/use-wizard.ts";
import { Steps, type Step } from "../../host/Steps.tsx";
import { freshRandom } from "../../host/fresh-random.ts";
import type { WizardProps } from "../../product.ts";
import { MOST_ROUNDS, OptionsStep } from "./OptionsStep.tsx";
import { CityStarts, StartsChart } from "./StartsStep.tsx";

const USUAL: Usual<Setup> = {
  rules: "vogen",
  pack: FIRST_EDITION,
  options: DEFAULT_OPTIONS,
  map: shippedCity(),
  most: LIMITS.players,
  hasTeams: true,
};

function landFor(given: Partial<Land> | undefined, pack: Pack, players: number, seed: string) {
  const map = cityFor(pack, given?.map as CityMap | undefined);
  return furnish(map, { pack, players, starts: given?.starts ?? [] }, seededRandom(seed));
}

export default function Wizard(props: WizardProps): ReactElement {
  const { t, say } = useSpeaker();
  const wizard = useWizard(USUAL, props);
  const { pack, players, change } = wizard;
  const { entrants, options, house, own, seed, seated } = wizard.draft;
  const faults = entrantFaults(entrants, USUAL.most);
  const roundsFit = Number.isInteger(options.rounds) && options.rounds >= 1 && options.rounds <= MOST_ROUNDS;
  const seats = seated.length;
  const land = useMemo(
    () => (seats > 0 ? landFor(own ?? house, pack, seats, seed) : undefined),
    [own, house, pack, seats, seed],
  );
  const room = seated.filter(({ start }) => start !== undefined).length;

  /** Draws a start for each player who has none on this map. */
  function seat(order: readonly Seated[], on: Land | undefined) {
    const city = makeCity({ options, pack, map: landFor(on ?? house, pack, order.length, seed).map });
    const squares = city.districts.map(({ id }) => id);
    change({ own: on, seated: drawStarts(city, onlyOn(squares, order), freshRandom()) });
  }
  const drawLots = () => seat(shuffled(players, freshRandom()), own);
  const setup = land && { options, pack, map: land.map };
  const record = setup && room === seats ? wizard.recordOf(setup) : undefined;
  const crowded = t("wizard.no-room", { room, players: seats });

  const steps: Step[] = [
    {
      title: t("wizard.players"),
      faults: faults.map(say),
      render: (tried) => <FirstStep wizard={wizard} faults={tried ? faults : []} example="thistlemark" />,
    },
    {
      title: t("wizard.options"),
      faults: roundsFit ? [] : [t("vogen.wizard.bad-rounds", { most: MOST_ROUNDS })],
      render: () => <OptionsStep options={options} onChange={(changed) => change({ options: changed })} />,
      leave: () => seat(reseated(seated, players, freshRandom()), own),
    },
    {
      title: t("wizard.starts"),
      faults: record ? [] : [crowded],
      render: (tried) =>
        land &&
        setup && (
          <LastStep
            wizard={wizard}
            land={land}
            onLand={(changed) => seat(withoutLots(seated), changed)}
            chart={<StartsChart setup={setup} seated={seated} />}
          >
            {record ? (
              <CityStarts
                setup={setup}
                seated={seated}
                onChange={(changed) => change({ seated: changed })}
                onDraw={drawLots}
              />
            ) : (
              !tried && <p className="bad">{crowded}</p>
            )}
          </LastStep>
        ),
      below: record && <Fairness wizard={wizard} record={record} />,
    },
  ];
  return <Steps steps={steps} finish={t("wizard.start")} onFinish={() => record && wizard.start(record)} />;
}
