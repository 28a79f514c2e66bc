import { stepsFrom, type Graph } from "../../maps/graph.ts";
import type { Ground } from "./people.ts";
import { playersIn, type Roster } from "./roster.ts";

/**
 * As much free land as the smallest player holds, close together and as far from everyone as the map allows.
 * Land that is worth something comes last, so that a late start is no prize.
 */
export function fairStart(roster: Roster, ground: Ground, graph: Graph, isPrize: (index: number) => boolean): string[] {
  const size = Math.max(1, Math.min(...playersIn(roster).map((id) => ground.landOf(id).length)));
  const held = roster.players.flatMap(({ id }) => ground.landOf(id)).flatMap((id) => graph.indexOf.get(id) ?? []);
  const room = stepsFrom(graph, ...held).map((steps) => (steps < Infinity ? steps : 0));
  const free = [...graph.indexOf]
    .filter(([id]) => !ground.checkStart(id))
    .map(([id, index]) => ({ id, index, prize: Number(isPrize(index)), room: room[index] ?? 0 }))
    .sort((one, other) => one.prize - other.prize || other.room - one.room);
  if (!free[0]) return [];
  const steps = stepsFrom(graph, free[0].index);
  const far = ({ index }: { index: number }) => Math.min(steps[index] ?? Infinity, graph.indexOf.size);
  return free
    .sort((one, other) => one.prize - other.prize || far(one) - far(other))
    .slice(0, size)
    .map(({ id }) => id);
}
