import type { ReactElement, ReactNode } from "react";
import { useSpeaker } from "../app/language.tsx";
import { Card } from "../parts/Card.tsx";
import { Player } from "./Player.tsx";
import { useWaits } from "./use-waits.ts";
import { gatherWaits } from "./waits.ts";

/** What the round is waiting for, and from whom. `children` come under the list. */
export function WaitingFor({ children }: { children?: ReactNode }): ReactElement | undefined {
  const { t } = useSpeaker();
  const waits = gatherWaits(useWaits());
  if (waits.length === 0) return undefined;
  return (
    <Card title={t("waiting.title")}>
      <ul className="rows">
        {waits.map(({ players, what }, index) => (
          <li key={index}>
            <strong className="row">
              {players.length === 0
                ? t("role.organiser")
                : players.map((player) => <Player key={player} id={player} />)}
            </strong>
            {what.length === 1 ? (
              what[0]
            ) : (
              <ul className="owed">
                {what.map((each, at) => (
                  <li key={at}>{each}</li>
                ))}
              </ul>
            )}
          </li>
        ))}
      </ul>
      {children}
    </Card>
  );
}
