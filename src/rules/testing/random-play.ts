import { expect } from "vitest";
import { purposeOf } from "../../engine/dice.ts";
import { snapshotOf } from "../../club/game.ts";
import { viewOf } from "../../engine/game.ts";
import { phrase } from "../../engine/phrase.ts";
import { pick } from "../../engine/random.ts";
import { makeRecord, parseRecord } from "../../record/record.ts";
import { firstParting, foldImportedLog, replay } from "../../record/replay.ts";
import { REFEREE } from "../../engine/seat.ts";
import { RULE_SETS } from "../registry.ts";
import { expectWorded, STAMP, table } from "./play.ts";

const DICE_TO_SPARE = 120;
const overTheWire = (value) => JSON.parse(JSON.stringify(value));

/**
 * Plays legal actions at random, holding every rule set to the same promises on the way: whoever is awaited has a
 * move, the move is accepted, a browser's copy of the view agrees, and all of it can be put into words.
 */
export function playAtRandom(record, random, { lastRound = Infinity, eachStep = () => {} } = {}) {
  const played = table(record);
  const { rules, setup } = played.game;
  while (played.position.phase !== "over" && played.position.round <= lastRound) {
    const tasks = rules.tasks(played.view);
    expect(tasks, "a game that is not over waits for something").not.toHaveLength(0);
    const task = pick(tasks, random);
    const player = pick(task.players, random);
    const viewer = player === undefined ? { role: "organiser" } : { role: "player", player };
    const { position } = snapshotOf(played.game, viewer);
    const view = rules.parsePosition(overTheWire(setup), overTheWire(position));
    const moves = rules.candidates(view, player);
    expect(moves).toEqual(rules.candidates(viewOf(played.game, viewer), player));
    expect(moves, `a dead end at ${task.code}`).not.toHaveLength(0);

    const move = pick(moves, random);
    const { players, agreeOn } = rules.sender(view, move);
    if (player !== undefined) expect(players).toContain(player);
    played.play({ ...move, dice: Array.from({ length: DICE_TO_SPARE }, () => random(6) + 1) });

    const { facts, dice } = played.log.at(-1);
    const rolls = dice.map((roll) => phrase(`roll.${purposeOf(roll)}`));
    for (const said of [task, ...facts.flatMap(rules.tell), ...rolls, ...(agreeOn ? [rules.tellProposal(move)] : [])]) {
      expectWorded(played.game, (narrator) => narrator.say(said));
    }
    eachStep(played);
  }
  return played;
}

/** An export gives the same position whether its actions are judged afresh or its log is folded. */
export function expectExportToReplay({ game, log, position }) {
  const record = parseRecord(overTheWire(makeRecord(game, log, REFEREE)), RULE_SETS);
  const steps = [...replay(record, STAMP.at)];
  expect(steps.filter(({ fault }) => fault)).toEqual([]);
  expect(snapshotOf(steps.at(-1).game, REFEREE).position).toEqual(position);
  expect(snapshotOf(foldImportedLog(record, record.log), REFEREE).position).toEqual(position);
  expect(firstParting(record)).toBeUndefined();
}
