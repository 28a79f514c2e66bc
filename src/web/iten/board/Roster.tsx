import type { ReactElement } from "react";
import type { PlayerId } from "../../../engine/seat.ts";
import { scoreOf } from "../../../rules/iten/skirmish.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Player } from "../../game/Player.tsx";
import { PlainButton } from "../../parts/Button.tsx";
import { markersOn } from "../table/counters.ts";
import { useSkirmish } from "../use-skirmish.ts";
import { Named } from "./Named.tsx";

/** A retinue as buttons, which are easier to hit than its bases. */
export function Roster({ player, onPick }: { player: PlayerId; onPick: (figure: string) => void }): ReactElement {
  const { t } = useSpeaker();
  const { view, seat } = useSkirmish();
  const figures = view.figures.filter((figure) => figure.player === player);
  return (
    <section className={player === seat ? "card roster-mine" : "card"}>
      <div className="row apart">
        <h2>
          <Player id={player} />
        </h2>
        <span className="faint">{t("table.roster.lost", scoreOf(view, player))}</span>
      </div>
      <div className="figure-buttons">
        {figures.map((figure) => {
          const states = figure.out
            ? (["out"] as const)
            : [
                ...markersOn(figure),
                ...(figure.engagedWith.length > 0 ? (["engaged"] as const) : []),
                ...(figure.acted ? (["acted"] as const) : []),
              ];
          return (
            <PlainButton key={figure.id} disabled={figure.out} onClick={() => onPick(figure.id)}>
              <Named id={figure.id} />
              <small>{states.map((state) => t(`table.marker.${state}`)).join(", ")}</small>
            </PlainButton>
          );
        })}
      </div>
    </section>
  );
}
