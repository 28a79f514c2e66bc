import { z } from "zod";
import { LIMITS } from "./limits.ts";
import type { Guide } from "./rule-set.ts";
import { Count, Id, listOf } from "./schemas.ts";

const Players = listOf(Id, LIMITS.entries);

/** What an amendment does to the course of the whole game. What stays as it was is left out. */
export const Upshot = z.object({
  round: Count.optional(),
  over: z.boolean().optional(),
  winners: Players.optional(),
  out: Players.optional(),
  back: Players.optional(),
});
export type Upshot = z.infer<typeof Upshot>;

/** Between two views. Undefined if none of it changes. */
export function upshotOf(guide: Guide, before: unknown, after: unknown): Upshot | undefined {
  const [was, now] = [guide.makePosition(before), guide.makePosition(after)];
  const wasOut = new Map(guide.standings(before).map(({ player, out }) => [player, out]));
  const turned = guide.campaign ? guide.standings(after).filter(({ player, out }) => wasOut.get(player) === !out) : [];
  const out = turned.filter((each) => each.out).map(({ player }) => player);
  const back = turned.filter((each) => !each.out).map(({ player }) => player);
  const upshot = {
    ...(was.round !== now.round && { round: now.round }),
    ...((was.phase === "over") !== (now.phase === "over") && { over: now.phase === "over" }),
    ...(was.winners.toSorted().join() !== now.winners.toSorted().join() && { winners: [...now.winners] }),
    ...(out.length > 0 && { out }),
    ...(back.length > 0 && { back }),
  };
  return Object.keys(upshot).length > 0 ? upshot : undefined;
}
