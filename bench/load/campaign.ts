import { listedDice } from "../../src/engine/dice.ts";
import { applyEntry, startGame } from "../../src/club/game.ts";
import { judge, nextEntry, type Opening } from "../../src/engine/game.ts";
import { known } from "../../src/engine/known.ts";
import { pick, seededRandom } from "../../src/engine/random.ts";
import { parseRecord } from "../../src/record/record.ts";
import { RULE_SETS } from "../../src/rules/registry.ts";
import type { Action } from "../../src/rules/vogen/actions.ts";
import { vogen } from "../../src/rules/vogen/index.ts";
import type { Setup } from "../../src/rules/vogen/setup.ts";
import { turnOf, type State } from "../../src/rules/vogen/state.ts";

export type Move = Action & { readonly dice: number[] };

const DICE_TO_SPARE = 40;
const DEMO = known(vogen.demo, "demo")(seededRandom("load"), "en");

/** The demo's players on the shipped city, with no last round. */
export const RECORD = { ...DEMO, actions: [], options: { rounds: 999 } };
const OPENING = parseRecord(RECORD, RULE_SETS);
export const SETUP = OPENING.setup as Setup;

/** One seeded campaign's moves, each with its round. */
export function* movesOf(opening: Opening, { lockLists = false } = {}): Generator<{ move: Move; round: number }> {
  const random = seededRandom("moves");
  for (let game = startGame(opening); ;) {
    const state = game.state as State;
    const [player] = turnOf(state);
    const battle = state.battles.find(({ decided }) => !decided);
    // Orders are random, and defenders win, so that it goes on for long enough.
    const closing: Action = battle
      ? { type: "report", battle: battle.id, winner: battle.defender }
      : { type: "end-round" };
    const lock =
      lockLists && player === undefined && battle
        ? vogen
            .candidates(state, battle.attacker)
            .concat(vogen.candidates(state, battle.defender))
            .find(({ type }) => type === "lock-list")
        : undefined;
    const action =
      player === undefined ? (lock ?? closing) : known(pick(vogen.candidates(state, player), random), player);
    const faces = Array.from({ length: DICE_TO_SPARE }, () => random(6) + 1);
    const change = judge(game, action, listedDice(faces, "organiser"));
    game = applyEntry(game, nextEntry(game, change, { at: "", actor: { role: "organiser" } }));
    yield { move: { ...action, dice: change.dice.flatMap((roll) => roll.faces) }, round: state.round };
  }
}

export function firstMoves(count: number): Move[] {
  const moves = movesOf(OPENING);
  return Array.from({ length: count }, () => moves.next().value.move);
}
