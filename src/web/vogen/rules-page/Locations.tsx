import type { ReactElement } from "react";
import { useSpeaker } from "../../app/language.tsx";
import { Card } from "../../parts/Card.tsx";
import { Ruling } from "../../parts/Ruling.tsx";
import { vpRange } from "../looks.ts";
import { powersOf } from "../powers.ts";
import { useVogen } from "../use-vogen.ts";

/** Only those that this game's map has. */
export function Locations(): ReactElement {
  const speaker = useSpeaker();
  const { t, text, language } = speaker;
  const { landmarks, pack } = useVogen().view.city;
  const locations = [...new Map(landmarks.map(({ id, location }) => [id, location]))].sort(([, one], [, other]) =>
    text(one.name).localeCompare(text(other.name), language),
  );
  return (
    <Card title={t("vogen.rules.locations")}>
      <ul className="rows">
        {locations.map(([id, location]) => (
          <li key={id} className="stack tight">
            <div className="heading-row">
              <h3>{text(location.name)}</h3>
              <strong className="figure">{t("vogen.square.vp", { vp: vpRange(location) })}</strong>
            </div>
            {powersOf(id, location, pack, speaker).map((power, row) => (
              <p key={row}>{power}</p>
            ))}
            {location.holder?.actions?.map((action) => (
              <Ruling key={action}>{t(`vogen.rules.${action}-ruling`)}</Ruling>
            ))}
            {location.collapses && <Ruling>{t("vogen.rules.collapse-ruling")}</Ruling>}
            {pack.sets.some((set) => set.locations[0] === id) && <Ruling>{t("vogen.rules.set-ruling")}</Ruling>}
            {location.ruling && <Ruling>{text(location.ruling)}</Ruling>}
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function Effects(): ReactElement {
  const { t, text } = useSpeaker();
  const { effects, missions } = useVogen().setup.pack;
  return (
    <Card title={t("vogen.rules.effects")}>
      <ul className="rows">
        {[...Object.values(effects), ...Object.values(missions)].map(
          (each, row) =>
            each.text && (
              <li key={row}>
                <h3>{text(each.name)}</h3>
                <p>{text(each.text)}</p>
              </li>
            ),
        )}
      </ul>
    </Card>
  );
}
