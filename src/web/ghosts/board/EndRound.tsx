import type { ReactElement } from "react";
import { winnersAtRoundEnd } from "../../../rules/ghosts/previews.ts";
import type { Ghosts } from "../../../rules/ghosts/guide.ts";
import { useSpeaker } from "../../app/language.tsx";
import { useSend } from "../../game/send.ts";
import { Button } from "../../parts/Button.tsx";
import { useGhosts } from "../use-ghosts.ts";

export function EndRound(): ReactElement {
  const { t, list } = useSpeaker();
  const { view, narrator, isOrganiser } = useGhosts();
  const send = useSend<Ghosts>();
  const winners = winnersAtRoundEnd(view)?.map(narrator.player);
  const ending = winners && t("ghosts.meeting.ends-campaign", { count: winners.length, names: list(winners) });
  return (
    <>
      {ending && (
        <p>
          <strong>{ending}</strong>
        </p>
      )}
      {isOrganiser ? (
        <Button look="primary" question={ending} onClick={() => send({ type: "end-round" })}>
          {t(ending ? "ghosts.meeting.end-campaign" : "ghosts.task.end-round", { round: view.round })}
        </Button>
      ) : (
        <p className="faint">{t("ghosts.meeting.organiser-ends")}</p>
      )}
    </>
  );
}
