import type { ReactElement, ReactNode } from "react";
import { absentIn } from "../../../club/bots-seated.ts";
import { phrase } from "../../../engine/phrase.ts";
import type { PlayerId } from "../../../engine/seat.ts";
import { handovers } from "../../../rules/ghosts/round-end.ts";
import type { Ghosts } from "../../../rules/ghosts/guide.ts";
import { meetingOf } from "../../../rules/ghosts/state.ts";
import { playersIn } from "../../../rules/campaign/roster.ts";
import { useDraft } from "../../game/draft.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Quiet } from "../../campaign/Quiet.tsx";
import { Player } from "../../game/Player.tsx";
import { useSend } from "../../game/send.ts";
import { Button } from "../../parts/Button.tsx";
import { Tick } from "../../parts/Choices.tsx";
import { EndRound } from "../board/EndRound.tsx";
import type { Pointer } from "../sectors.ts";
import { useGhosts } from "../use-ghosts.ts";
import { ConquerTask } from "./ConquerTask.tsx";
import { Handovers } from "./Handovers.tsx";
import { QueueConquests } from "./QueueConquests.tsx";

interface Props {
  readonly pointer: Pointer;
  /** Goes at the foot of the card. */
  readonly children?: ReactNode;
}

/** The step that the meeting has come to, from the last result to the end of the round. */
export function MeetingTask({ pointer, children }: Props): ReactElement {
  const { t } = useSpeaker();
  const { view, narrator, isOrganiser, mayActFor, me } = useGhosts();
  if (view.phase === "battles") {
    return isOrganiser ? (
      <RollCall>{children}</RollCall>
    ) : (
      <Quiet title={t("ghosts.meeting.next")} words={t("ghosts.meeting.next-hint")} />
    );
  }
  const { turn, absent } = meetingOf(view);
  if (turn !== null) {
    if (mayActFor(turn)) {
      return (
        <ConquerTask key={turn} player={turn} pointer={pointer}>
          {children}
        </ConquerTask>
      );
    }
    const words = t(
      me !== undefined && absent.includes(me) ? "ghosts.meeting.you-are-absent" : "ghosts.meeting.choosing",
    );
    return (
      <Quiet title={narrator.say(phrase("ghosts.conquer.theirs", { player: turn }))} words={words}>
        <QueueConquests />
        {children}
      </Quiet>
    );
  }
  return (
    <section className={isOrganiser ? "card urgent" : "card"}>
      <h2>{t("ghosts.meeting.to-change")}</h2>
      <Handovers changes={handovers(view)} />
      <EndRound />
      {children}
    </section>
  );
}

function RollCall({ children }: Pick<Props, "children">): ReactElement {
  const { t } = useSpeaker();
  const { view, club } = useGhosts();
  const send = useSend<Ghosts>();
  // Only the organiser's own ticks are kept, so a player who says meanwhile that they are away is still marked.
  const [ticks, setTicks, forget] = useDraft<[PlayerId, boolean][]>(`roll-call ${view.round}`, []);
  const marked = new Map(ticks);
  const absent = playersIn(view).filter((id) => marked.get(id) ?? absentIn(club, view.round).includes(id));
  const mark = (player: PlayerId, away: boolean) => setTicks([...new Map([...ticks, [player, away]])]);
  return (
    <section className="card urgent">
      <h2>{t("ghosts.meeting.who-is-absent")}</h2>
      <p>{t("ghosts.meeting.absent-hint")}</p>
      <div className="ghosts-roll-call">
        {playersIn(view).map((player) => (
          <Tick key={player} checked={absent.includes(player)} onChange={(away) => mark(player, away)}>
            <Player id={player} />
          </Tick>
        ))}
      </div>
      <Button look="primary" onClick={() => send({ type: "close-battles", absent }, forget)}>
        {t("ghosts.meeting.open", { absent: absent.length })}
      </Button>
      {children}
    </section>
  );
}
