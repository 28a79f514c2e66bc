import { useMemo, useState, type ReactElement } from "react";
import { legalSquares } from "../../../rules/vogen/candidates.ts";
import { hasPin, squareAt } from "../../../rules/vogen/state.ts";
import { useSpeaker } from "../../app/language.tsx";
import { BattleList } from "../../campaign/BattleList.tsx";
import { CloseOrders } from "../../campaign/CloseOrders.tsx";
import { Arrivals } from "../../game/Arrivals.tsx";
import { BoardLayout } from "../../game/BoardLayout.tsx";
import { Latest } from "../../game/log/Latest.tsx";
import { Standings } from "../../game/Standings.tsx";
import { WaitingFor } from "../../game/WaitingFor.tsx";
import { useMapWords } from "../../map/words.ts";
import { CityMap } from "../chart/CityMap.tsx";
import { looksOf } from "../looks.ts";
import { useVogen } from "../use-vogen.ts";
import { Now } from "./Now.tsx";
import { SquareSheet } from "./SquareSheet.tsx";

export function Board(): ReactElement {
  const speaker = useSpeaker();
  const { t } = speaker;
  const { setup, view, position, seat, me, isOrganiser, narrator } = useVogen();
  const [selected, select] = useState<string>();
  const [aimedIn, setAimedIn] = useState<string>();
  const lookOf = useMemo(() => looksOf(view, speaker), [view, speaker]);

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
    <BoardLayout
      now={<Now missile={targets.length > 0 ? { aiming, aim } : undefined} />}
      map={
        <CityMap
          map={setup.map}
          lookOf={lookOf}
          lit={legal && new Set(legal)}
          selected={selected}
          onSelect={select}
          frame={legal ?? (position.phase === "over" ? [] : pinned)}
          words={useMapWords(t("vogen.map"))}
        />
      }
      sheet={selected !== undefined && <SquareSheet territory={selected} aiming={aiming} onClose={done} />}
    >
      {position.phase === "orders" && setup.options.turnOrder === "arrival" && <Arrivals expected={position.turn} />}
      <WaitingFor>
        {later.length > 0 && (
          <p className="faint">{t("vogen.now.then", { names: speaker.list(later.map(narrator.player)) })}</p>
        )}
        {isOrganiser && position.phase === "orders" && (
          <CloseOrders
            question={t("vogen.close-orders-sure", { names: speaker.list(view.waiting.map(narrator.player)) })}
          />
        )}
      </WaitingFor>
      {view.battles.length > 0 && (
        <section className="card">
          <h2>{t("battle.all")}</h2>
          <BattleList battles={view.battles} />
        </section>
      )}
      <section className="card">
        <h2>{t("game.standings")}</h2>
        <Standings />
      </section>
      <Latest />
    </BoardLayout>
  );
}
