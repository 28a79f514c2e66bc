import type { ReactElement } from "react";
import { phrase } from "../../../engine/phrase.ts";
import { hiveStatus } from "../../../rules/ghosts/hive.ts";
import { claimsOn } from "../../../rules/ghosts/previews.ts";
import { useSpeaker } from "../../app/language.tsx";
import { Player } from "../../game/Player.tsx";
import { FeatureName } from "../FeatureName.tsx";
import { useGhosts } from "../use-ghosts.ts";

export function HiveCard(): ReactElement {
  const { t, list } = useSpeaker();
  const { view, narrator } = useGhosts();
  const { owner, roundsHeld, roundsToWin, fallenTo, winsAfter, rivals } = hiveStatus(view);
  const claimants = claimsOn(view, view.land.hive);
  const goesOn = view.phase !== "over";
  return (
    <section className="card" aria-label={narrator.label("feature", "hive-city")}>
      <h2>
        <FeatureName feature="hive-city" />
      </h2>
      {fallenTo !== null ? (
        <p>
          <strong>{narrator.say(phrase("ghosts.hive.fallen", { player: fallenTo }))}</strong>{" "}
          {t("ghosts.hive.starts-again", { rounds: roundsToWin })}
        </p>
      ) : owner === null ? (
        <p>
          {claimants.length > 0
            ? t("ghosts.hive.claimed", { names: list(claimants.map(narrator.player)) })
            : t("ghosts.hive.neutral", { rounds: roundsToWin })}
        </p>
      ) : (
        <p>
          <strong>
            {narrator.say(phrase("ghosts.hive.held", { player: owner, held: roundsHeld, rounds: roundsToWin }))}
          </strong>{" "}
          {goesOn && winsAfter !== null && t("ghosts.hive.wins-after", { round: winsAfter })}
        </p>
      )}
      {goesOn && fallenTo === null && rivals.length > 0 && (
        <ul className="rows">
          {rivals.map(({ player, assault }) => (
            <li key={player} className="row apart">
              <Player id={player} />
              <span className={assault === "ready" ? "good" : "faint"}>{t(`ghosts.hive.${assault}`)}</span>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
