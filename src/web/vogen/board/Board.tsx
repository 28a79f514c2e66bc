import { useState, type ReactElement } from "react";
import { legalSquares } from "../../../rules/vogen/candidates.ts";
import { hasPin, squareAt } from "../../../rules/vogen/state.ts";
import { useSpeaker } from "../../app/language.tsx";
import { CampaignBoard } from "../../campaign/CampaignBoard.tsx";
import { WhileInPlay } from "../../campaign/WhileInPlay.tsx";
import { Arrivals } from "../../game/Arrivals.tsx";
import { CampaignMap } from "../CampaignMap.tsx";
import { useVogen } from "../use-vogen.ts";
import { Now } from "./Now.tsx";
import { SquareSheet } from "./SquareSheet.tsx";

export function Board(): ReactElement {
  const { t } = useSpeaker();
  const { setup, view, position, seat, me, narrator } = useVogen();
  const [selected, select] = useState<string>();
  const [aimedIn, setAimedIn] = useState<string>();

  const mover = seat !== undefined && position.turn.includes(seat) ? seat : undefined;
  const targets = mover === undefined ? [] : legalSquares(view, mover, "missile");
  // An aim is one player's, for one turn.
  const turn = `${view.round}/${mover}`;
  const aim = (on: boolean) => setAimedIn(on ? turn : undefined);
  const aiming = aimedIn === turn && targets.length > 0;
  const legal =
    mover === undefined
      ? undefined
      : aiming
        ? targets
        : [...legalSquares(view, mover, "place"), ...legalSquares(view, mover, "fortify")];
  const pinned = view.city.districts
    .filter((_, index) => me !== undefined && hasPin(squareAt(view, index), me))
    .map(({ id }) => id);

  const later = view.waiting.filter((player) => !position.turn.includes(player));

  function done() {
    select(undefined);
    aim(false);
  }

  return (
    <CampaignBoard
      now={
        <WhileInPlay whyOut={t("vogen.now.out-hint")}>
          <Now missile={targets.length > 0 ? { aiming, aim } : undefined} />
        </WhileInPlay>
      }
      map={
        <CampaignMap
          map={setup.map}
          state={view}
          lit={legal && new Set(legal)}
          selected={selected}
          onSelect={select}
          frame={legal ?? (position.phase === "over" ? [] : pinned)}
        />
      }
      sheet={selected !== undefined && <SquareSheet territory={selected} aiming={aiming} onClose={done} />}
      battles={view.battles}
      closeOrders={t("vogen.close-orders-sure", { names: narrator.players(view.waiting) })}
      underWaiting={
        later.length > 0 && <p className="faint">{t("vogen.now.then", { names: narrator.players(later) })}</p>
      }
    >
      {position.phase === "orders" && setup.options.turnOrder === "arrival" && <Arrivals expected={position.turn} />}
    </CampaignBoard>
  );
}
