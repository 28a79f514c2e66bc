import { useMemo, useState, type ReactElement } from "react";
import { phrase } from "../../../engine/phrase.ts";
import { checkSettled } from "../../../rules/ghosts/meeting.ts";
import { handovers } from "../../../rules/ghosts/round-end.ts";
import { conquestTargets } from "../../../rules/ghosts/previews.ts";
import type { State } from "../../../rules/ghosts/state.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Quiet } from "../../campaign/Quiet.tsx";
import { BoardLayout } from "../../game/BoardLayout.tsx";
import { WaitingFor } from "../../game/WaitingFor.tsx";
import { Winners } from "../../game/Winners.tsx";
import { PlainButton } from "../../parts/Button.tsx";
import { HiveCard } from "../board/HiveCard.tsx";
import { usePointer } from "../board/use-pointer.ts";
import { CampaignMap } from "../CampaignMap.tsx";
import { useGhosts } from "../use-ghosts.ts";
import { EarlierAttempts, LatestAttempt } from "./Attempts.tsx";
import { ConquestOrder } from "./ConquestOrder.tsx";
import { Handovers } from "./Handovers.tsx";
import { MeetingTask } from "./MeetingTask.tsx";
import "./meeting.css";

const STEPS = ["absent", "order", "attempts", "map"] as const;

function stepOf(view: State): (typeof STEPS)[number] | undefined {
  const { phase, meeting } = view;
  if (phase === "battles") return checkSettled(view) ? undefined : "absent";
  if (!meeting) return undefined;
  if (meeting.turn === null) return "map";
  return meeting.attempts.length + meeting.passed.length === 0 ? "order" : "attempts";
}

/** The map as the last meeting found it. */
function beforeMeeting(view: State): State {
  const changed = new Map(view.meeting?.handovers.map(({ territory, loser }) => [territory, loser]));
  const owners = view.land.sectors.map(
    ({ id }, index) => (changed.has(id) ? changed.get(id) : view.owners[index]) ?? null,
  );
  return { ...view, owners };
}

/** It draws no marches, so that nobody's sealed plan can reach the projector. */
export default function MeetingPage(): ReactElement {
  const { t } = useSpeaker();
  const { view, narrator, mayActFor } = useGhosts();
  const { selected, picked, select } = usePointer({ follows: true });
  const [lookedBackAt, lookBackAt] = useState<number>();
  const lookingBack = lookedBackAt === view.meeting?.round;
  const before = useMemo(() => beforeMeeting(view), [view]);
  const step = stepOf(view);
  const meeting = step === undefined || step === "absent" ? null : view.meeting;
  const ended = meeting !== null && view.phase !== "conquest";
  const changes = ended ? meeting.handovers : step === "map" ? handovers(view) : [];
  const lit = meeting?.turn ? conquestTargets(view, meeting.turn) : changes.map(({ territory }) => territory);
  // Until the next player picks, the map stays on the sector that was last rolled for.
  const shown =
    lit.find((territory) => territory === selected) ?? (ended ? undefined : meeting?.attempts.at(-1)?.territory);

  const now = (
    <>
      <h1>{t("ghosts.meeting.title", { round: meeting?.round ?? view.round })}</h1>
      <ol className="meeting-steps">
        {STEPS.map((each) => (
          <li key={each} aria-current={each === step ? "step" : undefined}>
            {t(`ghosts.meeting.step-${each}`)}
          </li>
        ))}
      </ol>
      <Winners />
      {step === undefined && <Quiet title={t("ghosts.meeting.not-yet")} words={t("ghosts.meeting.not-yet-hint")} />}
      {step === "order" && <ConquestOrder />}
      <LatestAttempt />
      {step !== undefined && !ended && <MeetingTask pointer={{ selected, select }} />}
      {picked !== undefined && meeting?.turn && !mayActFor(meeting.turn) && (
        <p className="card">
          {narrator.say(phrase("ghosts.meeting.picked", { player: meeting.turn, territory: picked }))}
        </p>
      )}
      {ended && (
        <section className="card">
          <div className="heading-row">
            <h2>{t(changes.length > 0 ? "ghosts.meeting.changed" : "ghosts.meeting.step-map")}</h2>
            {changes.length > 0 && (
              <PlainButton
                aria-pressed={lookingBack}
                onClick={() => lookBackAt(lookingBack ? undefined : meeting.round)}
              >
                {t("ghosts.meeting.before")}
              </PlainButton>
            )}
          </div>
          <Handovers changes={changes} out={meeting.out} />
        </section>
      )}
    </>
  );

  return (
    <div className="meeting">
      <BoardLayout
        now={now}
        map={<CampaignMap state={ended && lookingBack ? before : view} lit={lit} selected={shown} onSelect={select} />}
      >
        {step === undefined && <WaitingFor />}
        {ended && <HiveCard />}
        {meeting && step !== "order" && <ConquestOrder />}
        {meeting && <EarlierAttempts />}
      </BoardLayout>
    </div>
  );
}
