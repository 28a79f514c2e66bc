import type { ReactElement } from "react";
import { phrase } from "../../../engine/phrase.ts";
import { planOf } from "../../../rules/ghosts/state.ts";
import { playersIn } from "../../../rules/campaign/roster.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Quiet } from "../../campaign/Quiet.tsx";
import { Mark } from "../../map/Mark.tsx";
import { PlainButton } from "../../parts/Button.tsx";
import { optionsOf } from "../../parts/Field.tsx";
import { useGhosts } from "../use-ghosts.ts";
import type { Planner, Planning } from "./use-planner.ts";

/** The Now card while orders are open. It stays short, so that the map does not move under a finger. */
export function PlanTask({ planning }: { planning: Planning }): ReactElement {
  const { t } = useSpeaker();
  const { view, narrator, me, isOrganiser, coloursOf } = useGhosts();
  const { planner } = planning;
  if (!planner) return <Waiting planning={planning} />;
  const { player } = planner;
  return (
    <section className="card urgent">
      <h2>
        <Mark livery={coloursOf(player)} />{" "}
        {player === me ? t("ghosts.plan.mine") : narrator.say(phrase("ghosts.plan.theirs", { player }))}
      </h2>
      {view.replan.includes(player) && <p className="faint">{t("ghosts.task.plan-again")}</p>}
      <p>{t(`ghosts.plan.hint-${stageOf(planner)}`)}</p>
      {isOrganiser && (
        <label className="row">
          {t("game.act-for")}
          <select value={player} onChange={(event) => planning.open(event.target.value)}>
            {optionsOf(playersIn(view), (each) =>
              view.planned.includes(each) && !view.replan.includes(each)
                ? narrator.say(phrase("ghosts.plan.has-planned", { player: each }))
                : narrator.player(each),
            )}
          </select>
        </label>
      )}
    </section>
  );
}

function stageOf({ plan, legal }: Planner): "start" | "step" | "done" {
  if (!plan) return "start";
  return legal.length > 0 ? "step" : "done";
}

function Waiting({ planning }: { planning: Planning }): ReactElement {
  const { t, list } = useSpeaker();
  const { view, position, narrator, me } = useGhosts();
  const waiting = t("now.waiting", { names: list(position.turn.map(narrator.player)) });
  const plan = me === undefined ? undefined : planOf(view, me);
  if (!plan) return <Quiet title={waiting} words={t("ghosts.now.look")} />;
  const { player, from, steps, reserve } = plan;
  return (
    <Quiet
      title={t(view.land.options.openPlans ? "ghosts.plan.is-in" : "ghosts.plan.is-sealed")}
      words={narrator.say(phrase("ghosts.plan.summary", { route: [from, ...steps].join(" "), reserve }))}
    >
      <div className="row">
        <PlainButton onClick={() => planning.open(player)}>{t("ghosts.plan.change")}</PlainButton>
        <span className="faint">{waiting}</span>
      </div>
    </Quiet>
  );
}
