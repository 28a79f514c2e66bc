import type { ReactElement } from "react";
import type { PlayerId } from "../../engine/seat.ts";
import { controlOf, countOwned, controlWorking } from "../../rules/ghosts/control.ts";
import { FACILITIES } from "../../rules/ghosts/features.ts";
import { useSpeaker } from "../app/language.tsx";
import { FeatureName } from "./FeatureName.tsx";
import { useGhosts } from "./use-ghosts.ts";

export function Score({ player }: { player: PlayerId }): ReactElement {
  const { t } = useSpeaker();
  const { view } = useGhosts();
  const owns = { sectors: countOwned(view, player), spaceports: countOwned(view, player, "spaceport") };
  return (
    <>
      <p>
        {t("ghosts.score.owns", owns)} {view.hive.owner === player && <strong>{t("ghosts.score.hive")}</strong>}
      </p>
      <table className="working">
        <caption className="ghosts-caption">{t("ghosts.score.control")}</caption>
        <tbody>
          {FACILITIES.map((facility) => (
            <tr key={facility}>
              <th scope="row">
                <FeatureName feature={facility} />
              </th>
              <td className="figure">{controlWorking(controlOf(view, player, facility))}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
