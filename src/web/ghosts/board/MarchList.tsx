import type { ReactElement } from "react";
import { marches } from "../../../rules/ghosts/previews.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Player } from "../../game/Player.tsx";
import { Card } from "../../parts/Card.tsx";
import { useGhosts } from "../use-ghosts.ts";

/** The map's arrows in words, with what they cannot show: the reserves. */
export function MarchList(): ReactElement | undefined {
  const { t } = useSpeaker();
  const { view, narrator } = useGhosts();
  const forces = marches(view);
  if (forces.length === 0 || (view.phase === "orders" && !view.land.options.openPlans)) return undefined;
  const name = (territory: string) => narrator.label("territory", territory);
  return (
    <Card title={t("ghosts.marches.title")}>
      <ul className="rows">
        {forces.map(({ player, from, legs, reserve }) => (
          <li key={player}>
            <div className="heading-row">
              <Player id={player} />
              <span className="faint">{t("ghosts.marches.reserve", { reserve })}</span>
            </div>
            {[
              name(from),
              ...legs.map(({ territory, outcome }) => t("ghosts.marches.leg", { sector: name(territory), outcome })),
            ].join(" → ")}
          </li>
        ))}
      </ul>
    </Card>
  );
}
