import type { Guide, RuleTypes, Sender, Task, Typed } from "../../engine/rule-set.ts";
import type { PlayerId } from "../../engine/seat.ts";
import { findBattle, playersOf, type AnyBattle, type Battles } from "./battle.ts";
import { isOrganisers, type Roster } from "./roster.ts";
import type { Rulebook } from "./rulebook.ts";
import { commandersOf } from "./stand-ins.ts";

type CampaignAction = Typed & { readonly player?: PlayerId; readonly battle?: string };
type Shared = "seats" | "check" | "tell" | "tellProposal" | "sender" | "tasks" | "candidates";

/**
 * The part of a guide that follows from a campaign's rules. `tasks` and `candidates` are written as if nobody had
 * withdrawn: a garrison's go from here to whoever commands it.
 */
export function guideFrom<K extends RuleTypes & { view: Roster; action: CampaignAction }>(
  rules: Pick<Rulebook<K["view"], K["action"], K["fact"]>, "check" | "sender" | "tell" | "tellProposal">,
  battles: Pick<Battles<K["view"], AnyBattle>, "all">,
  { tasks, candidates }: Pick<Guide<K>, "tasks" | "candidates">,
): Pick<Guide<K>, Shared> {
  function usualSender(view: K["view"], action: CampaignAction): Sender {
    if (isOrganisers(action)) return { players: [] };
    const { type, player, battle: id } = action;
    if (id === undefined) return { players: player === undefined ? [] : [player] };
    const battle = findBattle(battles.all(view), id);
    if (player !== undefined) return { players: commandersOf(view, battle, [player]) };
    const players = battle ? commandersOf(view, battle, playersOf(battle)) : [];
    const sides = battle &&
      "lineUp" in battle && { sides: battle.lineUp.map((side) => commandersOf(view, battle, side)) };
    return { players, ...sides, agreeOn: [id], offer: type !== "report" };
  }
  const sender = (view: K["view"], action: K["action"]) => ({ ...usualSender(view, action), ...rules.sender(action) });

  return {
    seats: (view) => view.players,
    check: rules.check,
    tell: rules.tell,
    tellProposal: rules.tellProposal,
    sender,
    tasks(view) {
      if (view.withdrawn.length === 0) return tasks(view);
      return tasks(view).map((task): Task => {
        const battle = findBattle(battles.all(view), task.subject ?? "");
        return { ...task, players: commandersOf(view, battle, task.players) };
      });
    },
    candidates(view, player) {
      if (view.withdrawn.length === 0) return candidates(view, player);
      const seats = new Set([player, ...view.withdrawn.map((each) => each.player)]);
      const sends = ({ players }: Sender) => (player === undefined ? players.length === 0 : players.includes(player));
      return [...seats].flatMap((seat) => candidates(view, seat)).filter((move) => sends(sender(view, move)));
    },
  };
}
