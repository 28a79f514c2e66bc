import type { ReactElement } from "react";
import { isClubFact } from "../../../club/club.ts";
import type { Typed } from "../../../engine/rule-set.ts";
import type { PlayerId } from "../../../engine/seat.ts";
import { sideOf } from "../../../rules/campaign/battle.ts";
import type { Action } from "../../../rules/vogen/actions.ts";
import type { CityBattle } from "../../../rules/vogen/facts.ts";
import { mergeableWith } from "../../../rules/vogen/merging.ts";
import { useSpeaker } from "../../app/language.tsx";
import { FightCard } from "../../campaign/FightCard.tsx";
import { useLog } from "../../game/log/use-log.ts";
import { ResultForm } from "../ResultForm.tsx";
import { useVogen } from "../use-vogen.ts";

/** Entries enough to reach back over one club night's reports. */
const RECENT = 30;

function dismisses(fact: Typed, battle: string): boolean {
  if (!isClubFact(fact) || fact.type !== "club/proposal-closed" || fact.outcome !== "dismissed") return false;
  const action = fact.action as Action;
  return action.type === "report" && action.battle === battle;
}

export function BattleTask({ battle, player }: { battle: CityBattle; player: PlayerId }): ReactElement {
  const { t, list } = useSpeaker();
  const { view, narrator } = useVogen();
  const { locked, effects } = sideOf(battle, player);
  const { data: log = [] } = useLog(RECENT);
  const thrownOut = log.some(
    ({ round, facts }) => round === view.round && facts.some((fact) => dismisses(fact, battle.id)),
  );
  return (
    <FightCard battle={battle} player={player}>
      {effects.length > 0 && (
        <p>{t("vogen.now.effects", { effects: list(effects.map((effect) => narrator.label("effect", effect))) })}</p>
      )}
      {mergeableWith(view, battle).length > 0 && <p className="faint">{t("vogen.merge.before-locking")}</p>}
      {thrownOut && <p className="bad">{t("vogen.now.thrown-out")}</p>}
      {(locked || thrownOut) && <ResultForm battle={battle} />}
    </FightCard>
  );
}
