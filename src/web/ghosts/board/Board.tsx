import type { ReactElement } from "react";
import { conquestTargets, sectorsToCede } from "../../../rules/ghosts/previews.ts";
import { useSpeaker } from "../../app/language.tsx";
import { BattleList } from "../../campaign/BattleList.tsx";
import { CloseOrders } from "../../campaign/CloseOrders.tsx";
import { BoardLayout } from "../../game/BoardLayout.tsx";
import { Latest } from "../../game/log/Latest.tsx";
import { Standings } from "../../game/Standings.tsx";
import { WaitingFor } from "../../game/WaitingFor.tsx";
import { useBattles } from "../battles/use-battles.ts";
import { CampaignMap } from "../CampaignMap.tsx";
import { lookOfMarches } from "../chart/looks.ts";
import { ConquestOrder } from "../meeting/ConquestOrder.tsx";
import { MissedPlan } from "../planning/MissedPlan.tsx";
import { PlanSheet } from "../planning/PlanSheet.tsx";
import { usePlanning } from "../planning/use-planner.ts";
import { useGhosts } from "../use-ghosts.ts";
import { concernsOf, surroundings } from "./framing.ts";
import { HiveCard } from "./HiveCard.tsx";
import { Legend } from "./Legend.tsx";
import { MarchList } from "./MarchList.tsx";
import { Now } from "./Now.tsx";
import { SectorSheet } from "./SectorSheet.tsx";
import { useNextJob } from "./use-next-job.ts";
import { usePointer } from "./use-pointer.ts";

export function Board(): ReactElement {
  const { t, list } = useSpeaker();
  const { view, position, narrator, me, isOrganiser } = useGhosts();
  const planning = usePlanning();
  const { planner } = planning;
  const job = useNextJob();
  const listed = useBattles();
  const { selected, select } = usePointer({ task: [job?.kind, job?.player].join() });

  const prizes =
    job?.kind === "cede"
      ? sectorsToCede(view, job.battle)
      : job?.kind === "conquer"
        ? conquestTargets(view, job.player)
        : undefined;
  const lit = planner?.legal ?? prizes;
  const route = planner?.plan ? [planner.plan.from, ...planner.plan.steps] : [];
  const marches = lookOfMarches(view, planner?.plan);
  // The organiser's screen shows the whole map until they start on somebody's march.
  const focus = me === undefined && !planner?.mayUndo ? [] : lit ? [...lit, ...route] : concernsOf(view, me);

  function tap(territory: string) {
    if (!planner?.legal.includes(territory)) return select(territory);
    select(undefined);
    planner.goTo(territory);
  }

  return (
    <BoardLayout
      now={
        <>
          <MissedPlan planning={planning} />
          <Now planning={planning} job={job} pointer={{ selected, select }} />
        </>
      }
      map={
        <CampaignMap
          state={view}
          marches={marches}
          lit={lit}
          selected={selected}
          onSelect={tap}
          frame={surroundings(view.land, focus)}
        />
      }
      sheet={
        selected !== undefined &&
        !prizes?.includes(selected) && (
          <SectorSheet territory={selected} planner={planner} onClose={() => select(undefined)} />
        )
      }
    >
      {planner && <PlanSheet planner={planner} onClose={planning.close} />}
      {view.phase === "conquest" && <ConquestOrder />}
      <HiveCard />
      <WaitingFor>
        {isOrganiser && view.phase === "orders" && (
          <CloseOrders question={t("ghosts.close-orders-sure", { names: list(position.turn.map(narrator.player)) })} />
        )}
      </WaitingFor>
      {listed.battles.length > 0 && (
        <section className="card">
          <h2>{t("battle.all")}</h2>
          <BattleList {...listed} />
        </section>
      )}
      <MarchList />
      <section className="card">
        <h2>{t("game.standings")}</h2>
        <Standings />
      </section>
      <Legend />
      <Latest />
    </BoardLayout>
  );
}
