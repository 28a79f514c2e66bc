import { useState, type ReactElement } from "react";
import { known, own } from "../../../engine/known.ts";
import type { Facility } from "../../../rules/ghosts/features.ts";
import type { Pack } from "../../../rules/ghosts/pack.ts";
import type { Options } from "../../../rules/ghosts/setup.ts";
import { useSpeaker } from "../../app/language.tsx";
import { PlainButton } from "../../parts/Button.tsx";
import { ControlSource, ControlTable } from "../ControlTable.tsx";

const MOST_TYPED = 99;

export function mostControlPoints({ controlPoints }: Pack): number {
  return Math.max(MOST_TYPED, ...Object.values(controlPoints).flatMap((row) => Object.values(row)));
}

export function fitsTable(points: number, most: number): boolean {
  return Number.isInteger(points) && points >= 0 && points <= most;
}

interface Props {
  readonly pack: Pack;
  readonly factions: readonly string[];
  readonly edited: Options["controlPoints"];
  readonly onChange: (edited: Options["controlPoints"]) => void;
}

export function ControlStep({ pack, factions, edited, onChange }: Props): ReactElement {
  const { t, text } = useSpeaker();
  const most = mostControlPoints(pack);
  // The boxes keep what is typed, even half a number, so putting the table back makes them afresh.
  const [resets, setResets] = useState(0);

  function cell(faction: string, facility: Facility) {
    const row = own(edited, faction) ?? known(own(pack.controlPoints, faction), faction);
    return (
      <input
        type="number"
        inputMode="numeric"
        min="0"
        max={most}
        aria-label={`${text(own(pack.factions, faction)?.name ?? faction)}: ${text(pack.features[facility].name)}`}
        aria-invalid={!fitsTable(row[facility], most)}
        defaultValue={fitsTable(row[facility], most) ? row[facility] : ""}
        onChange={(event) => onChange({ ...edited, [faction]: { ...row, [facility]: event.target.valueAsNumber } })}
      />
    );
  }

  function reset() {
    onChange({});
    setResets(resets + 1);
  }

  return (
    <>
      <p>{t("ghosts.wizard.control-hint")}</p>
      <ControlTable key={resets} pack={pack} factions={factions} cell={cell} />
      <ControlSource pack={pack} />
      {Object.keys(edited).length > 0 && (
        <p>
          <PlainButton onClick={reset}>{t("ghosts.wizard.reset")}</PlainButton>
        </p>
      )}
    </>
  );
}
