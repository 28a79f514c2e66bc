import { SPEAKERS } from "../../messages/speakers.ts";
import { RULE_SETS } from "../../rules/registry.ts";
import { table } from "../../rules/testing/play.ts";
import * as say from "../../rules/vogen/testing/street.ts";
import { Malformed } from "../../engine/malformed.ts";
import { makeRecord, parseRecord } from "../record.ts";
import { REFEREE } from "../../engine/seat.ts";

export const read = (record) => parseRecord(record, RULE_SETS);

/** Two rounds and a little more, with most kinds of fact in them. */
export function sampleRecord() {
  const actions = [
    say.missile("red", "cadian-hq", 4),
    say.topple("green"),
    say.place("red", "cadian-hq"),
    say.place("blue", "gibbet-hill"),
    say.fortify("green", "angel-square"),
    say.merge("gibbet-hill", "cadian-hq"),
    say.lock("red", "cadian-hq"),
    say.lock("blue", "cadian-hq", [2, 5]),
    say.draw("cadian-hq", { red: 700, blue: 650 }),
    say.END,
    say.pass("green"),
    say.place("red", "angel-square"),
  ];
  return JSON.parse(
    JSON.stringify(say.streetRecord("gibbet-hill@red cadian-hq@blue angel-square@green a", { actions })),
  );
}

export function sampleExport() {
  const record = sampleRecord();
  const { game, log } = table(record).play(...record.actions);
  return JSON.parse(JSON.stringify(makeRecord(game, log, REFEREE)));
}

/** What the user is told of the fault that `attempt` finds. */
export function complaint(attempt) {
  try {
    attempt();
  } catch (error) {
    if (error instanceof Malformed) return error.problems.map(SPEAKERS.en.problem).join("\n");
    throw error;
  }
}

export function edited(data, edit) {
  edit(data);
  return data;
}
