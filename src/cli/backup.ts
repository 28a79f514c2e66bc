import type { Command } from "commander";
import type { Speaker } from "../messages/speaker.ts";

export interface BackupOptions {
  readonly data: string;
  readonly replace?: boolean;
  readonly game?: string;
}

export function addBackup(program: Command, speaker: Speaker): void {
  // Loaded only when one runs, so that the other commands start fast and need no database.
  const work = () => import("./back-up-and-restore.ts");

  program
    .command("backup")
    .description(speaker.t("cli.backup.about"))
    .argument("[file]", speaker.t("cli.backup.file"))
    .option("--data <folder>", speaker.t("cli.serve.data"), "data")
    .option("--replace", speaker.t("cli.backup.replace"))
    .action(async (file: string | undefined, options: BackupOptions) => (await work()).backUp(file, options, speaker));

  program
    .command("restore")
    .description(speaker.t("cli.restore.about"))
    .argument("<file>", speaker.t("cli.restore.file"))
    .option("--data <folder>", speaker.t("cli.serve.data"), "data")
    .option("--replace", speaker.t("cli.restore.replace"))
    .option("--game <id>", speaker.t("cli.restore.game"))
    .action(async (file: string, options: BackupOptions) => (await work()).restoreFrom(file, options, speaker));
}
