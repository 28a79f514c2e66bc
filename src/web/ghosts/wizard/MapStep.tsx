import type { ReactElement } from "react";
import { shuffled } from "../../../engine/random.ts";
import type { Setup } from "../../../rules/ghosts/setup.ts";
import { start } from "../../../rules/ghosts/state.ts";
import { randomKey } from "../../app/api.ts";
import { useSpeaker } from "../../app/language.tsx";
import { recordPlayers } from "../../campaign/wizard/entrants.ts";
import { LastStep } from "../../campaign/wizard/LastStep.tsx";
import { onlyOn, withoutLots, type Seated } from "../../campaign/wizard/seated.ts";
import { Starts } from "../../campaign/wizard/Starts.tsx";
import type { Draft, Wizard } from "../../campaign/wizard/use-wizard.ts";
import { freshRandom } from "../../host/fresh-random.ts";
import { CampaignMap } from "../CampaignMap.tsx";
import { landFor, type HexLand } from "./land.ts";

/** Draws a start for each player who has none on the map that the wizard has once `part` is changed. */
export function seat(
  { draft, change }: Wizard<Setup>,
  order: readonly Seated[],
  part: Partial<Draft<Setup>> = {},
): void {
  const { own, house, seed } = { ...draft, ...part };
  const { starts } = landFor(own ?? house, order.length, seed);
  const free = shuffled(starts, freshRandom()).filter((sector) => !order.some((player) => player.start === sector));
  change({
    ...part,
    seated: onlyOn(starts, order).map((player) => ({ ...player, start: player.start ?? free.pop() })),
  });
}

interface Props {
  readonly wizard: Wizard<Setup>;
  readonly land: HexLand;
  /** Shown in place of the starts, if there are too few. */
  readonly crowded?: ReactElement;
  /** The campaign that this one follows. */
  readonly last?: Setup;
}

export function MapStep({ wizard, land, crowded, last }: Props): ReactElement {
  const { t } = useSpeaker();
  const { options, seated, own } = wizard.draft;
  const { map, starts, generated } = land;
  const players = recordPlayers(seated.filter((player) => player.start !== undefined));
  const reseat = (part: Partial<Draft<Setup>>) => seat(wizard, withoutLots(seated), part);
  const buttons = (
    <>
      {generated && (
        <button className="button" onClick={() => reseat({ seed: randomKey() })}>
          {t("ghosts.wizard.new-map")}
        </button>
      )}
      {last && !own && (
        <button
          className="button"
          onClick={() => reseat({ own: { map: last.map, starts: last.players.map((player) => player.start) } })}
        >
          {t("wizard.last-map")}
        </button>
      )}
    </>
  );
  return (
    <>
      {generated && !crowded && <p>{t("ghosts.wizard.map-hint", { sectors: map.territories.length })}</p>}
      <LastStep
        wizard={wizard}
        land={land}
        onLand={(changed) => reseat({ own: changed })}
        chart={<CampaignMap state={start({ options, pack: wizard.pack, map, players })} />}
        buttons={buttons}
      >
        {crowded ?? (
          <Starts
            seated={seated}
            onChange={(changed) => wizard.change({ seated: changed })}
            onDraw={() => seat(wizard, shuffled(wizard.players, freshRandom()))}
          >
            {starts.toSorted().map((sector) => (
              <option key={sector}>{sector}</option>
            ))}
          </Starts>
        )}
      </LastStep>
    </>
  );
}
