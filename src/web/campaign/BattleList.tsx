import type { ReactElement } from "react";
import { Link } from "wouter";
import { waitingFor } from "../../club/club.ts";
import { phrase, type Phrase } from "../../engine/phrase.ts";
import { playersOf, sideOf, type Battle } from "../../rules/campaign/battle.ts";
import { useSpeaker } from "../app/language.tsx";
import { useGame } from "../game/context.ts";
import { Player } from "../game/Player.tsx";
import { briefingPath } from "./campaign.ts";

export interface BattleListProps<Kind extends Battle> {
  readonly battles: readonly Kind[];
  /** A word or two that sets a battle apart from the usual. Such a battle is not said to be waiting for lists. */
  readonly tagOf?: (battle: Kind) => string | undefined;
}

/** Battles at a glance, each leading to its briefing. */
export function BattleList<Kind extends Battle>({ battles, tagOf }: BattleListProps<Kind>): ReactElement {
  const { t } = useSpeaker();
  const { narrator, club } = useGame();

  function stage(battle: Kind): Phrase | undefined {
    if (battle.decided)
      return battle.winner === null
        ? phrase("battle.stage.drawn")
        : phrase("battle.stage.won", { winner: battle.winner });
    const proposal = club.proposals.find(({ subjects }) => subjects.includes(battle.id));
    if (proposal) return proposal.disputed ? phrase("proposal.disputed") : waitingFor(proposal);
    if (tagOf?.(battle)) return undefined;
    const ready = playersOf(battle).every((player) => sideOf(battle, player).locked);
    return ready ? phrase("battle.stage.ready") : phrase("battle.stage.lists");
  }

  const words = (said?: Phrase) => said && narrator.say(said);
  return (
    <ul className="rows">
      {battles.map((battle) => (
        <li key={battle.id} className="stack tight">
          <div className="row apart">
            <span className="row">
              <Link href={briefingPath(battle.id)}>
                <strong>{narrator.label("battle", battle.id)}</strong>
              </Link>
              {tagOf?.(battle) && <span className="tag">{tagOf(battle)}</span>}
              {battle.unplayed && <span className="tag">{t("battles.not-played")}</span>}
            </span>
            <span className={battle.decided ? "good" : "faint"}>{words(stage(battle))}</span>
          </div>
          {playersOf(battle).map((player) => (
            <div key={player} className="heading-row">
              <span>
                <Player id={player} />{" "}
                <span className="faint">{t(player === battle.attacker ? "battle.attacks" : "battle.defends")}</span>
              </span>
              <span className="figure">{t("battle.points", { points: sideOf(battle, player).points })}</span>
            </div>
          ))}
        </li>
      ))}
    </ul>
  );
}
