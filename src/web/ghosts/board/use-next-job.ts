import type { PlayerId } from "../../../engine/seat.ts";
import { findBattle } from "../../../rules/campaign/battle.ts";
import { sidePlayedBy } from "../../../rules/campaign/stand-ins.ts";
import type { SectorBattle } from "../../../rules/ghosts/facts.ts";
import { useGhosts } from "../use-ghosts.ts";

/** The most pressing first: what holds up a march, then what is lost once the result is in. */
const KINDS = [
  ["ghosts.task.answer-offer", "offer"],
  ["ghosts.task.cede", "cede"],
  ["ghosts.task.take", "cede"],
  ["ghosts.task.roll-bastion", "bastion"],
  ["ghosts.task.grant-rule", "bastion"],
  ["battles.task.lock-list", "fight"],
  ["battles.task.report", "fight"],
] as const;

export type Job =
  | { readonly kind: (typeof KINDS)[number][1]; readonly player: PlayerId; readonly battle: SectorBattle }
  | { readonly kind: "conquer"; readonly player: PlayerId };

/** What this viewer should do next, once orders have closed. The organiser is offered a battle's aftermath only. */
export function useNextJob(): Job | undefined {
  const { view, tasks, seat, isOrganiser, mayActFor } = useGhosts();
  if (view.phase === "conquest") {
    return seat !== undefined && view.meeting?.turn === seat ? { kind: "conquer", player: seat } : undefined;
  }
  const offered = KINDS.filter(([, kind]) => !isOrganiser || kind === "offer" || kind === "cede");
  const jobs = offered.flatMap(([code, kind]) =>
    tasks.flatMap((task) => {
      const [actor, battle] = [task.players.find(mayActFor), findBattle(view.battles, task.subject ?? "")];
      const player = battle && actor !== undefined ? sidePlayedBy(view, battle, actor) : undefined;
      if (task.code !== code || player === undefined || !battle) return [];
      // A battle's bastions come straight after its list, since their rules go to units on it.
      return kind === "bastion" && battle.sides[player]?.locked === false ? [] : [{ kind, player, battle }];
    }),
  );
  return jobs[0];
}
