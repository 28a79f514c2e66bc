import type { ReactElement } from "react";
import { factionsOf, type Army } from "../../../armies/army.ts";
import { useSpeaker } from "../../app/language.tsx";

/** The army as Warroom read it, for its player to compare with what they wrote and for the judge with the table. */
export function Units({ army }: { army: Army }): ReactElement {
  const { t, number } = useSpeaker();
  // Some files give a total and no unit's cost.
  const costed = army.units.some(({ points }) => points !== 0);
  return (
    <details open>
      <summary>{[t("lists.units", { count: army.units.length }), ...factionsOf(army)].join(" · ")}</summary>
      <ul className="rows">
        {army.units.map(({ name, points, named, vehicles, gear }, index) => (
          <li key={index} className="list-unit">
            <span>
              <bdi>{name}</bdi> {named && <span className="tag">{t("lists.named")}</span>}
            </span>
            <span className="figure">{costed && number(points)}</span>
            {vehicles.map((vehicle, at) => (
              <small key={at}>{t("lists.armour", { ...vehicle })}</small>
            ))}
            {gear !== "" && <small>{gear}</small>}
          </li>
        ))}
      </ul>
    </details>
  );
}
