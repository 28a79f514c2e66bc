import { own } from "../../engine/known.ts";
import type { Text } from "../../engine/text.ts";
import type { BattlesPack } from "./pack.ts";

export function labelInPack(pack: BattlesPack, key: string, id: string): Text | undefined {
  switch (key) {
    case "faction":
      return own(pack.factions, id)?.name;
    case "mission":
      return own(pack.missions, id)?.name;
    case "deployment":
      return own(pack.deployments, id)?.name;
    default:
      return undefined;
  }
}
