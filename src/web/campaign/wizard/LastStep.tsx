import type { ReactElement, ReactNode } from "react";
import { shuffled } from "../../../engine/random.ts";
import type { Land } from "../../../rules/description.ts";
import { randomKey } from "../../app/api.ts";
import { useSpeaker } from "../../app/language.tsx";
import OwnMap from "../../editor/OwnMap.tsx";
import { freshRandom } from "../../host/fresh-random.ts";
import IsThisFair from "../../lab/IsThisFair.tsx";
import { Button, PlainButton } from "../../parts/Button.tsx";
import { recordPlayers } from "./entrants.ts";
import { withoutLots } from "./seated.ts";
import { Starts } from "./Starts.tsx";
import type { DrawStarts } from "./use-land.ts";
import type { Wizard } from "./use-wizard.ts";

interface Props {
  readonly wizard: Wizard;
  readonly land: Land;
  readonly seat: DrawStarts;
  /** Shown in place of the starts, if there are too few. */
  readonly crowded?: ReactNode;
}

/** The map and the starts, with the ways to change them. */
export function LastStep({ wizard, land: { map, starts, notes }, seat, crowded }: Props): ReactElement {
  const { t, say } = useSpeaker();
  const { setUp, pack, lastLand } = wizard;
  const { options, seated, own, house } = wizard.draft;
  const setup = { options, pack, map, players: recordPlayers(seated.filter(({ start }) => start !== undefined)) };
  const newMap = (own ?? house)?.map ? undefined : setUp.newMap;
  const reseat = (part: Parameters<DrawStarts>[1]) => seat(withoutLots(seated), part);
  return (
    <>
      {newMap && !crowded && <p>{t(newMap.hint, { sectors: map.territories.length })}</p>}
      <div className="columns">
        <div className="stack">
          <div className="wizard-map">
            <setUp.Chart setup={setup} />
          </div>
          {notes?.map((note) => (
            <p key={note.code} className="faint">
              {say(note)}
            </p>
          ))}
          <div className="row">
            {newMap && <PlainButton onClick={() => reseat({ seed: randomKey() })}>{t(newMap.again)}</PlainButton>}
            {lastLand && !own && (
              <PlainButton onClick={() => reseat({ own: lastLand })}>{t("wizard.last-map")}</PlainButton>
            )}
            <OwnMap
              {...{ setUp, pack, map, starts }}
              players={wizard.players.length}
              onChange={(edited) => reseat({ own: edited })}
            />
            {own && (
              <Button look="quiet" question={t("wizard.usual-map-sure")} onClick={() => reseat({ own: undefined })}>
                {t("wizard.usual-map")}
              </Button>
            )}
          </div>
        </div>
        {crowded ?? (
          <Starts
            seated={seated}
            onChange={(changed) => wizard.change({ seated: changed })}
            onDraw={() => seat(shuffled(wizard.players, freshRandom()))}
          >
            <setUp.StartOptions setup={setup} starts={starts} />
          </Starts>
        )}
      </div>
    </>
  );
}

/** House rules can be set beside the usual ones there. */
export function Fairness({ wizard, record }: { wizard: Wizard; record: object }): ReactElement {
  const { t } = useSpeaker();
  const { setUp, draft, factions } = wizard;
  const { pack } = setUp.rules.usual;
  const comparable = draft.house && factions.every((faction) => Object.hasOwn(pack.factions, faction));
  return <IsThisFair setUp={setUp} record={record} packs={comparable ? [{ name: t("pack.usual"), pack }] : []} />;
}
