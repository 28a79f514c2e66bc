import type { SectorSide } from "../facts.ts";

/** As in the auto-battle, each tier of power stations or of bastions is one advantage. */
export function perksOf({ rollBonus, bastionDice }: SectorSide): number {
  return rollBonus + bastionDice;
}
