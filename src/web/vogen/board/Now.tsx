import type { ReactElement } from "react";
import { withdrawalOf } from "../../../rules/campaign/roster.ts";
import { sidePlayedBy } from "../../../rules/campaign/stand-ins.ts";
import { endsCampaign } from "../../../rules/vogen/end-round.ts";
import { useSpeaker } from "../../app/language.tsx";
import { useOnlyVolunteering } from "../../bots/use-duties.ts";
import { Awaited, useMyWaits } from "../../campaign/Awaited.tsx";
import { Quiet } from "../../campaign/Quiet.tsx";
import { Withdrawn } from "../../campaign/Withdrawn.tsx";
import { ProposalCard } from "../../game/ProposalCard.tsx";
import { useToAnswer } from "../../game/use-waits.ts";
import { Winners } from "../../game/Winners.tsx";
import { useVogen } from "../use-vogen.ts";
import { BattleTask } from "./BattleTask.tsx";
import { OrderTask, type Missile } from "./OrderTask.tsx";
import { EndRound } from "./EndRound.tsx";

/** The one thing that this viewer has to do, or else why there is nothing. */
export function Now({ missile }: { missile?: Missile }): ReactElement {
  const { view, position, tasks, seat, me, isOrganiser } = useVogen();
  const toAnswer = useToAnswer();
  if (position.phase === "over") return <Winners />;
  if (seat !== undefined && position.turn.includes(seat)) return <OrderTask player={seat} missile={missile} />;
  if (toAnswer.length > 0)
    return (
      <>
        {toAnswer.map((proposal) => (
          <ProposalCard key={proposal.id} proposal={proposal} />
        ))}
      </>
    );
  if (isOrganiser && view.battles.every(({ decided }) => decided)) return <EndRound />;

  // A list comes before a result: the opponent cannot learn the mission without it.
  const mine = tasks.filter(({ players }) => players.some((player) => player === me));
  const task = mine.find(({ code }) => code === "battles.task.lock-list") ?? mine[0];
  const battle = view.battles.find(({ id }) => id === task?.subject);
  const side = battle && me !== undefined ? sidePlayedBy(view, battle, me) : undefined;
  return battle && side !== undefined ? <BattleTask key={battle.id} battle={battle} player={side} /> : <NothingToDo />;
}

function NothingToDo(): ReactElement {
  const { t, list } = useSpeaker();
  const { view, position, me, narrator, isOrganiser } = useVogen();
  const volunteering = useOnlyVolunteering();
  const open = view.battles.filter(({ decided }) => !decided);
  const mine = useMyWaits();
  const ahead = me === undefined || view.city.options.turnOrder === "arrival" ? -1 : view.waiting.indexOf(me);

  if (me !== undefined && withdrawalOf(view, me)) return <Withdrawn />;
  if (me !== undefined && view.out.includes(me) && mine.length === 0)
    return <Quiet title={t("vogen.now.out")} words={t("vogen.now.out-hint")} />;
  if (position.phase === "orders") {
    const title = t("vogen.now.waiting", { names: list(position.turn.map(narrator.player)) });
    return (
      <Quiet
        title={title}
        words={
          me === undefined ? t("vogen.now.look") : ahead > 0 ? t("vogen.now.ahead", { ahead }) : t("vogen.now.ordered")
        }
      />
    );
  }
  if (volunteering) return <Quiet title={t("bots.volunteering")} words={t("bots.volunteering-hint")} />;
  const count = open.length;
  if (isOrganiser) return <Quiet title={t("vogen.now.battles", { count })} words={t("vogen.now.battles-organiser")} />;
  const words =
    count > 0 ? t("vogen.now.battles-others", { count }) : t("vogen.now.round-ending", { ends: endsCampaign(view) });
  return <Awaited words={words} />;
}
