import { listedDice } from "../../src/engine/dice.ts";
import { applyEntry, startGame, type ClubGame } from "../../src/club/game.ts";
import { judge, nextEntry, viewOf } from "../../src/engine/game.ts";
import { REFEREE } from "../../src/engine/seat.ts";
import type { Action } from "../../src/rules/vogen/actions.ts";
import { vogen } from "../../src/rules/vogen/index.ts";
import type { Setup } from "../../src/rules/vogen/setup.ts";
import type { State } from "../../src/rules/vogen/state.ts";
import { loadRival } from "../rival/load.ts";
import { rivalVogen, stateOf, type Board } from "../rival/vogen.ts";
import type { Table } from "./games.ts";

const STAMP = { at: "", actor: { role: "organiser" } } as const;

/** The server's way with an action, short of storing it. */
export function advance(game: ClubGame, action: Action, faces: number[]): ClubGame {
  return applyEntry(game, nextEntry(game, judge(game, action, listedDice(faces, "imported")), STAMP));
}

function engine(setup: Setup): () => Table {
  return () => {
    let game = startGame({ rules: vogen, setup });
    return {
      view: () => viewOf(game, REFEREE) as State,
      play: (action, faces) => void (game = advance(game, action, faces)),
    };
  };
}

function bare(setup: Setup): () => Table {
  return () => {
    let state = vogen.start(setup);
    return {
      view: () => state,
      play(action, faces) {
        const facts = vogen.decide(state, action, { roll: (_purpose, _subject, count) => faces.splice(0, count) });
        if (!Array.isArray(facts)) throw new Error(`a legal move was refused: ${facts.code}`);
        for (const fact of facts) state = vogen.evolve(state, fact);
      },
    };
  };
}

interface Match {
  readonly G: Board;
  readonly _stateID: number;
}

interface Internals {
  InitializeGame(settings: { game: object; numPlayers: number }): Match;
  ProcessGameConfig(game: object): object;
  CreateGameReducer(settings: { game: object }): (match: Match, move: object) => Match;
}

/** Its reducer alone, as its own bots and its server use it: no client, store or network. */
function rival(setup: Setup): () => Table {
  const { InitializeGame, ProcessGameConfig, CreateGameReducer } = loadRival<Internals>("boardgame.io/internal");
  const game = ProcessGameConfig(rivalVogen(setup));
  const reduce = CreateGameReducer({ game });
  const { city } = vogen.start(setup);
  return () => {
    let match = InitializeGame({ game, numPlayers: setup.players.length });
    return {
      view: () => stateOf(match.G, city),
      play(...args) {
        const before = match._stateID;
        match = reduce(match, { type: "MAKE_MOVE", payload: { type: "act", args, playerID: "0" } });
        if (match._stateID === before) throw new Error("boardgame.io refused a legal move");
      },
    };
  };
}

export const HOSTS = { engine, bare, rival };
