import type { ReactElement } from "react";
import { playersOf, sideOf } from "../../../rules/campaign/battle.ts";
import type { AttackPreview as Attack } from "../../../rules/ghosts/planning.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Player } from "../../game/Player.tsx";
import { signed } from "../../parts/signed.ts";
import { chanceValues, Target, tellLine } from "../Odds.tsx";
import { useGhosts } from "../use-ghosts.ts";

export function AttackPreview({ attack: { battle, full, moral } }: { attack: Attack }): ReactElement {
  const { t } = useSpeaker();
  const { view, narrator } = useGhosts();
  return (
    <div className="ghosts-inset stack tight">
      {playersOf(battle).map((player) => {
        const { points, lines, rollBonus, bastionDice } = sideOf(battle, player);
        const bonuses = [
          ...lines.slice(1).map((line) => tellLine(narrator, line)),
          ...(rollBonus > 0 ? [t("ghosts.bonus.power-station", { amount: rollBonus })] : []),
          ...(bastionDice > 0 ? [t("ghosts.bonus.command-bastion", { amount: bastionDice })] : []),
        ];
        return (
          <div key={player}>
            <div className="heading-row">
              <Player id={player} />
              <strong className="figure">{t("battle.points", { points })}</strong>
            </div>
            <p className="faint">{bonuses.join(" · ") || t("ghosts.bonus.none")}</p>
          </div>
        );
      })}
      <h3>{t("ghosts.odds.title")}</h3>
      {Object.entries({ full, moral }).map(([victory, odds]) => (
        <div key={victory} className="heading-row">
          <span>{t(odds === full ? "ghosts.odds.full" : "ghosts.odds.moral")}</span>
          <strong className="figure">{t("ghosts.odds.chance", chanceValues(odds))}</strong>
        </div>
      ))}
      <Target odds={full} />
      <p className="faint">{t("ghosts.odds.first", { modifier: signed(view.land.pack.conquest.earlierAttempt) })}</p>
    </div>
  );
}

/** For a phone, where the map leaves no room to see the whole preview without scrolling. */
export function AttackInShort({ attack: { battle, full } }: { attack: Attack }): ReactElement {
  const { t } = useSpeaker();
  const { narrator } = useGhosts();
  const [mine, theirs] = [sideOf(battle, battle.attacker).points, sideOf(battle, battle.defender).points];
  const sector = narrator.label("territory", battle.site);
  return (
    <p className="ghosts-in-short">{t("ghosts.plan.in-short", { sector, mine, theirs, ...chanceValues(full) })}</p>
  );
}
