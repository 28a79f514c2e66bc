import type { ReactElement } from "react";
import { sidePlayedBy } from "../../../rules/campaign/stand-ins.ts";
import { endsCampaign } from "../../../rules/vogen/preview.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Awaited } from "../../campaign/Awaited.tsx";
import { Quiet } from "../../campaign/Quiet.tsx";
import { ProposalCard } from "../../game/ProposalCard.tsx";
import { useToAnswer } from "../../game/use-waits.ts";
import { useVogen } from "../use-vogen.ts";
import { BattleTask } from "./BattleTask.tsx";
import { OrderTask, type Missile } from "./OrderTask.tsx";
import { EndRound } from "./EndRound.tsx";

/** The one thing that this viewer has to do, or else why there is nothing. */
export function Now({ missile }: { missile?: Missile }): ReactElement {
  const { view, position, tasks, seat, me, isOrganiser } = useVogen();
  const toAnswer = useToAnswer();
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
  const { view, position, me, narrator } = useVogen();
  const open = view.battles.filter(({ decided }) => !decided);
  const ahead = me === undefined || view.city.options.turnOrder === "arrival" ? -1 : view.waiting.indexOf(me);

  if (position.phase === "orders") {
    const title = t("now.waiting", { names: list(position.turn.map(narrator.player)) });
    return (
      <Quiet
        title={title}
        words={
          me === undefined ? t("vogen.now.look") : ahead > 0 ? t("vogen.now.ahead", { ahead }) : t("vogen.now.ordered")
        }
      />
    );
  }
  const count = open.length;
  const forOrganiser = { title: t("vogen.now.battles", { count }), words: t("vogen.now.battles-organiser") };
  const words =
    count > 0 ? t("vogen.now.battles-others", { count }) : t("vogen.now.round-ending", { ends: endsCampaign(view) });
  return <Awaited words={words} forOrganiser={forOrganiser} />;
}
