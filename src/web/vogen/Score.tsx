import type { ReactElement } from "react";
import type { PlayerId } from "../../engine/seat.ts";
import { victoryPoints } from "../../rules/vogen/score.ts";
import { useSpeaker } from "../app/language.tsx";
import { Working } from "../parts/Working.tsx";
import { useVogen } from "./use-vogen.ts";

export function Score({ player }: { player: PlayerId }): ReactElement {
  const { t } = useSpeaker();
  const { view, narrator } = useVogen();
  const { lines, total } = victoryPoints(view, player);
  return lines.length === 0 ? (
    <p>{t("vogen.score.none")}</p>
  ) : (
    <Working lines={lines} total={total} say={narrator.say} />
  );
}
