import { Damaged, TooNew, Unavailable } from "../store/faults.ts";
import { Denied } from "./denied.ts";

/** What a player is told when the fault lies with the stored data, or with where it is kept. */
export function fromStorage(fault: unknown): Denied | undefined {
  if (fault instanceof Damaged) return new Denied(500, "game-damaged", { entry: fault.entry });
  if (fault instanceof TooNew) return new Denied(500, "game-too-new");
  if (!(fault instanceof Unavailable)) return undefined;
  if (fault.why === "full") return new Denied(507, "disk-full");
  return new Denied(503, fault.why === "away" ? "database-away" : "read-only");
}
