import type { ReactElement, ReactNode } from "react";
import { useSpeaker } from "../../app/language.tsx";
import { coloursOf } from "../../map/colours.ts";
import { Mark } from "../../map/Mark.tsx";
import { PlainButton } from "../../parts/Button.tsx";
import { Icon } from "../../parts/Icon.tsx";
import type { Entrant } from "./entrants.ts";
import "./wizard.css";

interface Props<Seated extends Entrant> {
  readonly seated: readonly Seated[];
  readonly onChange: (seated: Seated[]) => void;
  /** Goes under each player's name. */
  readonly children?: (player: Seated) => ReactNode;
}

/** The players in seat order, to be moved up and down by hand. */
export function Seating<Seated extends Entrant>({ seated, onChange, children }: Props<Seated>): ReactElement {
  const { t } = useSpeaker();
  return (
    <ol className="rows">
      {seated.map((player, seat) => (
        <li key={player.key} className="seating">
          <strong>
            {seat + 1}. <Mark livery={coloursOf({ id: "", colour: player.colour }, seat)} /> {player.name}
          </strong>
          {(["up", "down"] as const).map((way) => {
            const to = way === "up" ? seat - 1 : seat + 1;
            const other = seated[to];
            return (
              <PlainButton
                key={way}
                look="quiet"
                aria-label={t(`wizard.move-${way}`, { name: player.name })}
                aria-disabled={!other}
                onClick={() => other && onChange(seated.with(seat, other).with(to, player))}
              >
                <Icon name={way} />
              </PlainButton>
            );
          })}
          {children?.(player)}
        </li>
      ))}
    </ol>
  );
}
