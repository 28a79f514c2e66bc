import { stepsFrom, type Graph } from "../../maps/graph.ts";
import type { Ground } from "./people.ts";
import type { Roster } from "./roster.ts";

/** Measuring from every held territory of a huge map would take too long. */
function stepsFromAny(graph: Graph, starts: readonly number[]): Map<number, number> {
  const steps = new Map(starts.map((index) => [index, 0]));
  for (const [index, far] of steps) {
    for (const next of graph.neighbours[index] ?? []) if (!steps.has(next)) steps.set(next, far + 1);
  }
  return steps;
}

/**
 * As much free land as the smallest player holds, close together and as far from everyone as the map allows.
 * Land that is worth something comes last, so that a late start is no prize.
 */
export function fairStart(roster: Roster, ground: Ground, graph: Graph, isPrize: (index: number) => boolean): string[] {
  const playing = roster.players.filter(({ id }) => !roster.out.includes(id));
  const size = Math.max(1, Math.min(...playing.map(({ id }) => ground.landOf(id).length)));
  const held = roster.players.flatMap(({ id }) => ground.landOf(id)).flatMap((id) => graph.indexOf.get(id) ?? []);
  const room = stepsFromAny(graph, held);
  const free = [...graph.indexOf]
    .filter(([id]) => !ground.checkStart(id))
    .map(([id, index]) => ({ id, index, prize: Number(isPrize(index)), room: room.get(index) ?? 0 }))
    .sort((one, other) => one.prize - other.prize || other.room - one.room);
  if (!free[0]) return [];
  const steps = stepsFrom(graph, free[0].index);
  const far = ({ index }: { index: number }) => Math.min(steps[index] ?? Infinity, graph.indexOf.size);
  return free
    .sort((one, other) => one.prize - other.prize || far(one) - far(other))
    .slice(0, size)
    .map(({ id }) => id);
}
