import { expect } from "vitest";
import { listedDice } from "../../engine/dice.ts";
import { applyEntry, snapshotOf, startGame } from "../../club/game.ts";
import { judge, nextEntry, viewOf } from "../../engine/game.ts";
import { parseMove } from "../../engine/move.ts";
import { Refused } from "../../engine/phrase.ts";
import { parseRecord } from "../../record/record.ts";
import { REFEREE } from "../../engine/seat.ts";
import { narratorOf, SPEAKERS } from "../../messages/speakers.ts";
import { RULE_SETS } from "../registry.ts";

export const STAMP = { at: "2026-01-01T00:00:00.000Z", actor: { role: "organiser" } };

/** A game to play a test on, through the same doors as a record. */
export function table(record) {
  let game = startGame(parseRecord({ format: "warroom/1", ...record }, RULE_SETS));
  const log = [];
  const tryOut = (given) => {
    const { action, dice } = parseMove(game.rules, given);
    return judge(game, action, listedDice(dice ?? [], "organiser"));
  };
  const self = {
    log,
    get game() {
      return game;
    },
    get view() {
      return viewOf(game, REFEREE);
    },
    get position() {
      return snapshotOf(game, REFEREE).position;
    },
    play(...actions) {
      for (const action of actions) {
        log.push(nextEntry(game, tryOut(action), STAMP));
        game = applyEntry(game, log.at(-1));
      }
      return self;
    },
    /** The code with which the action would be refused, if it would be. Every refusal must have its words. */
    refusal(action) {
      try {
        tryOut(action);
        return undefined;
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        expectWorded(game, (narrator) => narrator.refusal(error.refusal));
        return error.refusal.code;
      }
    },
  };
  return self;
}

/** A speaker shows the bare code of what it cannot word. */
export function expectWorded(game, word) {
  for (const speaker of Object.values(SPEAKERS)) {
    expect(word(narratorOf(speaker, game))).not.toMatch(/^[a-z-]+(\.[\w-]+)+$/);
  }
}
