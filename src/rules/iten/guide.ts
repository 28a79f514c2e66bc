import { phrase } from "../../engine/phrase.ts";
import type { Guide, Sender, Standing, Task } from "../../engine/rule-set.ts";
import type { Text } from "../../engine/text.ts";
import type { Action } from "./actions.ts";
import { candidates, candidatesInParts } from "./candidates.ts";
import { check } from "./check.ts";
import type { Fact } from "./facts.ts";
import { nameApart } from "./names.ts";
import { makePosition, parsePosition, type TablePosition } from "./position.ts";
import type { Setup } from "./setup.ts";
import { findFigure, opponentOf, scoreOf, type Skirmish } from "./skirmish.ts";
import type { State } from "./state.ts";
import { tell } from "./story.ts";

export interface Iten {
  setup: Setup;
  state: State;
  view: State;
  position: TablePosition;
  action: Action;
  fact: Fact;
}

/** `seats`, `standings`, `tasks` and `label` need no table, so they serve the table-side tracker too. */
export const guide: Guide<Iten> = {
  id: "iten",
  makePosition,
  parsePosition,
  seats: (state) => state.players,
  standings,
  tasks,
  check,
  candidates,
  candidatesInParts,
  sender,
  label,
  tell,
  tellProposal: (action) => phrase("claim.other", { action: action.type }),
};

export function standings(game: Skirmish): Standing[] {
  const isBehind = (player: string) =>
    game.phase === "over"
      ? !game.winners.includes(player)
      : scoreOf(game, player).lost > scoreOf(game, opponentOf(game, player)).lost;
  const rows = game.players.map(({ id: player }) => {
    const standing = game.figures.filter((figure) => figure.player === player && !figure.out).length;
    return {
      player,
      rank: isBehind(player) ? 2 : 1,
      figures: { ...scoreOf(game, player), standing },
      out: standing === 0,
    };
  });
  return rows.sort((one, other) => one.rank - other.rank);
}

export function tasks({ phase, players, active, interruption }: Skirmish): Task[] {
  if (phase === "initiative") return [{ ...phrase("iten.task.initiative"), players: players.map(({ id }) => id) }];
  if (active === null || phase === "over") return [];
  const task = interruption
    ? phrase("iten.task.interrupt", { figure: interruption.figure })
    : phrase(`iten.task.${phase}`);
  return [{ ...task, players: [active] }];
}

function sender(state: State, action: Action): Sender {
  if ("player" in action) return { players: [action.player] };
  // An unknown figure is nobody's, so either player may hear the rules say so.
  const owner = "figure" in action ? findFigure(state, action.figure)?.player : undefined;
  return { players: owner === undefined ? state.players.map(({ id }) => id) : [owner] };
}

function label(game: Skirmish & Partial<Pick<State, "ground">>, key: string, id: string): Text | undefined {
  if (key === "figure" || key === "target") return nameApart(game, id);
  return key === "piece" ? game.ground?.terrain.find((piece) => piece.id === id)?.name : undefined;
}
