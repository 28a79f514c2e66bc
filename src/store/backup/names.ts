import { existsSync } from "node:fs";
import { join } from "node:path";

export const EXTENSION = ".jsonl.gz";

export const backupFolder = (data: string): string => join(data, "backups");

/** A backup's name, by the host's own calendar and clock. */
export function backupName(kind: string, moment: number, { withTime = true } = {}): string {
  const local = new Date(moment - new Date(moment).getTimezoneOffset() * 60_000).toISOString();
  const time = withTime ? `-${local.slice(11, 19).replaceAll(":", "")}` : "";
  return `${kind}-${local.slice(0, 10)}${time}${EXTENSION}`;
}

/** That name, or if it is taken, one with a number, which sorts after it. */
export function unusedName(file: string): string {
  const stem = file.endsWith(EXTENSION) ? file.slice(0, -EXTENSION.length) : file;
  let name = file;
  for (let count = 2; existsSync(name); count += 1)
    name = `${stem}_${String(count).padStart(3, "0")}${file.slice(stem.length)}`;
  return name;
}
