import type { ReactElement, ReactNode } from "react";
import { useSpeaker } from "../../app/language.tsx";
import { PlainButton } from "../../parts/Button.tsx";
import type { Seated } from "./seated.ts";
import { Seating } from "./Seating.tsx";

interface Props {
  readonly seated: readonly Seated[];
  readonly onChange: (seated: Seated[]) => void;
  readonly onDraw: () => void;
  /** An `option` for each place where a player can start. */
  readonly children: ReactNode;
}

/** The order and the starts as the lots gave them, to draw again or change by hand. */
export function Starts({ seated, onChange, onDraw, children }: Props): ReactElement {
  const { t } = useSpeaker();

  /** Whoever had the chosen start takes the one that is left. */
  function move(player: Seated, start: string) {
    const others = seated.map((each) => (each.start === start ? { ...each, start: player.start, byHand: true } : each));
    onChange(others.with(seated.indexOf(player), { ...player, start, byHand: true }));
  }

  return (
    <div className="stack">
      <div className="heading-row">
        <p className="faint">{t("wizard.starts-hint")}</p>
        <PlainButton onClick={onDraw}>{t("wizard.draw-again")}</PlainButton>
      </div>
      <Seating seated={seated} onChange={onChange}>
        {(player) => (
          <select
            aria-label={t("wizard.start-of", { name: player.name })}
            value={player.start}
            onChange={(event) => move(player, event.target.value)}
          >
            {children}
          </select>
        )}
      </Seating>
    </div>
  );
}
