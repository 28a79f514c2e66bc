import type { Unplayed } from "./campaign.ts";

/** Marks a result, in its action and its fact, as that of a battle that nobody played. */
export interface NotPlayed {
  /** What it was too late for: a deadline, or the campaign's last night. */
  readonly by: "deadline" | "finish";
  readonly rule?: Unplayed;
}
