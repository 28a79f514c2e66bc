import type { ReactElement } from "react";
import { useSpeaker } from "../../app/language.tsx";
import { useGame } from "../context.ts";
import { useLog } from "../log/use-log.ts";
import { redoFor } from "./fates.ts";

/** Entries enough to reach back over everyone else's new plans. */
const RECENT = 30;

/** Tells a player why they are asked again for a plan or a lock that they had given. */
export function DoItAgain(): ReactElement | undefined {
  const { guide, me, tasks } = useGame();
  const isAwaited = me !== undefined && tasks.some(({ players }) => players.includes(me));
  return guide.campaign && isAwaited ? <Why player={me} /> : undefined;
}

function Why({ player }: { player: string }): ReactElement | undefined {
  const { t } = useSpeaker();
  const { position } = useGame();
  const { data: log = [] } = useLog(RECENT);
  const why = redoFor(log, player, position.round);
  if (!why) return undefined;
  return (
    <p className="card">
      <span>
        <strong>{t(why === "list-shown" ? "amend.redo.my-lock" : "amend.redo.my-plan")}</strong> {t(`refusal.${why}`)}
      </span>
    </p>
  );
}
