import type { ReactElement, ReactNode } from "react";
import { phrase } from "../../engine/phrase.ts";
import type { PlayerId } from "../../engine/seat.ts";
import { sideOf, type Battle } from "../../rules/campaign/battle.ts";
import { findSeat, withdrawalOf } from "../../rules/campaign/roster.ts";
import { commanderOf } from "../../rules/campaign/stand-ins.ts";
import { useSpeaker } from "../app/language.tsx";
import { useGame } from "../game/context.ts";
import { Player } from "../game/Player.tsx";
import { SideList } from "../lists/lazily.tsx";
import { Icon } from "../parts/Icon.tsx";
import { Working } from "../parts/Working.tsx";
import type { Campaign } from "./campaign.ts";

interface Props {
  readonly battle: Battle;
  readonly player: PlayerId;
  /** The button that locks this side's list, if the viewer may. */
  readonly lock: ReactNode;
  /** What else the campaign gives this side. */
  readonly children: ReactNode;
}

/** One side of a briefing: what it may bring, and why. */
export function SideCard({ battle, player, lock, children }: Props): ReactElement {
  const { t } = useSpeaker();
  const { view, narrator, coloursOf } = useGame<Campaign>();
  const { points, lines, locked } = sideOf(battle, player);
  const faction = findSeat(view, player)?.faction ?? "";
  const defender = commanderOf(view, battle, player);
  return (
    <section className="card" style={{ borderTop: `5px solid ${coloursOf(player).colour}` }}>
      <div>
        <h2>
          <Player id={player} />
        </h2>
        <p className="faint">
          {narrator.label("faction", faction)} · {t(player === battle.attacker ? "battle.attacks" : "battle.defends")}
        </p>
        {withdrawalOf(view, player)?.land === "garrison" && (
          <p>
            {narrator.say(
              defender === undefined ? phrase("people.side.organiser") : phrase("people.side.volunteer", { defender }),
            )}
          </p>
        )}
      </div>
      <p className="big-number">{t("battle.points", { points })}</p>
      <Working lines={lines} total={points} say={narrator.say} />
      {children}
      <SideList key={battle.id} battle={battle} player={player} />
      {locked && (
        <p className="good">
          <Icon name="lock" /> {t("battle.locked")}
        </p>
      )}
      {!locked && !battle.decided && (lock || <p className="faint">{t("battle.not-locked")}</p>)}
    </section>
  );
}
