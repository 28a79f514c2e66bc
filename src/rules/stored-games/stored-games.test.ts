import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { brotliDecompressSync } from "node:zlib";
import { expect, test } from "vitest";
import { snapshotOf } from "../../club/game.ts";
import { canonicalJson } from "../../engine/json.ts";
import { parseRecord } from "../../record/record.ts";
import { replay } from "../../record/replay.ts";
import { REFEREE } from "../../engine/seat.ts";
import { RULE_SETS } from "../registry.ts";

// Finished games, played by bots and at random. If facts or positions are meant to change, run this with `--update`.

const POSITION_EVERY = 10;

function summaryOf(record) {
  const [facts, positions] = [createHash("sha256"), createHash("sha256")];
  let last;
  for (const { number, game, entry, fault } of replay(parseRecord(record, RULE_SETS), "")) {
    if (fault) return `action ${number} is refused: ${fault.message}`;
    facts.update(canonicalJson([entry.dice, entry.facts]));
    if (number % POSITION_EVERY === 0 || game.state.phase === "over")
      positions.update(canonicalJson(snapshotOf(game, REFEREE).position));
    last = game;
  }
  const { phase, round, winners } = snapshotOf(last, REFEREE).position;
  const [factsHash, positionsHash] = [facts, positions].map((hash) => hash.digest("hex").slice(0, 12));
  return `${phase} in round ${round}, facts ${factsHash}, positions ${positionsHash}, won by ${winners.join(" ") || "nobody"}`;
}

test.each(["vogen", "ghosts", "iten"])("the stored games of %s give the same facts and positions", async (rules) => {
  const records = JSON.parse(brotliDecompressSync(readFileSync(`${import.meta.dirname}/${rules}.json.br`)));
  const lines = records.map((record, index) => `${index + 1}: ${summaryOf(record)}\n`);
  await expect(lines.join("")).toMatchFileSnapshot(`${rules}.txt`);
});
