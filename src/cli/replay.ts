import { Option, type Command } from "commander";
import { once } from "node:events";
import { snapshotOf, startGame, type ClubGame } from "../club/game.ts";
import type { GameRecord } from "../record/record.ts";
import { firstParting, replay } from "../record/replay.ts";
import { REFEREE } from "../engine/seat.ts";
import type { Speaker } from "../messages/speaker.ts";
import { explain } from "../messages/speakers.ts";
import { EXIT_REFUSED, Failure } from "./failure.ts";
import { readRecord } from "./read-file.ts";
import { standingsTable } from "./standings-table.ts";

export function addReplay(program: Command, speaker: Speaker): void {
  program
    .command("replay")
    .description(speaker.t("cli.replay.about"))
    .argument("<file>", speaker.t("cli.replay.file"))
    .addOption(new Option("--json", speaker.t("cli.replay.json")))
    .addOption(new Option("--trace", speaker.t("cli.replay.trace")))
    .action(async (file: string, { json, trace }: { json?: boolean; trace?: boolean }) => {
      const record = await readRecord(file, speaker);
      const parting = firstParting(record);
      if (parting !== undefined) console.error(speaker.t("record.parted", { number: parting }));
      if (trace) return printTrace(record, speaker);
      const game = playToTheEnd(record, speaker);
      console.log(json ? JSON.stringify(positionOf(game), null, 2) : standingsTable(game, speaker));
    });
}

function positionOf(game: ClubGame): object {
  return snapshotOf(game, REFEREE).position;
}

async function printTrace(record: GameRecord, speaker: Speaker): Promise<void> {
  const print = async (line: object) =>
    process.stdout.write(`${JSON.stringify(line)}\n`) || once(process.stdout, "drain");
  await print({ ok: true, position: positionOf(startGame(record)) });
  for (const { game, fault } of replay(record, "")) {
    await print(fault ? { ok: false, error: explain(speaker, fault, game) } : { ok: true, position: positionOf(game) });
  }
}

export function playToTheEnd(record: GameRecord, speaker: Speaker): ClubGame {
  let last = startGame(record);
  for (const { number, game, fault } of replay(record, "")) {
    if (fault) {
      const reason = explain(speaker, fault, game).message;
      throw new Failure(speaker.t("record.refused", { number, reason }), EXIT_REFUSED);
    }
    last = game;
  }
  return last;
}
