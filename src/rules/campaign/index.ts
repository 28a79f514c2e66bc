// What the shipped campaigns' descriptions are made of.

import type { z } from "zod";
import type { PlayerId } from "../../engine/seat.ts";
import type { Contest } from "../description.ts";
import { playersOf, sideOf, type Battle, type Side } from "./battle.ts";

/** The first of these battles that is still to be fought. */
export function nextContest<Kind extends Side, Action>(
  battles: readonly Battle<Kind>[],
  perksOf: (side: Kind) => number,
  report: (won: { battle: string; winner: PlayerId }, drawn: boolean) => Action,
): Contest<Action> | undefined {
  const battle = battles.find(({ decided }) => !decided);
  if (!battle) return undefined;
  const sides = playersOf(battle).map((player) => {
    const side = sideOf(battle, player);
    return { players: [player] as const, points: side.points, perks: perksOf(side) };
  });
  return { sides, result: ({ players: [winner] }, drawn) => report({ battle: battle.id, winner }, drawn) };
}

/** What a file of house rules may hold besides its pack, from the same parts of a record. */
export function newGameParts({ options, map }: { options: z.ZodDefault<z.ZodType>; map: z.ZodType }): z.ZodRawShape {
  return {
    options: options.unwrap().optional().describe("The choices that the wizard starts with."),
    map: map.optional().describe("The campaign's own map, as in a record."),
  };
}
