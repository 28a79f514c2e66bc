import type { ReactElement, ReactNode } from "react";
import type { Names } from "../../../club/holders.ts";
import { nameOf } from "../../../engine/seat.ts";
import { GameContext, useGame } from "../context.ts";
import { Standings } from "../Standings.tsx";

/** Within it, the seats go by those who held them at some time: `names`, or else the people of `view`. */
export function Then({ view, names, children }: { view?: unknown; names?: Names; children: ReactNode }): ReactElement {
  const game = useGame();
  const seats = view === undefined ? [] : game.guide.seats(view);
  const narrator = game.narrator.naming(names ?? Object.fromEntries(seats.map((seat) => [seat.id, nameOf(seat)])));
  return <GameContext value={{ ...game, narrator }}>{children}</GameContext>;
}

/** Fills its parent's box with the campaign's chart. */
export function MapAt({ view, still }: { view: unknown; still?: boolean }): ReactElement | undefined {
  const { PastMap } = useGame().pages;
  return (
    PastMap && (
      <Then view={view}>
        <PastMap view={view as never} still={still} />
      </Then>
    )
  );
}

export function StandingsAt({ view }: { view: unknown }): ReactElement {
  return (
    <GameContext value={{ ...useGame(), view, me: undefined }}>
      <Then view={view}>
        <Standings />
      </Then>
    </GameContext>
  );
}
