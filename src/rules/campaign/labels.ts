import { own } from "../../engine/known.ts";
import type { Text } from "../../engine/text.ts";
import type { BattlesPack } from "./pack.ts";

export function labelInPack(pack: BattlesPack, key: string, id: string): Text | undefined {
  const table = own<BattlesPack["missions"]>(
    { faction: pack.factions, mission: pack.missions, deployment: pack.deployments },
    key,
  );
  return table && own(table, id)?.name;
}
