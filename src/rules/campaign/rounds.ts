import { phrase, refuse, type Phrase } from "../../engine/phrase.ts";
import type { Verdict } from "./rulebook.ts";

// For campaigns whose rounds have orders and then battles.

export function checkOrdersOpen({ phase }: { phase: string }): Verdict {
  return phase === "orders" ? undefined : refuse("orders-closed");
}

export function checkBattlesOpen({ phase }: { phase: string }): Verdict {
  return phase === "battles" ? undefined : refuse("battles-not-open");
}

export function tellRoundOpened({ round }: { round: number }): Phrase[] {
  return [phrase("battles.fact.round-opened", { round })];
}
