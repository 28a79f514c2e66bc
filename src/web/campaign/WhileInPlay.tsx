import type { ReactNode } from "react";
import { withdrawalOf } from "../../rules/campaign/roster.ts";
import { useSpeaker } from "../app/language.tsx";
import { useGame } from "../game/context.ts";
import { useMyWaits, useToAnswer } from "../game/use-waits.ts";
import { Winners } from "../game/Winners.tsx";
import type { Campaign } from "./campaign.ts";
import { Quiet } from "./Quiet.tsx";

/** The Now card is the campaign's own, `children`, until the campaign is over or this viewer has left it. */
export function WhileInPlay({ whyOut, children }: { whyOut: string; children: ReactNode }): ReactNode {
  const { t } = useSpeaker();
  const { view, position, tasks, me } = useGame<Campaign>();
  const [toAnswer, waits] = [useToAnswer(), useMyWaits()];
  if (position.phase === "over") return <Winners />;
  if (me === undefined || toAnswer.length > 0 || tasks.some(({ players }) => players.includes(me))) return children;
  if (withdrawalOf(view, me)) return <Quiet title={t("people.now.withdrawn")} words={t("people.now.withdrawn-hint")} />;
  // A player who is out may still have a garrison to defend.
  return view.out.includes(me) && waits.length === 0 ? <Quiet title={t("now.out")} words={whyOut} /> : children;
}
