import type { ReactElement } from "react";
import { Link } from "wouter";
import { fightsIn, findBattle, sideOf } from "../../../rules/campaign/battle.ts";
import { checkSettled } from "../../../rules/ghosts/meeting.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Awaited } from "../../campaign/Awaited.tsx";
import { BattleList } from "../../campaign/BattleList.tsx";
import { FightCard } from "../../campaign/FightCard.tsx";
import { ProposalCard } from "../../game/ProposalCard.tsx";
import { useToAnswer } from "../../game/use-waits.ts";
import { CedeTask, OfferTask } from "../battles/Aftermath.tsx";
import { AutoOffer } from "../battles/AutoBattle.tsx";
import { Bastion } from "../battles/Bastion.tsx";
import { ResultForm } from "../battles/ResultForm.tsx";
import { useBattles } from "../battles/use-battles.ts";
import { LatestAttempt } from "../meeting/Attempts.tsx";
import { MeetingTask } from "../meeting/MeetingTask.tsx";
import { PlanTask } from "../planning/PlanTask.tsx";
import type { Planning } from "../planning/use-planner.ts";
import type { Pointer } from "../sectors.ts";
import { useGhosts } from "../use-ghosts.ts";
import type { Job } from "./use-next-job.ts";

interface Props {
  readonly planning: Planning;
  readonly job: Job | undefined;
  readonly pointer: Pointer;
}

/** The one thing that this viewer has to do, or else why there is nothing. */
export function Now({ planning, job, pointer }: Props): ReactElement {
  const { t } = useSpeaker();
  const { view, isOrganiser } = useGhosts();
  const proposals = useToAnswer();
  const { battles, tagOf } = useBattles();
  if (view.phase === "orders") return <PlanTask planning={planning} />;

  const toAnswer = proposals.map((proposal) => {
    const battle = findBattle(battles, proposal.subjects[0] ?? "");
    return (
      <div key={proposal.id} className="stack tight">
        <ProposalCard proposal={proposal} />
        {battle && (
          <div className="card">
            <BattleList battles={[battle]} tagOf={tagOf} />
            {proposal.action.type === "auto-battle" && <AutoOffer battle={battle} proposal={proposal} />}
          </div>
        )}
      </div>
    );
  });
  const meeting = view.phase === "conquest" || !checkSettled(view);
  const mustAct = isOrganiser || job !== undefined;
  if (toAnswer.length > 0 && !isOrganiser) return <>{toAnswer}</>;
  return (
    <>
      {toAnswer}
      {meeting ? (
        <>
          {!mustAct && <LatestAttempt />}
          <MeetingTask pointer={pointer}>
            <Link href="/meeting">{t("ghosts.meeting.follow")}</Link>
          </MeetingTask>
          {mustAct && <LatestAttempt />}
        </>
      ) : job && job.kind !== "conquer" ? (
        <BattleJob key={job.battle.id} job={job} pointer={pointer} />
      ) : (
        toAnswer.length === 0 && <NoBattleDue />
      )}
    </>
  );
}

function BattleJob({ job, pointer }: { job: Exclude<Job, { kind: "conquer" }>; pointer: Pointer }): ReactElement {
  const { t } = useSpeaker();
  const { kind, battle, player } = job;
  if (kind === "offer") return <OfferTask battle={battle} />;
  if (kind === "cede") return <CedeTask battle={battle} pointer={pointer} />;
  return (
    <FightCard battle={battle} player={player} title={kind === "bastion" ? t("ghosts.now.bastion") : undefined}>
      {sideOf(battle, player).locked && <Bastion battle={battle} player={player} />}
      {kind === "fight" && sideOf(battle, player).locked && <ResultForm battle={battle} />}
      <EarlyBattles />
    </FightCard>
  );
}

function NoBattleDue(): ReactElement {
  const { t } = useSpeaker();
  const forOrganiser = { title: t("ghosts.now.battles"), words: t("ghosts.now.battles-organiser") };
  return (
    <Awaited words={t("ghosts.now.battles-others")} forOrganiser={forOrganiser}>
      <EarlyBattles />
    </Awaited>
  );
}

/** The game never waits for one, so it is no task, and a player could miss it. */
function EarlyBattles(): ReactElement | undefined {
  const { t } = useSpeaker();
  const { view, me } = useGhosts();
  const count = view.upcoming.filter(
    (each) => !each.decided && !each.lapsed && me !== undefined && fightsIn(each, me),
  ).length;
  return count > 0 ? <Link href="/battles">{t("ghosts.now.early", { count })}</Link> : undefined;
}
