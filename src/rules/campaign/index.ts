// What the shipped campaigns' descriptions are made of.

import type { z } from "zod";
import type { ContestSide } from "../description.ts";
import { playersOf, sideOf, type Battle, type Side } from "./battle.ts";

export function contestSides<Kind extends Side>(battle: Battle<Kind>, perksOf: (side: Kind) => number): ContestSide[] {
  return playersOf(battle).map((player) => {
    const side = sideOf(battle, player);
    return { players: [player], points: side.points, perks: perksOf(side) };
  });
}

/** What a file of house rules may hold besides its pack, from the same parts of a record. */
export function newGameParts({ options, map }: { options: z.ZodDefault<z.ZodType>; map: z.ZodType }): z.ZodRawShape {
  return {
    options: options.unwrap().optional().describe("The choices that the wizard starts with."),
    map: map.optional().describe("The campaign's own map, as in a record."),
  };
}
