import type { Standing } from "../../engine/rule-set.ts";
import { withdrawalOf } from "../campaign/roster.ts";
import { countOwned } from "./control.ts";
import { FACILITIES } from "./features.ts";
import type { State } from "./state.ts";

/** The hive's owner leads, since nothing else wins. The rest go by their sectors. */
export function standings(state: State): Standing[] {
  const rows = state.players.map(({ id: player }) => {
    const figures = {
      sectors: countOwned(state, player),
      facilities: FACILITIES.reduce((count, facility) => count + countOwned(state, player, facility), 0),
    };
    if (withdrawalOf(state, player)) return { player, figures, score: -1 };
    return { player, figures, score: state.hive.owner === player ? Infinity : figures.sectors };
  });
  return rows
    .map(({ player, figures, score }) => ({
      player,
      rank: 1 + rows.filter((other) => other.score > score).length,
      figures,
      out: state.out.includes(player),
      ...(score === Infinity && { leadsBy: "hive" }),
    }))
    .sort((a, b) => a.rank - b.rank);
}
