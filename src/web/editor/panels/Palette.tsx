import type { ReactElement } from "react";
import { useSpeaker } from "../../app/language.tsx";
import type { Stamp } from "../campaign.ts";
import type { Draft } from "../draft/draft.ts";

interface Props {
  readonly draft: Draft;
  readonly stamps: readonly Stamp[];
  readonly chosen?: Stamp;
  readonly onChoose: (stamp: Stamp) => void;
}

export function Palette({ draft, stamps, chosen, onChoose }: Props): ReactElement {
  const { t } = useSpeaker();
  return (
    <section className="card editor-palette editor-stamps" aria-label={t("editor.palette")}>
      {stamps.map((stamp) => (
        <StampButton
          key={stamp.id}
          stamp={stamp}
          pressed={stamp === chosen}
          count={draft.territories.filter(stamp.isOn).length}
          onClick={() => onChoose(stamp)}
        />
      ))}
    </section>
  );
}

interface ButtonProps {
  readonly stamp: Stamp;
  readonly pressed: boolean;
  /** How many are on the map. */
  readonly count?: number;
  readonly onClick: () => void;
}

export function StampButton({ stamp: { name, icon }, pressed, count = 0, onClick }: ButtonProps): ReactElement {
  return (
    <button className="editor-stamp" aria-pressed={pressed} onClick={onClick}>
      {icon}
      {name}
      {count > 0 && <b>{count}</b>}
    </button>
  );
}
